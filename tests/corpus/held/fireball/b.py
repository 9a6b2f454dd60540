from collections import defaultdict

DIR = {0:(-1,0), 1:(-1,1), 2:(0,1), 3:(1,1),
	4:(1,0), 5:(1,-1), 6:(0,-1), 7:(-1,-1)}

def move(balls):
	moved = defaultdict(list)
	for (y,x), lst in balls.items():
		for d,s,m in lst:
			ny = (y-1+DIR[d][0]*s)%n+1
			nx = (x-1+DIR[d][1]*s)%n+1
			moved[(ny,nx)].append((d,s,m))
	return moved

def same(lst):
	kinds = set(b[0]%2 for b in lst)
	return len(kinds)==1

def divide(balls):
	res = {}
	for pos in balls:
		lst = balls[pos]
		if len(lst)<2:
			res[pos] = lst
			continue
		mass = sum(b[2] for b in lst)//5
		speed = sum(b[1] for b in lst)//len(lst)
		if mass==0: continue	#소멸
		start = 0 if same(lst) else 1
		res[pos] = [(d,speed,mass) for d in range(start,8,2)]
	return res

n,m,k = map(int,input().split())
fire = defaultdict(list)
for i in range(m):
	r,c,w,s,d = map(int,input().split())
	fire[(r,c)].append((d,s,w))

while k>0:
	fire = move(fire)
	fire = divide(fire)
	#print(fire)
	k-=1

ans = 0
for v in fire.values():
	for b in v: ans += b[2]
print(ans)
