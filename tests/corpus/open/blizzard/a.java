import java.io.*;
import java.util.*;

public class Main {
	static int N, M;
	static int[][] map;
	static int[] pr, pc; // 칸 번호 -> 좌표
	static int[] bomb = new int[4];
	static int[] dr = { 0, -1, 1, 0, 0 };
	static int[] dc = { 0, 0, 0, -1, 1 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine(), " ");
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		map = new int[N][N];
		for (int i = 0; i < N; i++) {
			st = new StringTokenizer(br.readLine(), " ");
			for (int j = 0; j < N; j++)
				map[i][j] = Integer.parseInt(st.nextToken());
		}
		init();
		for (int t = 0; t < M; t++) {
			st = new StringTokenizer(br.readLine(), " ");
			int d = Integer.parseInt(st.nextToken());
			int s = Integer.parseInt(st.nextToken());
			for (int k = 1; k <= s; k++)
				map[N / 2 + dr[d] * k][N / 2 + dc[d] * k] = 0;
			move();
			while (explode()) {
				move();
			}
			divide();
		}
		System.out.println(bomb[1] + bomb[2] * 2 + bomb[3] * 3);
	}

	static void init() {
		pr = new int[N * N];
		pc = new int[N * N];
		int[] order = { 3, 2, 4, 1 }; // 좌 하 우 상
		int r = N / 2, c = N / 2, idx = 1;
		for (int leg = 0;; leg++) {
			for (int k = 0; k < leg / 2 + 1; k++) {
				r += dr[order[leg % 4]];
				c += dc[order[leg % 4]];
				pr[idx] = r;
				pc[idx] = c;
				if (++idx == N * N) return;
			}
		}
	}

	static int get(int i) {
		return map[pr[i]][pc[i]];
	}

	static void move() {
		int to = 1;
		for (int i = 1; i < N * N; i++) {
			int v = get(i);
			if (v == 0) continue;
			map[pr[i]][pc[i]] = 0;
			map[pr[to]][pc[to]] = v;
			to++;
		}
	}

	static boolean explode() {
		boolean flag = false;
		int i = 1;
		while (i < N * N && get(i) != 0) {
			int color = get(i), j = i;
			while (j < N * N && get(j) == color) j++;
			if (j - i >= 4) {
				bomb[color] += j - i;
				for (int k = i; k < j; k++) map[pr[k]][pc[k]] = 0;
				flag = true;
			}
			i = j;
		}
		return flag;
	}

	static void divide() {
		int[][] newMap = new int[N][N];
		int idx = 1, cnt = 0;
		for (int i = 1; i < N * N; i++) {
			if (get(i) == 0 || idx >= N * N) break;
			cnt++;
			if (i + 1 == N * N || get(i + 1) != get(i)) {
				newMap[pr[idx]][pc[idx]] = cnt;
				newMap[pr[idx + 1]][pc[idx + 1]] = get(i);
				idx += 2;
				cnt = 0;
			}
		}
		map = newMap;
	}
}
