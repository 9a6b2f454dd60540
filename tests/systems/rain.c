// Rain in C.
#include <stdio.h>

const int DR[8] = {0, -1, -1, -1, 0, 1, 1, 1};
const int DC[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int water[50][50], cloud[50][50], rained[50][50];

int main(void) {
    int n, moves, d, s, total = 0;
    scanf("%d %d", &n, &moves);
    for (int at = 0; at < n * n; at++) scanf("%d", &water[at / n][at % n]);
    cloud[n - 1][0] = cloud[n - 1][1] = cloud[n - 2][0] = cloud[n - 2][1] = 1;
    while (moves--) {
        scanf("%d %d", &d, &s);
        for (int at = 0; at < n * n; at++) {
            int r = (at / n + DR[d - 1] * s + 50 * n) % n, c = (at % n + DC[d - 1] * s + 50 * n) % n;
            rained[r][c] = cloud[at / n][at % n];
            water[r][c] += rained[r][c];
        }
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (!rained[r][c]) continue;
                int wet = 0;
                for (int k = 1; k < 8; k += 2) {
                    int nr = r + DR[k], nc = c + DC[k];
                    if (nr >= 0 && nr < n && nc >= 0 && nc < n && water[nr][nc] > 0) wet++;
                }
                water[r][c] += wet;
            }
        }
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                cloud[r][c] = !rained[r][c] && water[r][c] >= 2;
                if (cloud[r][c]) water[r][c] -= 2;
            }
        }
    }
    for (int at = 0; at < n * n; at++) total += water[at / n][at % n];
    printf("%d\n", total);
    return 0;
}
