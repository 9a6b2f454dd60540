M,S=map(int,input().split())
di=[0,0,-1,-1,-1,0,1,1,1]
dj=[0,-1,-1,0,1,1,1,0,-1]
arr=[[[0]*9 for _ in range(6)] for _ in range(6)]
for _ in range(M):
    i,j,d=map(int,input().split())
    arr[i][j][d]+=1
si,sj=map(int,input().split())
# 테두리는 영원한 냄새로 막기
v=[[999]*6]+[[999]+[0]*4+[999] for _ in range(4)]+[[999]*6]
sd=(3,1,7,5)

for t in range(1,S+1):
    new=[[[0]*9 for _ in range(6)] for _ in range(6)]
    for i in range(1,5):
        for j in range(1,5):
            for d in range(1,9):
                if arr[i][j][d]==0: continue
                nd=d
                for _ in range(8):
                    ni,nj=i+di[nd],j+dj[nd]
                    if v[ni][nj]<t and (ni,nj)!=(si,sj):
                        new[ni][nj][nd]+=arr[i][j][d]
                        break
                    nd-=1
                    if nd==0: nd=8
                else:
                    new[i][j][d]+=arr[i][j][d]

    mx=-1
    for d1 in sd:
        i1,j1=si+di[d1],sj+dj[d1]
        if v[i1][j1]==999: continue
        for d2 in sd:
            i2,j2=i1+di[d2],j1+dj[d2]
            if v[i2][j2]==999: continue
            for d3 in sd:
                i3,j3=i2+di[d3],j2+dj[d3]
                if v[i3][j3]==999: continue
                sset={(i1,j1),(i2,j2),(i3,j3)}
                sm=0
                for i,j in sset:
                    sm+=sum(new[i][j])
                if sm>mx:
                    mx,mset,ei,ej=sm,sset,i3,j3
    si,sj=ei,ej
    for i,j in mset:
        if sum(new[i][j])>0:
            new[i][j]=[0]*9
            v[i][j]=t+2     # 이 턴까지 못 들어감
    # print(t,si,sj,mx)
    for i in range(1,5):
        for j in range(1,5):
            for d in range(1,9):
                arr[i][j][d]+=new[i][j][d]

print(sum(sum(map(sum,lst)) for lst in arr))
