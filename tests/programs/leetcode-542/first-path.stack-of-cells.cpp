class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int m = mat.size(), n = mat[0].size();
        vector<vector<int>> dist(m, vector<int>(n, INT_MAX));
        stack<pair<int, int>> todo;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                if (!mat[i][j]) dist[i][j] = 0, todo.push({i, j});
        const int d[5] = {-1, 0, 1, 0, -1};
        while (!todo.empty()) {
            auto [r, c] = todo.top();
            todo.pop();
            for (int k = 0; k < 4; k++) {
                int x = r + d[k], y = c + d[k + 1];
                if (x < 0 || y < 0 || x >= m || y >= n || dist[x][y] != INT_MAX) continue;
                dist[x][y] = dist[r][c] + 1;
                todo.push({x, y});
            }
        }
        return dist;
    }
};
