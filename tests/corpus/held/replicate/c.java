import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.StringTokenizer;

public class Main {

	static class Cell {
		ArrayList<Integer> fish = new ArrayList<>();
		ArrayList<Integer> moved = new ArrayList<>();
		int smell;
	}

	static Cell[][] board = new Cell[4][4];
	static int[][] deltas = {{0,0},{0,-1},{-1,-1},{-1,0},{-1,1},{0,1},{1,1},{1,0},{1,-1}};
	static int[][] sharkDeltas = {{0,0},{-1,0},{0,-1},{1,0},{0,1}};
	static int[][] visited = new int[4][4];
	static int[] shark;
	static int maxEat, minRoute;

	static boolean out(int x, int y) {
		return x < 0 || y < 0 || x >= 4 || y >= 4;
	}

	static void fishMove(int x, int y, int dir) {
		int d = dir;
		do {
			int nx = x + deltas[d][0];
			int ny = y + deltas[d][1];
			if (!out(nx, ny) && board[nx][ny].smell == 0 && !(nx == shark[0] && ny == shark[1])) {
				board[nx][ny].moved.add(d);
				return;
			}
			d = d == 1 ? 8 : d - 1;
		} while (d != dir);
		board[x][y].moved.add(dir); // 제자리
	}

	static void search(int x, int y, int route, int eat) {
		if (route > 100) {
			if (eat > maxEat || (eat == maxEat && route < minRoute)) {
				maxEat = eat;
				minRoute = route;
			}
			return;
		}
		for (int d = 1; d <= 4; d++) {
			int nx = x + sharkDeltas[d][0];
			int ny = y + sharkDeltas[d][1];
			if (out(nx, ny)) continue;
			int add = visited[nx][ny] == 0 ? board[nx][ny].moved.size() : 0;
			visited[nx][ny]++;
			search(nx, ny, route * 10 + d, eat + add);
			visited[nx][ny]--;
		}
	}

	static void sharkMove() {
		maxEat = 0;
		minRoute = 999;
		search(shark[0], shark[1], 0, 0);
		for (char ch : String.valueOf(minRoute).toCharArray()) {
			shark[0] += sharkDeltas[ch - '0'][0];
			shark[1] += sharkDeltas[ch - '0'][1];
			Cell cur = board[shark[0]][shark[1]];
			if (!cur.moved.isEmpty()) {
				cur.moved.clear();
				cur.smell = 2;
			}
		}
	}

	static void fade() {
		for (Cell[] row : board)
			for (Cell c : row)
				c.smell = Math.max(0, c.smell - 1);
	}

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(in.readLine(), " ");
		int M = Integer.parseInt(st.nextToken());
		int S = Integer.parseInt(st.nextToken());
		for (int i = 0; i < 16; i++) board[i / 4][i % 4] = new Cell();
		for (int i = 0; i < M; i++) {
			st = new StringTokenizer(in.readLine(), " ");
			int x = Integer.parseInt(st.nextToken()) - 1;
			int y = Integer.parseInt(st.nextToken()) - 1;
			board[x][y].fish.add(Integer.parseInt(st.nextToken()));
		}
		st = new StringTokenizer(in.readLine(), " ");
		shark = new int[] {Integer.parseInt(st.nextToken()) - 1, Integer.parseInt(st.nextToken()) - 1};

		int total = M;
		for (int s = 0; s < S; s++) {
			for (int i = 0; i < 4; i++)
				for (int j = 0; j < 4; j++)
					for (int d : board[i][j].fish)
						fishMove(i, j, d);
			fade();
			sharkMove();
			// 원본이 곧 복제본
			for (Cell[] row : board) {
				for (Cell c : row) {
					total += c.moved.size();
					c.fish.addAll(c.moved);
					c.moved.clear();
				}
			}
		}
		System.out.print(total);
	} // end of main
}
