import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {

    static class Point {
        int y, x, dir;

        public Point(int y, int x, int dir) {
            this.y = y;
            this.x = x;
            this.dir = dir;
        }

        Point go(int d) {
            return new Point(y + dy[d], x + dx[d], dir);
        }
    }

    static final int[] dy = {-1, 0, 1, 0}; // 북 서 남 동
    static final int[] dx = {0, -1, 0, 1};
    static int N, answer;
    static int[][] desert;
    static Queue<Point> q = new ArrayDeque<>();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine());
        desert = new int[N + 1][N + 1];
        for (int i = 1; i <= N; i++) {
            String[] s = br.readLine().split(" ");
            for (int j = 1; j <= N; j++) {
                desert[i][j] = Integer.parseInt(s[j - 1]);
            }
        }

        makeRoute();
        while (!q.isEmpty()) {
            scatter(q.poll());
        }
        System.out.println(answer);
    }

    private static void makeRoute() {
        Point p = new Point((N + 1) / 2, (N + 1) / 2, 1);
        int dir = 1;
        for (int len = 1; len < N; len++) {
            int repeat = (len == N - 1) ? 3 : 2; // 마지막은 세 번
            for (int k = 0; k < repeat; k++) {
                for (int i = 0; i < len; i++) {
                    p = p.go(dir);
                    p.dir = dir;
                    q.offer(p);
                }
                dir = (dir + 1) % 4;
            }
        }
    }

    private static void scatter(Point p) {
        int sand = desert[p.y][p.x];
        int front = p.dir;
        int back = (p.dir + 2) % 4;
        int used = 0;

        for (int t = 1; t <= 3; t += 2) {
            Point side = p.go((p.dir + t) % 4);
            used += put(side, sand * 7 / 100);
            used += put(side.go((p.dir + t) % 4), sand * 2 / 100);
            used += put(side.go(front), sand / 10);
            used += put(side.go(back), sand / 100);
        }
        used += put(p.go(front).go(front), sand * 5 / 100);
        put(p.go(front), sand - used);
        desert[p.y][p.x] = 0;
    }

    private static int put(Point p, int amount) {
        if (p.y < 1 || p.y > N || p.x < 1 || p.x > N) {
            answer += amount;
            return amount;
        }
        desert[p.y][p.x] += amount;
        return amount;
    }
}
