#include <cstdio>
int a[52][52], add[52][52];
int cr[2500], cc[2500], cn;
int mr[8]={0,-1,-1,-1,0,1,1,1}, mc[8]={-1,-1,0,1,1,1,0,-1};
int main(){
    int n,m,i,j,d,s;
    scanf("%d %d",&n,&m);
    for(i=1;i<=n;i++) for(j=1;j<=n;j++) scanf("%d",&a[i][j]);
    for(i=n-1;i<=n;i++) for(j=1;j<=2;j++){ cr[cn]=i; cc[cn++]=j; }
    while(m--){
        scanf("%d %d",&d,&s); d--;
        s%=n;
        for(i=1;i<=n;i++) for(j=1;j<=n;j++) add[i][j]=-1; // -1이면 비 안온 칸
        for(i=0;i<cn;i++){
            cr[i]+=mr[d]*s; cc[i]+=mc[d]*s;
            if(cr[i]<1) cr[i]+=n;
            if(cr[i]>n) cr[i]-=n;
            if(cc[i]<1) cc[i]+=n;
            if(cc[i]>n) cc[i]-=n;
            a[cr[i]][cc[i]]++;
        }
        for(i=0;i<cn;i++){
            int r=cr[i],c=cc[i],t=0;
            if(a[r-1][c-1]) t++;
            if(a[r-1][c+1]) t++;
            if(a[r+1][c-1]) t++;
            if(a[r+1][c+1]) t++;
            add[r][c]=t;
        }
        cn=0;
        for(i=1;i<=n;i++) for(j=1;j<=n;j++){
            if(add[i][j]>=0) a[i][j]+=add[i][j];
            else if(a[i][j]>=2){
                a[i][j]-=2;
                cr[cn]=i; cc[cn++]=j;
            }
        }
    }
    int ans=0;
    for(i=1;i<=n;i++) for(j=1;j<=n;j++) ans+=a[i][j];
    printf("%d",ans);
}
