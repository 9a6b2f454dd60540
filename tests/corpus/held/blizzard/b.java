package 삼성기출;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Scanner;

public class 블리자드_21611 {
    static int n;
    static long ans;
    static int[][] no;
    static ArrayList<Integer> list = new ArrayList<>();
    static int[][] delta = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        n = scan.nextInt();
        int m = scan.nextInt();
        int[][] a = new int[n + 1][n + 1];
        no = new int[n + 1][n + 1];
        for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) a[i][j] = scan.nextInt();

        int half = (n + 1) / 2;
        int y = half, x = half, count = 0;
        for (int ring = 1; ring < half; ring++) {
            int[][] legs = {{2, 1}, {1, 2 * ring - 1}, {3, 2 * ring}, {0, 2 * ring}, {2, 2 * ring}};
            for (int[] leg : legs) {
                for (int k = 0; k < leg[1]; k++) {
                    y += delta[leg[0]][0]; x += delta[leg[0]][1];
                    no[y][x] = count++;
                    if (a[y][x] > 0) list.add(a[y][x]);
                }
            }
        }

        while (m-- > 0) {
            int d = scan.nextInt() - 1, s = scan.nextInt();
            HashSet<Integer> hit = new HashSet<>();
            for (int k = 1; k <= s; k++) hit.add(no[half + delta[d][0] * k][half + delta[d][1] * k]);
            ArrayList<Integer> left = new ArrayList<>();
            for (int i = 0; i < list.size(); i++)
                if (!hit.contains(i)) left.add(list.get(i));
            list = left;

            int before;
            do {
                before = list.size();
                list = pop(list);
            } while (before != list.size());
            list = grow(list);
        }
        System.out.print(ans);
    }

    // 4개 이상 연속이면 터뜨림
    static ArrayList<Integer> pop(ArrayList<Integer> src) {
        ArrayList<Integer> dst = new ArrayList<>();
        int prev = 0, len = 0;
        for (int v : src) {
            if (v == prev) { len++; continue; }
            flush(dst, prev, len);
            prev = v;
            len = 1;
        }
        flush(dst, prev, len);
        return dst;
    }

    static void flush(ArrayList<Integer> dst, int v, int len) {
        if (len >= 4) ans += v * len;
        else for (int i = 0; i < len; i++) dst.add(v);
    }

    static ArrayList<Integer> grow(ArrayList<Integer> src) {
        ArrayList<Integer> dst = new ArrayList<>();
        if (src.isEmpty()) return dst;
        int cur = src.get(0), same = 1;
        for (int i = 1; i < src.size(); i++) {
            if (src.get(i) == cur) same++;
            else {
                dst.add(same); dst.add(cur);
                cur = src.get(i);
                same = 1;
            }
        }
        dst.add(same); dst.add(cur);
        while (dst.size() > n * n - 1) dst.remove(dst.size() - 1);
        return dst;
    }
}
