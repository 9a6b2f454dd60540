package samsung.simulation;

import java.io.*;
import java.util.*;

public class 마법사상어와파이어볼 {
	static class Fireball {
		int r, c, m, s, d;

		public Fireball(int r, int c, int m, int s, int d) {
			this.r = r;
			this.c = c;
			this.m = m;
			this.s = s;
			this.d = d;
		}
	}

	static int N, M, K;
	static int[] dr = { -1, -1, 0, 1, 1, 1, 0, -1 };
	static int[] dc = { 0, 1, 1, 1, 0, -1, -1, -1 };
	static ArrayList<Fireball>[][] map;
	static ArrayList<Fireball> list = new ArrayList<>();

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		K = Integer.parseInt(st.nextToken());
		map = new ArrayList[N][N];
		for (int i = 0; i < N; i++)
			for (int j = 0; j < N; j++)
				map[i][j] = new ArrayList<>();

		for (int i = 0; i < M; i++) {
			st = new StringTokenizer(br.readLine());
			int r = Integer.parseInt(st.nextToken()) - 1;
			int c = Integer.parseInt(st.nextToken()) - 1;
			int m = Integer.parseInt(st.nextToken());
			int s = Integer.parseInt(st.nextToken());
			int d = Integer.parseInt(st.nextToken());
			list.add(new Fireball(r, c, m, s, d));
		}

		while (K-- > 0) {
			move();
			fire();
		}

		int ans = 0;
		for (Fireball f : list) ans += f.m;
		System.out.println(ans);
	}

	// 1. 모든 파이어볼 이동
	static void move() {
		for (Fireball f : list) {
			f.r = (f.r + N + dr[f.d] * (f.s % N)) % N;
			f.c = (f.c + N + dc[f.d] * (f.s % N)) % N;
			map[f.r][f.c].add(f);
		}
	}

	// 2. 합치고 나누기
	static void fire() {
		list = new ArrayList<>();
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < N; j++) {
				int size = map[i][j].size();
				if (size == 1) {
					list.add(map[i][j].get(0));
				} else if (size >= 2) {
					int mSum = 0, sSum = 0;
					boolean odd = true, even = true;
					for (Fireball f : map[i][j]) {
						mSum += f.m;
						sSum += f.s;
						if (f.d % 2 == 0) odd = false;
						else even = false;
					}
					int nm = mSum / 5;
					int ns = sSum / size;
					if (nm > 0) {
						for (int d = (odd || even) ? 0 : 1; d < 8; d += 2)
							list.add(new Fireball(i, j, nm, ns, d));
					}
				}
				map[i][j].clear();
			}
		}
	}
}
