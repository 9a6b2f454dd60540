#include <iostream>
using namespace std;

int N, ans;
int A[500][500];
int cy, cx;

void add(int y, int x, int v) {
	if (y < 0 || x < 0 || y >= N || x >= N) ans += v;
	else A[y][x] += v;
}

void wind(char dir) {
	if (dir == 'L') cx--;
	else if (dir == 'D') cy++;
	else if (dir == 'R') cx++;
	else cy--;

	int y = cy, x = cx;
	int s = A[y][x];
	int one = s * 0.01, two = s * 0.02, five = s * 0.05, seven = s * 0.07, ten = s * 0.1;
	int a = s - (one + two + seven + ten) * 2 - five;
	A[y][x] = 0;

	switch (dir) {
	case 'L': //왼쪽
		add(y - 1, x + 1, one); add(y + 1, x + 1, one);
		add(y - 2, x, two); add(y + 2, x, two);
		add(y - 1, x, seven); add(y + 1, x, seven);
		add(y - 1, x - 1, ten); add(y + 1, x - 1, ten);
		add(y, x - 2, five);
		add(y, x - 1, a);
		break;
	case 'D': //아래
		add(y - 1, x - 1, one); add(y - 1, x + 1, one);
		add(y, x - 2, two); add(y, x + 2, two);
		add(y, x - 1, seven); add(y, x + 1, seven);
		add(y + 1, x - 1, ten); add(y + 1, x + 1, ten);
		add(y + 2, x, five);
		add(y + 1, x, a);
		break;
	case 'R': //오른쪽
		add(y - 1, x - 1, one); add(y + 1, x - 1, one);
		add(y - 2, x, two); add(y + 2, x, two);
		add(y - 1, x, seven); add(y + 1, x, seven);
		add(y - 1, x + 1, ten); add(y + 1, x + 1, ten);
		add(y, x + 2, five);
		add(y, x + 1, a);
		break;
	case 'U': //위
		add(y + 1, x - 1, one); add(y + 1, x + 1, one);
		add(y, x - 2, two); add(y, x + 2, two);
		add(y, x - 1, seven); add(y, x + 1, seven);
		add(y - 1, x - 1, ten); add(y - 1, x + 1, ten);
		add(y - 2, x, five);
		add(y - 1, x, a);
		break;
	}
}

int main() {
	ios_base::sync_with_stdio(0); cin.tie(0);
	cin >> N;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < N; j++)
			cin >> A[i][j];

	cy = cx = N / 2;
	for (int k = 1; k < N; k += 2) {
		for (int i = 0; i < k; i++) wind('L');
		for (int i = 0; i < k; i++) wind('D');
		for (int i = 0; i <= k; i++) wind('R');
		for (int i = 0; i <= k; i++) wind('U');
	}
	//맨 윗줄
	for (int i = 0; i < N - 1; i++) wind('L');

	cout << ans;
	return 0;
}
