#include <bits/stdc++.h>
#define X first
#define Y second
using namespace std;

struct Wind { int dx, dy, per; };

int n;
long long res = 0;
vector<vector<int>> board; // board[x][y], x가 가로
vector<Wind> w[4];
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

bool OOB(int x, int y){
  return x < 0 || x >= n || y < 0 || y >= n;
}

void init(){
  w[0] = {{-2,0,5}, {-1,-1,10}, {-1,1,10}, {0,-1,7}, {0,1,7}, {0,-2,2}, {0,2,2}, {1,-1,1}, {1,1,1}};
  for(int d = 1; d < 4; d++)
    for(auto e : w[d-1]) w[d].push_back({e.dy, -e.dx, e.per});
}

void func(pair<int,int> cur, int dir){
  int origin = board[cur.X][cur.Y];
  vector<tuple<int,int,int>> v;
  for(auto& e : w[dir]){
    int val = origin * e.per / 100;
    v.push_back({cur.X + e.dx, cur.Y + e.dy, val});
    board[cur.X][cur.Y] -= val;
  }
  v.push_back({cur.X + dx[dir], cur.Y + dy[dir], board[cur.X][cur.Y]});
  // 지나간 칸은 다시 안 봄
  for(auto [x, y, val] : v){
    if(OOB(x, y)) res += val;
    else board[x][y] += val;
  }
}

int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> n;
  board.assign(n, vector<int>(n));
  for(int y = 0; y < n; y++)
    for(int x = 0; x < n; x++)
      cin >> board[x][y];
  init();
  pair<int,int> cur = {n/2, n/2};
  for(int t = 0; ; t++){
    int dir = t % 4;
    int dist = t / 2 + 1;
    while(dist--){
      cur.X += dx[dir];
      cur.Y += dy[dir];
      func(cur, dir);
      if(cur.X == 0 && cur.Y == 0){
        cout << res << '\n';
        return 0;
      }
    }
  }
}
