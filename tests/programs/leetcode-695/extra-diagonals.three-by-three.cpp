class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size(), ans = 0;
        function<int(int, int)> dfs = [&](int r, int c) {
            if (r < 0 || c < 0 || r >= m || c >= n || grid[r][c] == 0) return 0;
            grid[r][c] = 0;
            int area = 1;
            for (int dr = -1; dr <= 1; dr++)
                for (int dc = -1; dc <= 1; dc++)
                    if (dr != 0 || dc != 0) area += dfs(r + dr, c + dc);
            return area;
        };
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++) ans = max(ans, dfs(r, c));
        return ans;
    }
};
