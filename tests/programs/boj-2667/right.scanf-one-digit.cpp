#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int n, a[27][27];
bool visited[27][27];
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};

int bfs(int x, int y) {
    queue<pair<int, int>> q;
    q.push({x, y});
    visited[x][y] = true;
    int cnt = 0;
    while (!q.empty()) {
        pair<int, int> cur = q.front();
        q.pop();
        cnt++;
        for (int d = 0; d < 4; d++) {
            int nx = cur.first + dx[d], ny = cur.second + dy[d];
            if (a[nx][ny] && !visited[nx][ny]) {
                visited[nx][ny] = true;
                q.push({nx, ny});
            }
        }
    }
    return cnt;
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) scanf("%1d", &a[i][j]);
    vector<int> v;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            if (a[i][j] && !visited[i][j]) v.push_back(bfs(i, j));
    sort(v.begin(), v.end());
    printf("%d\n", (int)v.size());
    for (int s : v) printf("%d\n", s);
}
