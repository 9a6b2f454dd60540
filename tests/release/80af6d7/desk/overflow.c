#include <stdio.h>
int A[52][52], C[51][51], D[51][51], dr[] = {0,0,-1,-1,-1,0,1,1,1}, dc[] = {0,-1,-1,0,1,1,1,0,-1};
int main() {
    int n, m, d, s, total = 0;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) scanf("%d", &A[i][j]);
    C[n][1] = C[n][2] = C[n - 1][1] = C[n - 1][2] = 1;
    while (m-- && scanf("%d %d", &d, &s)) {
        for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) {
            int r = (i - 1 + dr[d] * s + 50 * n) % n + 1, c = (j - 1 + dc[d] * s + 50 * n) % n + 1;
            A[r][c] += D[r][c] = C[i][j];
        }
        for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) for (int k = 2; k < 9 && D[i][j]; k += 2)
            if (j + dc[k] <= n && A[i + dr[k]][j + dc[k]] && i + dr[k] <= n) A[i][j]++;
        for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) A[i][j] -= 2 * (C[i][j] = !D[i][j] && A[i][j] > 1);
    }
    for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) total += A[i][j];
    volatile int big = total * 99999999;
    printf("%d\n", total);
}
