#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define rep(i,n) for(int i=0;i<(n);i++)

int dy[8]={0,-1,-1,-1,0,1,1,1}, dx[8]={-1,-1,0,1,1,1,0,-1};
ll a[16][8], b[16][8]; // 칸 번호 = y*4+x
int go[16][8], sm[16];

int main(){
	int m,s,p; scanf("%d %d",&m,&s);
	rep(i,m){
		int y,x,d; scanf("%d %d %d",&y,&x,&d);
		a[(y-1)*4+x-1][d-1]++;
	}
	{ int y,x; scanf("%d %d",&y,&x); p=(y-1)*4+x-1; }
	rep(i,16) rep(d,8){
		int y=i/4+dy[d], x=i%4+dx[d];
		go[i][d]=(y<0||y>3||x<0||x>3)?-1:y*4+x;
	}
	int o[4]={2,0,6,4};
	while(s--){
		memset(b,0,sizeof b);
		ll c[16]={};
		rep(i,16) rep(d,8){
			int e=d,k=0;
			while(k<8&&(go[i][e]<0||go[i][e]==p||sm[go[i][e]])) e=(e+7)%8,k++;
			int to=k==8?i:go[i][e];
			b[to][e]+=a[i][d];
			c[to]+=a[i][d];
		}
		ll mx=-1; int q[3];
		for(int i:o){
			int u=go[p][i]; if(u<0) continue;
			for(int j:o){
				int v=go[u][j]; if(v<0) continue;
				for(int k:o){
					int w=go[v][k]; if(w<0) continue;
					ll t=c[u]+c[v]+(w==u?0:c[w]);
					if(t>mx) mx=t,q[0]=u,q[1]=v,q[2]=w;
				}
			}
		}
		rep(i,16) if(sm[i]) sm[i]--;
		for(int u:q) if(c[u]){
			sm[u]=2;
			rep(d,8) b[u][d]=0;
		}
		p=q[2];
		rep(i,16) rep(d,8) a[i][d]+=b[i][d];
	}
	ll ans=0;
	rep(i,16) rep(d,8) ans+=a[i][d];
	printf("%lld\n",ans);
}
