#include <bits/stdc++.h>
#define rep(i,n) for(int i=0;i<(n);i++)
#define X first
#define Y second
using namespace std;
int n, q;
int a[70][70], b[70][70];
bool vis[70][70];
int dx[4] = {1,0,-1,0};
int dy[4] = {0,1,0,-1};
bool OOB(int x, int y){ return x<0 || x>=n || y<0 || y>=n; }

int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> n >> q;
  n = 1<<n;
  rep(i,n) rep(j,n) cin >> a[i][j];
  while(q--){
    int l; cin >> l;
    int z = 1<<l;
    // a -> b 회전, b -> a 녹이기
    rep(i,n) rep(j,n){
      int x = i%z, y = j%z;
      b[i-x+y][j-y+z-1-x] = a[i][j];
    }
    rep(i,n) rep(j,n){
      int c = 0;
      rep(dir,4){
        int nx = i+dx[dir], ny = j+dy[dir];
        if(OOB(nx,ny)) continue;
        if(b[nx][ny] > 0) c++;
      }
      a[i][j] = b[i][j];
      if(c < 3) a[i][j]--; // 음수는 얼음 없는 칸
    }
  }
  int tot = 0, mx = 0;
  rep(i,n) rep(j,n) if(a[i][j] > 0) tot += a[i][j];
  rep(i,n) rep(j,n){
    if(vis[i][j] || a[i][j] <= 0) continue;
    queue<pair<int,int>> Q;
    Q.push({i,j}); vis[i][j] = 1;
    int area = 0;
    while(!Q.empty()){
      auto cur = Q.front(); Q.pop();
      area++;
      rep(dir,4){
        int nx = cur.X+dx[dir], ny = cur.Y+dy[dir];
        if(OOB(nx,ny) || vis[nx][ny] || a[nx][ny] <= 0) continue;
        vis[nx][ny] = 1;
        Q.push({nx,ny});
      }
    }
    mx = max(mx, area);
  }
  cout << tot << '\n' << mx;
}
