import java.io.*;
import java.util.*;

public class Main {
	static int N;
	static int[][] map;
	static int[] dx = {0, 1, 0, -1}; // 좌 하 우 상
	static int[] dy = {-1, 0, 1, 0};
	static int[] dc = {1, 1, 2, 2}; // 방향별 이동 칸 수
	static int[][] dsx = {
			{-1, 1, -2, -1, 1, 2, -1, 1, 0},
			{-1, -1, 0, 0, 0, 0, 1, 1, 2},
			{1, -1, 2, 1, -1, -2, 1, -1, 0},
			{1, 1, 0, 0, 0, 0, -1, -1, -2}};
	static int[][] dsy = {
			{1, 1, 0, 0, 0, 0, -1, -1, -2},
			{-1, 1, -2, -1, 1, 2, -1, 1, 0},
			{-1, -1, 0, 0, 0, 0, 1, 1, 2},
			{1, -1, 2, 1, -1, -2, 1, -1, 0}};
	static int[] ratio = {1, 1, 2, 7, 7, 2, 10, 10, 5};

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine().trim());
		map = new int[N][N];
		for (int r = 0; r < N; r++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int c = 0; c < N; c++) {
				map[r][c] = Integer.parseInt(st.nextToken());
			}
		}
		System.out.println(tornado(N / 2, N / 2));
	}

	static int tornado(int x, int y) {
		int result = 0;
		while (true) {
			for (int d = 0; d < 4; d++) {
				for (int m = 0; m < dc[d]; m++) {
					int nx = x + dx[d];
					int ny = y + dy[d];
					if (nx < 0 || ny < 0 || nx >= N || ny >= N) return result;

					int sand = map[nx][ny];
					map[nx][ny] = 0;
					int spread = 0;
					for (int k = 0; k < 9; k++) {
						int sx = nx + dsx[d][k];
						int sy = ny + dsy[d][k];
						int amount = sand * ratio[k] / 100;
						if (sx < 0 || sx >= N || sy < 0 || sy >= N) {
							result += amount;
						} else {
							map[sx][sy] += amount;
						}
						spread += amount;
					}

					int ax = nx + dx[d];
					int ay = ny + dy[d];
					int alpha = sand - spread;
					if (ax < 0 || ax >= N || ay < 0 || ay >= N) result += alpha;
					else map[ax][ay] += alpha;

					x = nx;
					y = ny;
				}
			}
			for (int i = 0; i < 4; i++) dc[i] += 2;
		}
	}
}
