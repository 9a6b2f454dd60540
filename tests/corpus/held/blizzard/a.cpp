#include <iostream>
#include <vector>
#include <queue>
using namespace std;

struct Pos { int c, r; };

int N, M;
int board[50][50];
int destroyed[4];
vector<Pos> path;
int dr[4] = { -1,1,0,0 };
int dc[4] = { 0,0,-1,1 };
int nextDir[4] = { 2,3,1,0 }; // 상->좌, 하->우, 좌->하, 우->상

void makePath() {
	int r = N / 2, c = N / 2, dir = 2, len = 1;
	while (1) {
		for (int t = 0; t < 2; t++) {
			for (int i = 0; i < len; i++) {
				r += dr[dir]; c += dc[dir];
				if (c < 0) return;
				path.push_back({ c, r });
			}
			dir = nextDir[dir];
		}
		len++;
	}
}

void writeBack(queue<int>& q) {
	for (Pos p : path) {
		if (q.empty()) board[p.r][p.c] = 0;
		else {
			board[p.r][p.c] = q.front();
			q.pop();
		}
	}
}

void fillEmpty() {
	queue<int> q;
	for (Pos p : path)
		if (board[p.r][p.c]) q.push(board[p.r][p.c]);
	writeBack(q);
}

bool boom() {
	bool ret = false;
	vector<Pos> same;
	int color = -1;
	for (int i = 0; i <= (int)path.size(); i++) {
		int now = i < (int)path.size() ? board[path[i].r][path[i].c] : 0;
		if (now != color) {
			if (same.size() >= 4) {
				destroyed[color] += same.size();
				for (Pos p : same) board[p.r][p.c] = 0;
				ret = true;
			}
			same.clear();
			color = now;
		}
		if (now == 0) break;
		same.push_back(path[i]);
	}
	return ret;
}

void transformBall() {
	queue<int> q;
	int pre = 0, cnt = 0;
	for (Pos p : path) {
		int now = board[p.r][p.c];
		if (now == 0) break;
		if (now != pre && cnt > 0) {
			q.push(cnt); q.push(pre);
			cnt = 0;
		}
		pre = now;
		cnt++;
	}
	if (cnt > 0) { q.push(cnt); q.push(pre); }
	writeBack(q);
}

int main() {
	cin >> N >> M;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++) cin >> board[i][j];
	makePath();
	for (int m = 0; m < M; m++) {
		int d, s;
		cin >> d >> s;
		d--;
		for (int i = 1; i <= s; i++) board[N / 2 + dr[d] * i][N / 2 + dc[d] * i] = 0;
		fillEmpty();
		while (boom()) fillEmpty();
		transformBall();
	}
	int ans = 0;
	for (int i = 1; i <= 3; i++) ans += i * destroyed[i];
	cout << ans;
	return 0;
}
