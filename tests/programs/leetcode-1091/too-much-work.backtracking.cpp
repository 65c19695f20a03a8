class Solution {
    int best = INT_MAX;
    void go(vector<vector<int>>& g, int r, int c, int len) {
        int n = g.size();
        if (r < 0 || c < 0 || r >= n || c >= n || g[r][c]) return;
        if (r == n - 1 && c == n - 1) { best = min(best, len); return; }
        g[r][c] = 1;
        for (int a = -1; a <= 1; a++)
            for (int b = -1; b <= 1; b++) go(g, r + a, c + b, len + 1);
        g[r][c] = 0;
    }
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        go(grid, 0, 0, 1);
        return best == INT_MAX ? -1 : best;
    }
};
