#include <stdio.h>
#include <string.h>

int map[66][66];	/* map[x][y], 가장자리는 0 */
int temp[64][64];
int flag[66][66];
int visit[66][66];
int order[1000];
int pw[7] = { 1, 2, 4, 8, 16, 32, 64 };
int N, Q, W, cnt;

void spin(int sx, int sy, int k)
{
	int x, y;
	for (y = 0; y < k; y++)
		for (x = 0; x < k; x++)
			temp[k - 1 - y][x] = map[sx + x][sy + y];
	for (y = 0; y < k; y++)
		for (x = 0; x < k; x++)
			map[sx + x][sy + y] = temp[x][y];
}

void melt()
{
	int x, y, c;
	memset(flag, 0, sizeof(flag));
	for (y = 1; y <= W; y++)
		for (x = 1; x <= W; x++) {
			c = (map[x - 1][y] > 0) + (map[x + 1][y] > 0) + (map[x][y - 1] > 0) + (map[x][y + 1] > 0);
			if (map[x][y] && c < 3) flag[x][y] = 1;
		}
	for (y = 1; y <= W; y++)
		for (x = 1; x <= W; x++) map[x][y] -= flag[x][y];
}

void dfs(int x, int y)
{
	if (map[x][y] == 0 || visit[x][y]) return;
	visit[x][y] = 1;
	cnt++;
	dfs(x + 1, y);
	dfs(x - 1, y);
	dfs(x, y + 1);
	dfs(x, y - 1);
}

int main()
{
	int i, x, y, sum = 0, max = 0;
	scanf("%d %d", &N, &Q);
	W = pw[N];
	for (y = 1; y <= W; y++)
		for (x = 1; x <= W; x++) scanf("%d", &map[x][y]);
	for (i = 0; i < Q; i++) scanf("%d", &order[i]);

	for (i = 0; i < Q; i++) {
		int k = pw[order[i]];
		for (y = 1; y <= W; y += k)
			for (x = 1; x <= W; x += k) spin(x, y, k);
		melt();
	}

	for (y = 1; y <= W; y++) {
		for (x = 1; x <= W; x++) {
			sum += map[x][y];
			cnt = 0;
			dfs(x, y);
			if (max < cnt) max = cnt;
		}
	}
	printf("%d\n%d\n", sum, max);
	return 0;
}
