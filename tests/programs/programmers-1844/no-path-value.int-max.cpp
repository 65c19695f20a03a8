#include <climits>
#include <queue>
#include <vector>
using namespace std;

int solution(vector<vector<int>> maps) {
    int n = maps.size(), m = maps[0].size(), d[] = {1, 0, -1, 0, 1};
    vector<vector<int>> best(n, vector<int>(m, INT_MAX));
    queue<int> q;
    best[0][0] = 1;
    for (q.push(0); !q.empty(); q.pop()) {
        int r = q.front() / m, c = q.front() % m;
        for (int i = 0; i < 4; i++) {
            int y = r + d[i], x = c + d[i + 1];
            if (y < 0 || x < 0 || y >= n || x >= m || !maps[y][x] || best[y][x] != INT_MAX) continue;
            best[y][x] = best[r][c] + 1;
            q.push(y * m + x);
        }
    }
    return best[n - 1][m - 1];
}
