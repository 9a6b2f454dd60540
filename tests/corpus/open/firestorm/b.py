n,q=map(int,input().split())
n=1<<n
# 테두리를 0으로 둘러싼다
arr=[[0]*(n+2)]+[[0]+list(map(int,input().split()))+[0] for _ in range(n)]+[[0]*(n+2)]
lst=list(map(int,input().split()))

for l in lst:
    w=1<<l
    #[1] 부분격자 회전
    if l>0:
        old=[row[:] for row in arr]
        for si in range(1,n+1,w):
            for sj in range(1,n+1,w):
                for i in range(w):
                    for j in range(w):
                        arr[si+i][sj+j]=old[si+w-1-j][sj+i]
    #[2] 주변에 0이 2개 이상이면 감소
    new=[row[:] for row in arr]
    for i in range(1,n+1):
        for j in range(1,n+1):
            zero=0
            if arr[i-1][j]==0: zero+=1
            if arr[i+1][j]==0: zero+=1
            if arr[i][j-1]==0: zero+=1
            if arr[i][j+1]==0: zero+=1
            if zero>=2 and arr[i][j]>0:
                new[i][j]-=1
    arr=new

#[3] 덩어리
total=0; ans=0
seen=set()
for i in range(1,n+1):
    for j in range(1,n+1):
        total+=arr[i][j]
        if arr[i][j]==0 or (i,j) in seen: continue
        stk=[(i,j)]
        seen.add((i,j))
        cnt=1
        while stk:
            ci,cj=stk.pop()
            for ni,nj in ((ci-1,cj),(ci+1,cj),(ci,cj-1),(ci,cj+1)):
                if arr[ni][nj] and (ni,nj) not in seen:
                    seen.add((ni,nj)); stk.append((ni,nj))
                    cnt+=1
        if cnt>ans: ans=cnt
print(total,ans,sep='\n')
