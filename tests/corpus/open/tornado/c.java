import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));
        st.nextToken();
        int n = (int) st.nval;
        int[][] a = new int[n + 4][n + 4]; //바깥 2칸 여유
        for (int i = 2; i < n + 2; i++)
            for (int j = 2; j < n + 2; j++) {
                st.nextToken();
                a[i][j] = (int) st.nval;
            }

        // {앞, 옆, 비율}
        int[][] w = {{2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7}, {0, -1, 7},
                {0, 2, 2}, {0, -2, 2}, {-1, 1, 1}, {-1, -1, 1}};
        int r = n / 2 + 2, c = n / 2 + 2;
        int vr = 0, vc = -1;
        int len = 1, cnt = 0, turn = 0;
        for (int step = 1; step < n * n; step++) {
            r += vr;
            c += vc;
            int rest = a[r][c];
            for (int[] p : w) {
                int s = a[r][c] * p[2] / 100;
                a[r + vr * p[0] + vc * p[1]][c + vc * p[0] + vr * p[1]] += s;
                rest -= s;
            }
            a[r + vr][c + vc] += rest;
            a[r][c] = 0;

            cnt++;
            if (cnt == len) {
                cnt = 0;
                int t = vr;
                vr = -vc;
                vc = t;
                turn++;
                if (turn % 2 == 0) len++;
            }
        }

        long ans = 0;
        for (int i = 0; i < n + 4; i++) {
            for (int j = 0; j < n + 4; j++) {
                if (i < 2 || j < 2 || i >= n + 2 || j >= n + 2) ans += a[i][j];
            }
        }
        System.out.println(ans);
    }
}
