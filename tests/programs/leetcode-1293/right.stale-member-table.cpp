class Solution {
    bool seen[40][40][81] = {};
    queue<array<int, 4>> q;

    void offer(vector<vector<int>>& grid, int r, int c, int k, int steps) {
        if (r < 0 || c < 0 || r >= (int)grid.size() || c >= (int)grid[0].size()) return;
        k -= grid[r][c];
        if (k < 0 || seen[r][c][k]) return;
        seen[r][c][k] = true;
        q.push({r, c, k, steps});
    }

public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        offer(grid, 0, 0, min(k, 80), 0);
        for (; !q.empty(); q.pop()) {
            auto [r, c, left, steps] = q.front();
            if (r + 1 == (int)grid.size() && c + 1 == (int)grid[0].size()) return steps;
            offer(grid, r + 1, c, left, steps + 1);
            offer(grid, r - 1, c, left, steps + 1);
            offer(grid, r, c + 1, left, steps + 1);
            offer(grid, r, c - 1, left, steps + 1);
        }
        return -1;
    }
};
