#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
typedef long long ll;

struct Cell { bool cloud; int water; bool wet; };
struct P { int x, y; };
typedef vector<vector<Cell>> Grid; // g[x][y] (열, 행)

const P dir[8] = {{-1,0},{-1,-1},{0,-1},{1,-1},{1,0},{1,1},{0,1},{-1,1}};
int n, m;

bool oob(int x, int y) { return x < 0 || x >= n || y < 0 || y >= n; }
int md(int v) { return (v % n + n) % n; }

Grid drift(const Grid& g, P v, int s) {
  Grid t = g;
  rep(x,n) rep(y,n) t[x][y].cloud = t[x][y].wet = false;
  rep(x,n) rep(y,n) if (g[x][y].cloud) {
    Cell& c = t[md(x + v.x * s)][md(y + v.y * s)];
    c.wet = true;
    c.water++;
  }
  return t;
}

void magic(Grid& g) {
  rep(x,n) rep(y,n) {
    if (!g[x][y].wet) continue;
    for (int a : {-1, 1}) for (int b : {-1, 1})
      if (!oob(x + a, y + b) && g[x + a][y + b].water) g[x][y].water++;
  }
}

void gen(Grid& g) {
  for (auto& col : g) for (auto& c : col)
    if (!c.wet && c.water >= 2) c.cloud = true, c.water -= 2;
}

int main() {
  cin.tie(0)->sync_with_stdio(0);
  cin >> n >> m;
  Grid g(n, vector<Cell>(n, {false, 0, false}));
  rep(y,n) rep(x,n) cin >> g[x][y].water;
  rep(x,2) rep(k,2) g[x][n - 1 - k].cloud = true;
  rep(t,m) {
    int d, s; cin >> d >> s;
    g = drift(g, dir[d - 1], s);
    magic(g);
    gen(g);
  }
  ll ret = 0;
  rep(x,n) rep(y,n) ret += g[x][y].water;
  cout << ret << '\n';
}
