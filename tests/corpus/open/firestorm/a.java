package algo.구현;

import java.awt.Point;
import java.io.*;
import java.util.*;

public class G3_20058_파이어스톰 {

	static int N, Q, len;
	static int[][] map;
	static int[] dr = {-1, 1, 0, 0};
	static int[] dc = {0, 0, -1, 1};
	static int total, max;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine(), " ");
		N = Integer.parseInt(st.nextToken());
		Q = Integer.parseInt(st.nextToken());
		len = (int) Math.pow(2, N);
		map = new int[len][len];
		for (int r = 0; r < len; r++) {
			st = new StringTokenizer(br.readLine(), " ");
			for (int c = 0; c < len; c++) map[r][c] = Integer.parseInt(st.nextToken());
		}
		st = new StringTokenizer(br.readLine(), " ");
		for (int q = 0; q < Q; q++) {
			int L = Integer.parseInt(st.nextToken());
			map = divide(L);
			map = melt();
		}
		biggest();
		StringBuilder sb = new StringBuilder();
		sb.append(total).append("\n").append(max);
		System.out.println(sb);
	} // end of main

	private static int[][] divide(int L) {
		int[][] tmp = new int[len][len];
		int size = (int) Math.pow(2, L);
		for (int r = 0; r < len; r += size)
			for (int c = 0; c < len; c += size)
				rotate(r, c, size, tmp);
		return tmp;
	}

	// 시계방향 90도
	private static void rotate(int r, int c, int size, int[][] tmp) {
		for (int i = 0; i < size; i++) {
			for (int j = 0; j < size; j++) {
				tmp[r + i][c + j] = map[r + size - 1 - j][c + i];
			}
		}
	}

	private static int[][] melt() {
		int[][] copy = new int[len][];
		for (int r = 0; r < len; r++) copy[r] = map[r].clone();
		for (int r = 0; r < len; r++) {
			for (int c = 0; c < len; c++) {
				if (map[r][c] == 0) continue;
				int cnt = 0;
				for (int d = 0; d < 4; d++) {
					int nr = r + dr[d], nc = c + dc[d];
					if (isIn(nr, nc) && map[nr][nc] > 0) cnt++;
				}
				if (cnt < 3) copy[r][c]--;
			}
		}
		return copy;
	}

	private static void biggest() {
		Queue<Point> queue = new LinkedList<>();
		boolean[][] visited = new boolean[len][len];
		for (int r = 0; r < len; r++) {
			for (int c = 0; c < len; c++) {
				total += map[r][c];
				if (map[r][c] > 0 && !visited[r][c]) {
					queue.offer(new Point(r, c));
					visited[r][c] = true;
					int count = 1;
					while (!queue.isEmpty()) {
						Point p = queue.poll();
						for (int d = 0; d < 4; d++) {
							int nr = p.x + dr[d];
							int nc = p.y + dc[d];
							if (!isIn(nr, nc) || visited[nr][nc] || map[nr][nc] == 0) continue;
							visited[nr][nc] = true;
							queue.offer(new Point(nr, nc));
							count++;
						}
					}
					max = Math.max(max, count);
				}
			}
		}
	}

	private static boolean isIn(int r, int c) {
		return r >= 0 && r < len && c >= 0 && c < len;
	}
}
