// J and every F move one cell a minute; # stops both. J cannot enter a cell that
// burns in the same minute. Prints the minute J steps off the grid, or IMPOSSIBLE.
#include <bits/stdc++.h>
using namespace std;

const int INF = 1e9;
int R, C;
vector<string> g;

vector<vector<int>> spread(char from, const vector<vector<int>>& deadline) {
    vector<vector<int>> t(R, vector<int>(C, INF));
    queue<pair<int, int>> q;
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++)
            if (g[i][j] == from) t[i][j] = 0, q.push({i, j});
    int d[] = {0, 1, 0, -1, 0};
    for (; !q.empty(); q.pop()) {
        auto [r, c] = q.front();
        for (int k = 0; k < 4; k++) {
            int y = r + d[k], x = c + d[k + 1];
            if (y < 0 || x < 0 || y >= R || x >= C || g[y][x] == '#') continue;
            if (t[y][x] != INF || t[r][c] + 1 >= deadline[y][x]) continue;
            t[y][x] = t[r][c] + 1;
            q.push({y, x});
        }
    }
    return t;
}

int main() {
    cin >> R >> C;
    g.resize(R);
    for (auto& s : g) cin >> s;
    auto t = spread('J', spread('F', vector<vector<int>>(R, vector<int>(C, INF))));
    int best = INF;
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++)
            if (i == 0 || j == 0 || i == R - 1 || j == C - 1) best = min(best, t[i][j] + 1);
    if (best == INF) cout << "IMPOSSIBLE\n";
    else cout << best << "\n";
}
