#include<iostream>
#include<vector>

#define endl "\n"
#define MAX 55
using namespace std;

struct FIREBALL
{
	int x;
	int y;
	int Mass;
	int Speed;
	int Dir;
};

int N, M, K;
vector<FIREBALL> Board[MAX][MAX];
vector<FIREBALL> Balls;

int dx[] = { -1, -1, 0, 1, 1, 1, 0, -1 };
int dy[] = { 0, 1, 1, 1, 0, -1, -1, -1 };

void Input()
{
	cin >> N >> M >> K;
	for (int i = 0; i < M; i++)
	{
		int r, c, m, s, d;
		cin >> r >> c >> m >> s >> d;
		Balls.push_back({ r, c, m, s, d });
	}
}

int Wrap(int v)
{
	if (v > N) v -= N;
	if (v < 1) v += N;
	return v;
}

void MoveAll()
{
	for (int i = 1; i <= N; i++) for (int j = 1; j <= N; j++) Board[i][j].clear();

	for (int i = 0; i < Balls.size(); i++)
	{
		int Len = Balls[i].Speed % N;
		int d = Balls[i].Dir;
		Balls[i].x = Wrap(Balls[i].x + dx[d] * Len);
		Balls[i].y = Wrap(Balls[i].y + dy[d] * Len);
		Board[Balls[i].x][Balls[i].y].push_back(Balls[i]);
	}
}

void Combine()
{
	vector<FIREBALL> Temp;
	for (int i = 1; i <= N; i++)
	{
		for (int j = 1; j <= N; j++)
		{
			int Cnt = Board[i][j].size();
			if (Cnt == 0) continue;
			if (Cnt == 1)
			{
				Temp.push_back(Board[i][j][0]);
				continue;
			}

			int MassSum = 0, SpeedSum = 0;
			bool Same = true;
			for (int k = 0; k < Cnt; k++)
			{
				MassSum += Board[i][j][k].Mass;
				SpeedSum += Board[i][j][k].Speed;
				if (Board[i][j][k].Dir % 2 != Board[i][j][0].Dir % 2) Same = false;
			}
			int m = MassSum / 5;
			int s = SpeedSum / Cnt;
			if (m == 0) continue;
			// 모두 홀수 or 모두 짝수
			if (Same == true) for (int k = 0; k <= 6; k += 2) Temp.push_back({ i, j, m, s, k });
			else for (int k = 1; k <= 7; k += 2) Temp.push_back({ i, j, m, s, k });
		}
	}
	Balls = Temp;
}

int main(void)
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	Input();
	for (int i = 0; i < K; i++)
	{
		MoveAll();
		Combine();
	}
	int Answer = 0;
	for (int i = 0; i < Balls.size(); i++) Answer += Balls[i].Mass;
	cout << Answer << endl;
	return 0;
}
