#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <vector>
using namespace std;

struct Fish {
	int d, r, c;
	bool dead;
};

const int DR[8] = { 0,-1,-1,-1,0,1,1,1 };
const int DC[8] = { -1,-1,0,1,1,1,0,-1 };
const int SR[4] = { -1,0,1,0 };
const int SC[4] = { 0,-1,0,1 };

int M, S;
vector<Fish> fish, egg;
struct { int r, c; } shark, path[3], bestPath[3];
int num[10][10];
int scent[10][10];
int best;

bool isWall(int r, int c) { return r < 1 || r > 4 || c < 1 || c > 4; }

void step1() {
	egg.clear();
	for (Fish& f : fish)
		if (!f.dead) egg.push_back(f);
	fish = egg;
}

void step2() {
	for (int r = 1; r <= 4; r++) for (int c = 1; c <= 4; c++) num[r][c] = 0;
	for (Fish& f : fish) {
		for (int t = 0; t < 8; t++) {
			int nr = f.r + DR[f.d], nc = f.c + DC[f.d];
			if (isWall(nr, nc) || scent[nr][nc] > 0 || (nr == shark.r && nc == shark.c)) {
				f.d = (f.d + 7) % 8;	// 반시계
				continue;
			}
			f.r = nr, f.c = nc;
			break;
		}
		num[f.r][f.c]++;
	}
}

void dfs(int depth, int r, int c, int sum) {
	if (depth == 3) {
		if (best < sum) {
			best = sum;
			for (int i = 0; i < 3; i++) bestPath[i] = path[i];
		}
		return;
	}
	for (int d = 0; d < 4; d++) {
		int nr = r + SR[d], nc = c + SC[d];
		if (isWall(nr, nc)) continue;
		int tmp = num[nr][nc];
		num[nr][nc] = 0;
		path[depth] = { nr, nc };
		dfs(depth + 1, nr, nc, sum + tmp);
		num[nr][nc] = tmp;	// 원복
	}
}

void step3() {
	best = -1;
	dfs(0, shark.r, shark.c, 0);
	for (Fish& f : fish) {
		for (int i = 0; i < 3; i++) {
			if (f.r == bestPath[i].r && f.c == bestPath[i].c) {
				f.dead = true;
				scent[f.r][f.c] = 3;
			}
		}
	}
	shark = bestPath[2];
}

void step4() {
	for (int r = 1; r <= 4; r++)
		for (int c = 1; c <= 4; c++)
			if (scent[r][c] > 0) scent[r][c]--;
}

void step5() {
	fish.insert(fish.end(), egg.begin(), egg.end());
}

int main() {
	scanf("%d %d", &M, &S);
	for (int i = 0; i < M; i++) {
		int r, c, d;
		scanf("%d %d %d", &r, &c, &d);
		fish.push_back({ d - 1, r, c, false });
	}
	scanf("%d %d", &shark.r, &shark.c);

	for (int s = 0; s < S; s++) {
		step1();
		step2();
		step3();
		step4();
		step5();
	}

	int ret = 0;
	for (Fish& f : fish) if (!f.dead) ret++;
	printf("%d\n", ret);
	return 0;
}
