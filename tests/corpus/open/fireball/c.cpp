#define _CRT_SECURE_NO_WARNINGS
#include <cstdio>
#include <cstring>

struct ball { int d, s, m, c, r; };
ball pool[2][10010];   // 번갈아 사용
int len[2];
int cnt[52][52], sm[52][52], ss[52][52], ev[52][52];
int dr[8] = { -1,-1,0,1,1,1,0,-1 };
int dc[8] = { 0,1,1,1,0,-1,-1,-1 };
int N, M, K;

void add(int w, int r, int c, int m, int s, int d) {
    ball& b = pool[w][len[w]++];
    b.r = r; b.c = c; b.m = m; b.s = s; b.d = d;
}

int main() {
    //freopen("input.txt", "r", stdin);
    scanf("%d %d %d", &N, &M, &K);
    for (int i = 0; i < M; i++) {
        int r, c, m, s, d;
        scanf("%d %d %d %d %d", &r, &c, &m, &s, &d);
        add(0, r - 1, c - 1, m, s, d);
    }
    int cur = 0;
    for (int t = 0; t < K; t++) {
        int nxt = 1 - cur;
        len[nxt] = 0;
        memset(cnt, 0, sizeof(cnt));
        memset(sm, 0, sizeof(sm));
        memset(ss, 0, sizeof(ss));
        memset(ev, 0, sizeof(ev));
        //이동
        for (int i = 0; i < len[cur]; i++) {
            ball* p = &pool[cur][i];
            p->r = (p->r + dr[p->d] * p->s + N * 1000) % N;
            p->c = (p->c + dc[p->d] * p->s + N * 1000) % N;
            cnt[p->r][p->c]++;
            sm[p->r][p->c] += p->m;
            ss[p->r][p->c] += p->s;
            if (p->d % 2 == 0) ev[p->r][p->c]++;
        }
        //분리
        for (int i = 0; i < len[cur]; i++) {
            ball b = pool[cur][i];
            int n = cnt[b.r][b.c];
            if (n == 1) add(nxt, b.r, b.c, b.m, b.s, b.d);
            else if (n > 1) {
                cnt[b.r][b.c] = 0; //한 번만 처리
                int m = sm[b.r][b.c] / 5, s = ss[b.r][b.c] / n;
                if (m <= 0) continue;
                int d = 1;
                if (ev[b.r][b.c] == 0 || ev[b.r][b.c] == n) d = 0;
                for (; d < 8; d += 2) add(nxt, b.r, b.c, m, s, d);
            }
        }
        cur = nxt;
    }
    int res = 0;
    for (int i = 0; i < len[cur]; i++) res += pool[cur][i].m;
    printf("%d\n", res);
    return 0;
}
