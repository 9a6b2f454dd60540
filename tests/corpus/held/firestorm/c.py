import sys
sys.setrecursionlimit(10**4)

class Ice:
	def __init__(self, side, cells):
		self.side = side
		self.cells = cells	# 1차원으로 관리
		self.table = {}
		self.adj = []
		for p in range(side*side):
			r, c = p//side, p%side
			near = []
			if r > 0: near.append(p-side)
			if r < side-1: near.append(p+side)
			if c > 0: near.append(p-1)
			if c < side-1: near.append(p+1)
			self.adj.append(near)

	def source(self, level):
		# 회전 후 각 칸에 오는 원래 칸 번호
		if level not in self.table:
			k = 2**level
			src = []
			for r in range(self.side):
				for c in range(self.side):
					top, left = r//k*k, c//k*k
					src.append((top + k-1 - c%k)*self.side + left + r%k)
			self.table[level] = src
		return self.table[level]

	def storm(self, level):
		turned = [self.cells[p] for p in self.source(level)]
		for p in range(len(turned)):
			around = 0
			for t in self.adj[p]:
				if turned[t]: around += 1
			if around >= 3: self.cells[p] = turned[p]
			else: self.cells[p] = max(0, turned[p]-1)

	def find(self, x):
		while self.parent[x] != x:
			self.parent[x] = self.parent[self.parent[x]]
			x = self.parent[x]
		return x

	def largest(self):
		total = len(self.cells)
		self.parent = list(range(total))
		for p in range(total):
			for t in self.adj[p]:
				if self.cells[p] and self.cells[t]:
					a, b = self.find(p), self.find(t)
					self.parent[a] = b
		group = {}
		for p in range(total):
			if self.cells[p]:
				root = self.find(p)
				group[root] = group.get(root, 0) + 1
		return max(group.values()) if group else 0

def main():
	N, Q = map(int, sys.stdin.readline().split())
	A = []
	for _ in range(2**N):
		A += map(int, sys.stdin.readline().split())
	game = Ice(2**N, A)
	magic = [int(x) for x in sys.stdin.readline().split()]
	for i in range(Q):
		game.storm(magic[i])
	print(sum(game.cells))
	print(game.largest())

main()
