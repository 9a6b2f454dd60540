import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[] dy = {0, -1, -1, -1, 0, 1, 1, 1};
        int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1};
        int[] sd = {2, 0, 6, 4};
        int m = sc.nextInt();
        int s = sc.nextInt();
        int[][][] map = new int[5][5][8];
        int[][] last = new int[5][5]; //냄새 남긴 턴
        for (int i = 0; i < m; i++) {
            int y = sc.nextInt();
            int x = sc.nextInt();
            int d = sc.nextInt() - 1;
            map[y][x][d]++;
        }
        int sy = sc.nextInt();
        int sx = sc.nextInt();

        for (int t = 1; t <= s; t++) {
            int[][][] next = new int[5][5][8];
            int[][] sum = new int[5][5];
            for (int y = 1; y <= 4; y++) {
                for (int x = 1; x <= 4; x++) {
                    for (int d = 0; d < 8; d++) {
                        int ty = y, tx = x, td = d;
                        for (int k = 0; k < 8; k++) {
                            int nd = (d + 8 - k) % 8;
                            int ny = y + dy[nd], nx = x + dx[nd];
                            if (ny < 1 || nx < 1 || ny > 4 || nx > 4) continue;
                            if (ny == sy && nx == sx) continue;
                            if (last[ny][nx] != 0 && t - last[ny][nx] <= 2) continue;
                            ty = ny; tx = nx; td = nd;
                            break;
                        }
                        next[ty][tx][td] += map[y][x][d];
                        sum[ty][tx] += map[y][x][d];
                    }
                }
            }

            //64가지 다 해보기
            int max = -1;
            int[] py = null, px = null;
            loop:
            for (int code = 0; code < 64; code++) {
                int[] dir = {code / 16, code / 4 % 4, code % 4};
                int[] ay = new int[3], ax = new int[3];
                int y = sy, x = sx;
                for (int k = 0; k < 3; k++) {
                    y += dy[sd[dir[k]]];
                    x += dx[sd[dir[k]]];
                    if (y < 1 || x < 1 || y > 4 || x > 4) continue loop;
                    ay[k] = y;
                    ax[k] = x;
                }
                int eat = sum[ay[0]][ax[0]] + sum[ay[1]][ax[1]];
                if (ay[0] != ay[2] || ax[0] != ax[2]) eat += sum[ay[2]][ax[2]];
                if (eat > max) {
                    max = eat;
                    py = ay;
                    px = ax;
                }
            }
            for (int k = 0; k < 3; k++) {
                sy = py[k];
                sx = px[k];
                if (sum[sy][sx] == 0) continue;
                last[sy][sx] = t;
                next[sy][sx] = new int[8];
            }

            for (int y = 1; y <= 4; y++)
                for (int x = 1; x <= 4; x++)
                    for (int d = 0; d < 8; d++)
                        map[y][x][d] += next[y][x][d];
        }

        int ans = 0;
        for (int y = 1; y <= 4; y++)
            for (int x = 1; x <= 4; x++)
                for (int d = 0; d < 8; d++)
                    ans += map[y][x][d];
        System.out.println(ans);
    }
}
