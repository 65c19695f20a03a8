#include<vector>
#include<queue>
using namespace std;

int visited[101][101];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int solution(vector<vector<int> > maps)
{
    int n = maps.size(), m = maps[0].size();
    queue<pair<int, int> > q;
    q.push(make_pair(0, 0));
    visited[0][0] = 1;
    while (!q.empty()) {
        pair<int, int> p = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int x = p.first + dx[i], y = p.second + dy[i];
            if (x >= 0 && x < n && y >= 0 && y < m && maps[x][y] && !visited[x][y]) {
                visited[x][y] = visited[p.first][p.second] + 1;
                q.push(make_pair(x, y));
            }
        }
    }
    return visited[n - 1][m - 1] ? visited[n - 1][m - 1] : -1;
}
