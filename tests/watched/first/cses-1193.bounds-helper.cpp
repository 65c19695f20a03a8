#include <bits/stdc++.h>
using namespace std;

int n, m;
string grid[1005];
bool vis[1005][1005];
int came[1005][1005];
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};
string letters = "URDL";

bool inside(int x, int y) {
    return x >= 0 && x < n && y >= 0 && y < m;
}

int main() {
    cin >> n >> m;
    pair<int, int> a, b;
    for (int i = 0; i < n; i++) {
        cin >> grid[i];
        for (int j = 0; j < m; j++) {
            if (grid[i][j] == 'A') a = {i, j};
            if (grid[i][j] == 'B') b = {i, j};
        }
    }

    queue<pair<int, int>> q;
    q.push(a);
    vis[a.first][a.second] = true;
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d];
            int ny = y + dy[d];
            if (inside(nx, ny) && grid[nx][ny] != '#' && !vis[nx][ny]) {
                vis[nx][ny] = true;
                came[nx][ny] = d;
                q.push({nx, ny});
            }
        }
    }

    if (!vis[b.first][b.second]) {
        cout << "NO\n";
        return 0;
    }
    string path;
    while (b != a) {
        int d = came[b.first][b.second];
        path += letters[d];
        b.first -= dx[d];
        b.second -= dy[d];
    }
    reverse(path.begin(), path.end());
    cout << "YES\n" << path.size() << "\n" << path << "\n";
}
