import java.io.*;
import java.util.*;

public class Main {
	static class Fish {
		int r, c, d;

		Fish(int r, int c, int d) {
			this.r = r;
			this.c = c;
			this.d = d;
		}
	}

	static int M, S, sr, sc, max;
	static int[] dr = { 0, -1, -1, -1, 0, 1, 1, 1 };
	static int[] dc = { -1, -1, 0, 1, 1, 1, 0, -1 };
	static int[] sdr = { -1, 0, 1, 0 }; // 상좌하우
	static int[] sdc = { 0, -1, 0, 1 };
	static int[][] smell = new int[4][4];
	static int[][] cnt;
	static int[] sel = new int[3], best = new int[3];
	static List<Fish> list = new ArrayList<>();

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		M = Integer.parseInt(st.nextToken());
		S = Integer.parseInt(st.nextToken());
		for (int i = 0; i < M; i++) {
			st = new StringTokenizer(br.readLine());
			int r = Integer.parseInt(st.nextToken()) - 1;
			int c = Integer.parseInt(st.nextToken()) - 1;
			int d = Integer.parseInt(st.nextToken()) - 1;
			list.add(new Fish(r, c, d));
		}
		st = new StringTokenizer(br.readLine());
		sr = Integer.parseInt(st.nextToken()) - 1;
		sc = Integer.parseInt(st.nextToken()) - 1;

		while (S-- > 0) {
			// 복제 마법
			List<Fish> copy = new ArrayList<>();
			for (Fish f : list) copy.add(new Fish(f.r, f.c, f.d));

			moveFish();

			max = -1;
			perm(0);
			moveShark();

			for (int i = 0; i < 4; i++)
				for (int j = 0; j < 4; j++)
					if (smell[i][j] > 0) smell[i][j]--;

			list.addAll(copy);
		}
		System.out.println(list.size());
	}

	static void moveFish() {
		cnt = new int[4][4];
		for (Fish f : list) {
			for (int k = 0; k < 8; k++) {
				int nd = (f.d - k + 8) % 8;
				int nr = f.r + dr[nd];
				int nc = f.c + dc[nd];
				if (!isIn(nr, nc) || smell[nr][nc] > 0) continue;
				if (nr == sr && nc == sc) continue;
				f.r = nr;
				f.c = nc;
				f.d = nd;
				break;
			}
			cnt[f.r][f.c]++;
		}
	}

	// 중복순열
	static void perm(int idx) {
		if (idx == 3) {
			boolean[][] v = new boolean[4][4];
			int r = sr, c = sc, sum = 0;
			for (int i = 0; i < 3; i++) {
				r += sdr[sel[i]];
				c += sdc[sel[i]];
				if (!isIn(r, c)) return;
				if (!v[r][c]) sum += cnt[r][c];
				v[r][c] = true;
			}
			if (sum > max) {
				max = sum;
				best = sel.clone();
			}
			return;
		}
		for (int d = 0; d < 4; d++) {
			sel[idx] = d;
			perm(idx + 1);
		}
	}

	static void moveShark() {
		for (int i = 0; i < 3; i++) {
			sr += sdr[best[i]];
			sc += sdc[best[i]];
			if (cnt[sr][sc] > 0) {
				smell[sr][sc] = 3;
				cnt[sr][sc] = 0;
			}
		}
		List<Fish> alive = new ArrayList<>();
		for (Fish f : list) {
			if (cnt[f.r][f.c] > 0) alive.add(f);
		}
		list = alive;
	}

	static boolean isIn(int r, int c) {
		return r >= 0 && r < 4 && c >= 0 && c < 4;
	}
}
