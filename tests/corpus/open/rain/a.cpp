#include <iostream>
#include <vector>
#include <cstring>
#define MAX 55
using namespace std;

int N, M;
int MAP[MAX][MAX];
bool Check[MAX][MAX];
vector<pair<int, int>> Cloud, Cmd;

int dx[] = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };
int dy[] = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };

void Input()
{
	cin >> N >> M;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++)
			cin >> MAP[i][j];
	for (int i = 0; i < M; i++)
	{
		int d, s; cin >> d >> s;
		Cmd.push_back(make_pair(d, s));
	}
}

void Move_Cloud(int d, int s)
{
	memset(Check, false, sizeof(Check));
	for (int i = 0; i < Cloud.size(); i++)
	{
		int nx = (Cloud[i].first + dx[d] * s + N * 50) % N;
		int ny = (Cloud[i].second + dy[d] * s + N * 50) % N;
		Cloud[i] = { nx, ny };
		Check[nx][ny] = true;
	}
}

void Rain()
{
	for (auto p : Cloud) MAP[p.first][p.second]++;
}

void Water_Copy()
{
	for (int i = 0; i < Cloud.size(); i++)
	{
		int x = Cloud[i].first;
		int y = Cloud[i].second;
		int Cnt = 0;
		for (int k = 2; k <= 8; k += 2)
		{
			int nx = x + dx[k];
			int ny = y + dy[k];
			if (nx < 0 || ny < 0 || nx >= N || ny >= N) continue;
			if (MAP[nx][ny] > 0) Cnt++;
		}
		MAP[x][y] += Cnt;
	}
}

void Make_Cloud()
{
	Cloud.clear();
	for (int i = 0; i < N; i++)
	{
		for (int j = 0; j < N; j++)
		{
			if (Check[i][j] == true) continue;
			if (MAP[i][j] >= 2)
			{
				MAP[i][j] -= 2;
				Cloud.push_back({ i, j });
			}
		}
	}
}

int main(void)
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	//freopen("Input.txt", "r", stdin);
	Input();
	Cloud = { {N - 2, 0}, {N - 2, 1}, {N - 1, 0}, {N - 1, 1} };
	for (int i = 0; i < M; i++)
	{
		Move_Cloud(Cmd[i].first, Cmd[i].second);
		Rain();
		Water_Copy();
		Make_Cloud();
	}
	int Answer = 0;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++)
			Answer += MAP[i][j];
	cout << Answer << endl;
	return 0;
}
