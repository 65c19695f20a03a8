#include <cstring>
#include <iostream>
using namespace std;

int m, n, k;
bool field[51][51], seen[51][51];
const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

void dfs(int y, int x) {
    seen[y][x] = true;
    for (int i = 0; i < 4; i++) {
        int ny = y + dy[i], nx = x + dx[i];
        if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
        if (field[ny][nx] && !seen[ny][nx]) dfs(ny, nx);
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        memset(seen, 0, sizeof(seen));
        cin >> m >> n >> k;
        while (k--) {
            int x, y;
            cin >> x >> y;
            field[y][x] = true;
        }
        int ret = 0;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < m; x++)
                if (field[y][x] && !seen[y][x]) {
                    dfs(y, x);
                    ret++;
                }
        cout << ret << "\n";
    }
}
