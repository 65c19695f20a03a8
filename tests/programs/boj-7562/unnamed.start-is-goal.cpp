#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int dist[301][301];
int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};

int main() {
    int t;
    cin >> t;
    while (t--) {
        int l, sx, sy, ex, ey;
        cin >> l >> sx >> sy >> ex >> ey;
        memset(dist, 0, sizeof(dist));
        dist[sx][sy] = 0;
        queue<pair<int, int>> q;
        q.push(make_pair(sx, sy));
        while (!q.empty()) {
            int x = q.front().first, y = q.front().second;
            q.pop();
            for (int i = 0; i < 8; i++) {
                int nx = x + dx[i], ny = y + dy[i];
                if (nx < 0 || nx >= l || ny < 0 || ny >= l || dist[nx][ny] != 0) continue;
                dist[nx][ny] = dist[x][y] + 1;
                q.push(make_pair(nx, ny));
            }
        }
        cout << dist[ex][ey] << '\n';
    }
}
