#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;

int tomato[1001][1001];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int main() {
    int m, n;
    cin >> m >> n;
    queue<int> qx, qy;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> tomato[i][j];
            if (tomato[i][j] == 1) {
                qx.push(i);
                qy.push(j);
            }
        }
    }

    // 익은 날짜를 상자에 바로 적는다
    while (!qx.empty()) {
        int x = qx.front();
        int y = qy.front();
        qx.pop();
        qy.pop();
        for (int dir = 0; dir < 4; dir++) {
            int nx = x + dx[dir];
            int ny = y + dy[dir];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (tomato[nx][ny] != 0) continue;
            tomato[nx][ny] = tomato[x][y] + 1;
            qx.push(nx);
            qy.push(ny);
        }
    }

    int ans = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (tomato[i][j] == 0) {
                cout << -1;
                return 0;
            }
            ans = max(ans, tomato[i][j]);
        }
    }
    cout << ans - 1;
}
