import java.io.*;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;

public class FireStorm {
    static StreamTokenizer tk = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int ni() throws IOException { tk.nextToken(); return (int) tk.nval; }

    static class Grid {
        int w;
        int[] ice, buf;
        int[][] way = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

        Grid(int w) { this.w = w; ice = new int[w * w]; buf = new int[w * w]; }

        int get(int x, int y) {
            if (x < 0 || y < 0 || x >= w || y >= w) return 0;
            return ice[y * w + x];
        }

        /** 원하는 크기가 될 때까지 4등분 */
        void spin(int x, int y, int now, int goal) {
            if (now > goal) {
                int h = now / 2;
                spin(x, y, h, goal); spin(x + h, y, h, goal);
                spin(x, y + h, h, goal); spin(x + h, y + h, h, goal);
                return;
            }
            int idx = 0;
            for (int a = x; a < x + now; a++)
                for (int b = y + now - 1; b >= y; b--) buf[idx++] = ice[b * w + a];
            idx = 0;
            for (int b = y; b < y + now; b++)
                for (int a = x; a < x + now; a++) ice[b * w + a] = buf[idx++];
        }

        void reduce() {
            boolean[] mark = new boolean[w * w];
            for (int p = 0; p < w * w; p++) {
                int near = 0;
                for (int[] d : way)
                    if (get(p % w + d[0], p / w + d[1]) > 0) near++;
                mark[p] = near < 3;
            }
            for (int p = 0; p < w * w; p++)
                if (mark[p] && ice[p] > 0) ice[p]--;
        }

        int sum() {
            int s = 0;
            for (int v : ice) s += v;
            return s;
        }

        // 방문한 칸은 0으로 지운다
        int lump() {
            ArrayList<Integer> sizes = new ArrayList<>();
            ArrayDeque<Integer> dq = new ArrayDeque<>();
            for (int p = 0; p < w * w; p++) {
                if (ice[p] == 0) continue;
                int size = 0;
                dq.add(p);
                ice[p] = 0;
                while (!dq.isEmpty()) {
                    int cur = dq.poll();
                    size++;
                    for (int[] d : way) {
                        int x = cur % w + d[0], y = cur / w + d[1];
                        if (get(x, y) > 0) {
                            ice[y * w + x] = 0;
                            dq.add(y * w + x);
                        }
                    }
                }
                sizes.add(size);
            }
            if (sizes.isEmpty()) return 0;
            return Collections.max(sizes);
        }
    }

    public static void main(String[] args) throws IOException {
        int n = ni(), q = ni();
        Grid g = new Grid(1 << n);
        for (int i = 0; i < g.ice.length; i++) g.ice[i] = ni();
        int[] levels = new int[q];
        for (int i = 0; i < q; i++) levels[i] = ni();

        for (int level : levels) {
            g.spin(0, 0, g.w, 1 << level);
            g.reduce();
        }
        System.out.println(g.sum());
        System.out.println(g.lump());
    }
}
