#include <bits/stdc++.h>
using namespace std;
typedef tuple<int,int,int> ti; // 속력, 방향, 질량
const int dy[8]={-1,-1,0,1,1,1,0,-1}, dx[8]={0,1,1,1,0,-1,-1,-1};
vector<ti> a[50][50], tmp[50][50];
int n,m,k,ret;
int main(){
    ios_base::sync_with_stdio(0); cin.tie(0);
    cin>>n>>m>>k;
    while(m--){
        int y,x,w,s,d; cin>>y>>x>>w>>s>>d;
        y--; x--;
        a[y][x].push_back({s,d,w});
    }
    while(k--){
        for(int i=0;i<n;i++) for(int j=0;j<n;j++){
            for(auto [s,d,w]:a[i][j]){
                int ny=((i+dy[d]*s)%n+n)%n;
                int nx=((j+dx[d]*s)%n+n)%n;
                tmp[ny][nx].push_back({s,d,w});
            }
            a[i][j].clear();
        }
        for(int i=0;i<n;i++) for(int j=0;j<n;j++){
            int sz=tmp[i][j].size();
            if(sz<=1) a[i][j]=tmp[i][j];
            else{
                int sw=0,ss=0,bit=0;
                for(auto [s,d,w]:tmp[i][j]){
                    sw+=w; ss+=s;
                    bit|=1<<(d%2);
                }
                sw/=5; ss/=sz;
                if(sw) for(int t=0;t<4;t++) a[i][j].push_back({ss,t*2+(bit==3),sw});
            }
            tmp[i][j].clear();
        }
    }
    for(int i=0;i<n;i++)
        for(int j=0;j<n;j++)
            for(auto &f:a[i][j]) ret+=get<2>(f);
    cout<<ret<<'\n';
}
