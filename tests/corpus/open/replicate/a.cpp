#include <iostream>
#include <vector>
#include <cstring>
#define endl "\n"
#define MAX 5
using namespace std;

struct FISH
{
    int x;
    int y;
    int Dir;
};

int M, S, Max_Eat;
int Smell[MAX][MAX];
int Route[3], Temp_Route[3];
vector<FISH> MAP[MAX][MAX], C_MAP[MAX][MAX];
pair<int, int> Shark;

int fdx[] = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };
int fdy[] = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };
int sdx[] = { -1, 0, 1, 0 };
int sdy[] = { 0, -1, 0, 1 };

void Input()
{
    cin >> M >> S;
    for (int i = 0; i < M; i++)
    {
        int x, y, d; cin >> x >> y >> d;
        MAP[x][y].push_back({ x, y, d });
    }
    cin >> Shark.first >> Shark.second;
}

void Copy_MAP(vector<FISH> A[][MAX], vector<FISH> B[][MAX])
{
    for (int i = 1; i <= 4; i++) for (int j = 1; j <= 4; j++) A[i][j] = B[i][j];
}

int Change_Dir(int d)
{
    if (d == 1) return 8;
    return d - 1;
}

void Move_Fish()
{
    vector<FISH> T[MAX][MAX];
    for (int i = 1; i <= 4; i++)
    {
        for (int j = 1; j <= 4; j++)
        {
            for (int k = 0; k < MAP[i][j].size(); k++)
            {
                int d = MAP[i][j][k].Dir;
                bool Flag = false;
                for (int l = 0; l < 8; l++)
                {
                    int nx = i + fdx[d];
                    int ny = j + fdy[d];
                    if (nx >= 1 && ny >= 1 && nx <= 4 && ny <= 4)
                    {
                        if ((nx != Shark.first || ny != Shark.second) && Smell[nx][ny] == 0)
                        {
                            T[nx][ny].push_back({ nx, ny, d });
                            Flag = true;
                            break;
                        }
                    }
                    d = Change_Dir(d);
                }
                if (Flag == false) T[i][j].push_back({ i, j, d });
            }
        }
    }
    Copy_MAP(MAP, T);
}

int Simulate()
{
    bool Visit[MAX][MAX] = { false, };
    int x = Shark.first, y = Shark.second, Eat = 0;
    for (int i = 0; i < 3; i++)
    {
        x += sdx[Temp_Route[i]];
        y += sdy[Temp_Route[i]];
        if (x < 1 || y < 1 || x > 4 || y > 4) return -1;
        if (Visit[x][y] == false)
        {
            Visit[x][y] = true;
            Eat += MAP[x][y].size();
        }
    }
    return Eat;
}

void Find_Route(int Cnt)
{
    if (Cnt == 3)
    {
        int Eat = Simulate();
        if (Eat > Max_Eat)
        {
            Max_Eat = Eat;
            memcpy(Route, Temp_Route, sizeof(Route));
        }
        return;
    }
    for (int i = 0; i < 4; i++)
    {
        Temp_Route[Cnt] = i;
        Find_Route(Cnt + 1);
    }
}

void Move_Shark(int Time)
{
    Max_Eat = -1;
    Find_Route(0);
    for (int i = 0; i < 3; i++)
    {
        int x = Shark.first + sdx[Route[i]];
        int y = Shark.second + sdy[Route[i]];
        if (MAP[x][y].size() != 0)
        {
            MAP[x][y].clear();
            Smell[x][y] = Time;
        }
        Shark = make_pair(x, y);
    }
}

void Remove_Smell(int Time)
{
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++)
            if (Time - Smell[i][j] == 2) Smell[i][j] = 0;
}

int main(void)
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    //freopen("Input.txt", "r", stdin);
    Input();
    for (int t = 1; t <= S; t++)
    {
        Copy_MAP(C_MAP, MAP);
        Move_Fish();
        Move_Shark(t);
        Remove_Smell(t);
        for (int i = 1; i <= 4; i++)
            for (int j = 1; j <= 4; j++)
                for (auto f : C_MAP[i][j]) MAP[i][j].push_back(f);
    }
    int Answer = 0;
    for (int i = 1; i <= 4; i++) for (int j = 1; j <= 4; j++) Answer += MAP[i][j].size();
    cout << Answer << endl;
    return 0;
}
