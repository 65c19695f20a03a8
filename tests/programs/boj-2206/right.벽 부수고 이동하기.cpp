#include <bits/stdc++.h>
using namespace std;
#define FOR(i, n) for (int i = 0; i < (n); i++)
string s[1000];
int dist[1000][1000][2];
int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    int n, m; cin >> n >> m;
    FOR(i, n) cin >> s[i];
    queue<tuple<int, int, int>> q;
    q.emplace(0, 0, 0); dist[0][0][0] = 1;
    while (q.size()) {
        auto [x, y, b] = q.front(); q.pop();
        if (x == n - 1 && y == m - 1) { cout << dist[x][y][b]; exit(0); }
        FOR(d, 4) {
            int nx = x + "0121"[d] - '1', ny = y + "1210"[d] - '1';
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            int nb = b + (s[nx][ny] == '1');  // 벽이면 하나 부순다
            if (nb == 2 || dist[nx][ny][nb]) continue;
            dist[nx][ny][nb] = dist[x][y][b] + 1;
            q.emplace(nx, ny, nb);
        }
    }
    cout << -1;
}
