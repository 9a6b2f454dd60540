#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <string.h>

int N, M, L;
int in[49][49];
int tmp[5000];
int snail[2500];
int hit[5][25]; /* 방향별로 맞는 칸 번호 */
int res;

void flatten(void)
{
    int ty[4] = { 0, 1, 0, -1 }, tx[4] = { -1, 0, 1, 0 };
    int c = N / 2, y = c, x = c, d = 0, go = 0, lim = 1, i;
    for (i = 1; i < N * N; i++) {
        y += ty[d]; x += tx[d];
        snail[i] = in[y][x];
        if (snail[i]) L = i;
        if (x == c && y < c) hit[1][c - y] = i;
        if (x == c && y > c) hit[2][y - c] = i;
        if (y == c && x < c) hit[3][c - x] = i;
        if (y == c && x > c) hit[4][x - c] = i;
        if (++go == lim) {
            go = 0;
            if (d == 1 || d == 3) lim++;
            d = (d + 1) % 4;
        }
    }
}

void pack(void)
{
    int i, k = 0;
    for (i = 1; i <= L; i++)
        if (snail[i] != 5) snail[++k] = snail[i];
    for (i = k + 1; i <= L; i++) snail[i] = 0;
    L = k;
}

int burst(void)
{
    int i, j, cnt = 1, got = 0;
    for (i = 1; i <= L; i++) {
        if (snail[i] == snail[i + 1]) { cnt++; continue; }
        if (cnt >= 4) {
            got += cnt * snail[i];
            for (j = 0; j < cnt; j++) snail[i - j] = 5;
        }
        cnt = 1;
    }
    return got;
}

int main(void)
{
    int i, j, d, s, got, k, cnt;
    scanf("%d %d", &N, &M);
    for (i = 0; i < N; i++) for (j = 0; j < N; j++) scanf("%d", &in[i][j]);
    flatten();
    snail[0] = 99;

    while (M--) {
        scanf("%d %d", &d, &s);
        for (i = 1; i <= s; i++)
            if (hit[d][i] <= L) snail[hit[d][i]] = 5;
        do {
            pack();
            got = burst();
            res += got;
        } while (got);

        memset(tmp, 0, sizeof(tmp));
        k = 0; cnt = 1;
        for (i = 1; i <= L; i++) {
            if (snail[i] == snail[i + 1]) cnt++;
            else { tmp[++k] = cnt; tmp[++k] = snail[i]; cnt = 1; }
        }
        L = k < N * N ? k : N * N - 1;
        for (i = 1; i < N * N; i++) snail[i] = tmp[i];
    }
    printf("%d\n", res);
    return 0;
}
