#include <stdio.h>

#define MAX (500 + 20)

int N;
int MAP[MAX][MAX];

/* 좌, 하, 우, 상 */
int dr[] = { 0, 1, 0, -1 };
int dc[] = { -1, 0, 1, 0 };

int tr[4][10] = {
	{ -2, 2, -1, 1, -1, 1, -1, 1, 0, 0 },
	{ 0, 0, 0, 0, 1, 1, -1, -1, 2, 1 },
	{ -2, 2, -1, 1, -1, 1, -1, 1, 0, 0 },
	{ 0, 0, 0, 0, -1, -1, 1, 1, -2, -1 },
};
int tc[4][10] = {
	{ 0, 0, 0, 0, -1, -1, 1, 1, -2, -1 },
	{ -2, 2, -1, 1, -1, 1, -1, 1, 0, 0 },
	{ 0, 0, 0, 0, 1, 1, -1, -1, 2, 1 },
	{ -2, 2, -1, 1, -1, 1, -1, 1, 0, 0 },
};
int per[9] = { 2, 2, 7, 7, 10, 10, 1, 1, 5 };

int main(void)
{
	int r, c, i, d, mid, sum;
	int part[10];

	scanf("%d", &N);
	sum = 0;
	for (r = 1; r <= N; r++)
		for (c = 1; c <= N; c++)
		{
			scanf("%d", &MAP[r][c]);
			sum += MAP[r][c];
		}

	mid = N / 2 + 1;
	r = c = mid;
	while (!(r == 1 && c == 1))
	{
		/* 대각선 기준으로 방향 결정 */
		if (r <= mid && c >= r && r + c <= N + 1) d = 0;
		else if (c < r && r + c < N + 1) d = 1;
		else if (c < r) d = 2;
		else d = 3;

		r += dr[d];
		c += dc[d];

		part[9] = MAP[r][c];
		for (i = 0; i < 9; i++)
		{
			part[i] = MAP[r][c] * per[i] / 100;
			part[9] -= part[i];
		}
		MAP[r][c] = 0;

		for (i = 0; i < 10; i++)
		{
			int nr = r + tr[d][i];
			int nc = c + tc[d][i];

			if (nr < 1 || nc < 1 || nr > N || nc > N) continue;
			MAP[nr][nc] += part[i];
		}
	}

	for (r = 1; r <= N; r++)
		for (c = 1; c <= N; c++)
			sum -= MAP[r][c];

	printf("%d\n", sum);

	return 0;
}
