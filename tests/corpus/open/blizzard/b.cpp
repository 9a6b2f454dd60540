#include <bits/stdc++.h>
#define X first
#define Y second
using namespace std;

int n, m, ans;
int A[51][51], id[51][51];
int dx[] = {0, -1, 1, 0, 0}, dy[] = {0, 0, 0, -1, 1};

vector<pair<int,int>> runs(vector<int>& v){ // {번호, 개수}
    vector<pair<int,int>> r;
    for(int e : v){
        if(r.size() && r.back().X == e) r.back().Y++;
        else r.push_back({e, 1});
    }
    return r;
}

int main(){
    ios_base::sync_with_stdio(0); cin.tie(0);
    cin >> n >> m;
    for(int i = 1; i <= n; i++) for(int j = 1; j <= n; j++) cin >> A[i][j];

    // 바깥 테두리부터 번호
    int k = n * n - 1;
    for(int lo = 1, hi = n; lo < hi; lo++, hi--){
        for(int j = lo; j < hi; j++) id[lo][j] = --k;
        for(int i = lo; i < hi; i++) id[i][hi] = --k;
        for(int j = hi; j > lo; j--) id[hi][j] = --k;
        for(int i = hi; i > lo; i--) id[i][lo] = --k;
    }
    int c = (n + 1) / 2;
    vector<int> v(n * n - 1);
    for(int i = 1; i <= n; i++) for(int j = 1; j <= n; j++)
        if(i != c || j != c) v[id[i][j]] = A[i][j];

    while(m--){
        int d, s; cin >> d >> s;
        for(int i = 1; i <= s; i++){
            int t = id[c + dx[d] * i][c + dy[d] * i];
            if(t < (int)v.size()) v[t] = 0;
        }
        v.erase(remove(v.begin(), v.end(), 0), v.end());

        while(1){
            vector<int> w;
            for(auto [num, len] : runs(v)){
                if(len < 4) w.insert(w.end(), len, num);
                else ans += num * len;
            }
            if(w.size() == v.size()) break;
            v = w;
        }

        auto g = runs(v);
        v.clear();
        for(auto& p : g){
            v.push_back(p.Y);
            v.push_back(p.X);
        }
        if((int)v.size() > n * n - 1) v.resize(n * n - 1);
    }
    cout << ans << "\n";
}
