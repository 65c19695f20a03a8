class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size(), fresh = 0, t = 0;
        queue<pair<int,int>> q;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) {
                if (grid[i][j] == 2) q.push({i, j});
                if (grid[i][j] == 1) fresh++;
            }
        int d[5] = {0, 1, 0, -1, 0};
        while (!q.empty() && fresh) {
            for (int k = 0; k < q.size(); k++) {
                auto [r, c] = q.front(); q.pop();
                for (int a = 0; a < 4; a++) {
                    int x = r + d[a], y = c + d[a+1];
                    if (x < 0 || y < 0 || x >= m || y >= n || grid[x][y] != 1) continue;
                    grid[x][y] = 2; fresh--;
                    q.push({x, y});
                }
            }
            t++;
        }
        return fresh ? -1 : t;
    }
};
