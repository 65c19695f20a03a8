#include <bits/stdc++.h>
using namespace std;
#define int long long
#define all(v) v.begin(), v.end()
const string NAME = "DURL";
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
signed main() {
    int n, m; cin >> n >> m;
    vector<string> g(n);
    vector<vector<int>> from(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < m; j++) if (g[i][j] == 'A') q.push({i, j}), from[i][j] = 4;
    }
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second; q.pop();
        if (g[x][y] == 'B') {
            string s;
            while (from[x][y] != 4) { int d = from[x][y]; s += NAME[d]; x -= dx[d]; y -= dy[d]; }
            reverse(all(s));
            cout << "YES\n" << s.size() << "\n" << s << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int a = x + dx[d], b = y + dy[d];
            if (a >= 0 && b >= 0 && a < n && b < m && g[a][b] != '#' && from[a][b] < 0) from[a][b] = d, q.push({a, b});
        }
    }
    cout << "NO\n";
}
