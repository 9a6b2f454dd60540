package simulation.gold;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class 마법사상어와비바라기 {

    static class Cloud {
        int x, y;

        Cloud(int y, int x) {
            this.y = y;
            this.x = x;
        }
    }

    static int n, m;
    static int[][] basket;
    static boolean[][] rained;
    static List<Cloud> clouds = new ArrayList<>();
    static int[] dy = {0, -1, -1, -1, 0, 1, 1, 1};
    static int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[][] diag = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        basket = new int[n + 1][n + 1];
        for (int i = 1; i <= n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 1; j <= n; j++) {
                basket[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        clouds.add(new Cloud(n, 1));
        clouds.add(new Cloud(n, 2));
        clouds.add(new Cloud(n - 1, 1));
        clouds.add(new Cloud(n - 1, 2));

        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            int d = Integer.parseInt(st.nextToken()) - 1;
            int s = Integer.parseInt(st.nextToken());
            rained = new boolean[n + 1][n + 1];
            move(d, s);
            copyWater();
            makeCloud();
        }
        System.out.println(getSum());
    }

    // 1번과 N번은 연결되어 있음
    static int wrap(int v) {
        while (v < 1) v += n;
        while (v > n) v -= n;
        return v;
    }

    static void move(int d, int s) {
        for (Cloud c : clouds) {
            c.y = wrap(c.y + dy[d] * s);
            c.x = wrap(c.x + dx[d] * s);
            basket[c.y][c.x] += 1;
            rained[c.y][c.x] = true;
        }
    }

    static void copyWater() {
        for (Cloud c : clouds) {
            int count = 0;
            for (int[] v : diag) {
                int ny = c.y + v[0];
                int nx = c.x + v[1];
                if (isIn(ny, nx) && basket[ny][nx] >= 1) count++;
            }
            basket[c.y][c.x] += count;
        }
    }

    static void makeCloud() {
        clouds.clear();
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                if (rained[i][j] || basket[i][j] < 2) continue;
                basket[i][j] -= 2;
                clouds.add(new Cloud(i, j));
            }
        }
    }

    static boolean isIn(int y, int x) {
        return y >= 1 && y <= n && x >= 1 && x <= n;
    }

    static int getSum() {
        int result = 0;
        for (int[] row : basket) {
            for (int w : row) result += w;
        }
        return result;
    }
}
