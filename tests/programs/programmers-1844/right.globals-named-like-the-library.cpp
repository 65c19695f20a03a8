#include <vector>
#include <queue>
using namespace std;

bool visit[101][101];
int map[101][101];

int solution(vector<vector<int> > maps) {
    int n = maps.size(), m = maps[0].size();
    queue<pair<int, int> > q;
    q.push({0, 0});
    visit[0][0] = true;
    map[0][0] = 1;
    while (!q.empty()) {
        int y = q.front().first, x = q.front().second;
        q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + "0121"[i] - '1', nx = x + "1210"[i] - '1';
            if (ny < 0 || nx < 0 || ny >= n || nx >= m || visit[ny][nx] || !maps[ny][nx]) continue;
            visit[ny][nx] = true;
            map[ny][nx] = map[y][x] + 1;
            q.push({ny, nx});
        }
    }
    return visit[n - 1][m - 1] ? map[n - 1][m - 1] : -1;
}
