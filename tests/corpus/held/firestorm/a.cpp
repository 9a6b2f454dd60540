#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
using namespace std;

typedef vector<vector<int>> Board;
struct Pos { int x, y; };

int N, Q, SZ;
int dx[4] = { 0, 0, 1, -1 };
int dy[4] = { 1, -1, 0, 0 };

bool inRange(int x, int y) {
	return 0 <= x && x < SZ && 0 <= y && y < SZ;
}

// 전치 후 좌우 반전 = 시계방향 회전
void turn(Board& b, int sx, int sy, int len) {
	for (int i = 0; i < len; i++)
		for (int j = i + 1; j < len; j++)
			swap(b[sx + i][sy + j], b[sx + j][sy + i]);
	for (int i = 0; i < len; i++)
		reverse(b[sx + i].begin() + sy, b[sx + i].begin() + sy + len);
}

Board melting(const Board& b) {
	Board next = b;
	for (int x = 0; x < SZ; x++) {
		for (int y = 0; y < SZ; y++) {
			if (b[x][y] <= 0) continue;
			int adj = 0;
			for (int k = 0; k < 4; k++) {
				if (!inRange(x + dx[k], y + dy[k])) continue;
				if (b[x + dx[k]][y + dy[k]] > 0) adj++;
			}
			if (adj < 3) next[x][y] = b[x][y] - 1;
		}
	}
	return next;
}

int bfs(const Board& b, Board& visit, Pos start) {
	queue<Pos> q;
	q.push(start);
	visit[start.x][start.y] = 1;
	int cnt = 0;
	while (!q.empty()) {
		Pos now = q.front(); q.pop();
		cnt++;
		for (int k = 0; k < 4; k++) {
			int nx = now.x + dx[k];
			int ny = now.y + dy[k];
			if (inRange(nx, ny) && !visit[nx][ny] && b[nx][ny] > 0) {
				visit[nx][ny] = 1;
				q.push({ nx, ny });
			}
		}
	}
	return cnt;
}

int main() {
	cin >> N >> Q;
	SZ = 1 << N;
	Board board(SZ, vector<int>(SZ));
	for (auto& row : board) for (auto& v : row) cin >> v;

	for (int t = 0; t < Q; t++) {
		int L; cin >> L;
		int len = 1 << L;
		for (int x = 0; x < SZ; x += len)
			for (int y = 0; y < SZ; y += len)
				turn(board, x, y, len);
		board = melting(board);
	}

	Board visit(SZ, vector<int>(SZ, 0));
	int sum = 0;
	int big = 0;
	for (int x = 0; x < SZ; x++) {
		for (int y = 0; y < SZ; y++) {
			sum += board[x][y];
			if (board[x][y] > 0 && !visit[x][y])
				big = max(big, bfs(board, visit, { x, y }));
		}
	}
	cout << sum << "\n" << big << "\n";
	return 0;
}
