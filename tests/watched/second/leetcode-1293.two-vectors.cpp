class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int rows = grid.size();
        int cols = grid[0].size();
        int dr[4] = {0, 0, 1, -1};
        int dc[4] = {1, -1, 0, 0};
        // the most removals left with which each cell was reached
        vector<vector<int>> most(rows, vector<int>(cols, -1));
        vector<array<int, 3>> level;
        level.push_back({0, 0, k});
        most[0][0] = k;

        for (int steps = 0; !level.empty(); steps++) {
            vector<array<int, 3>> nextLevel;
            for (auto& state : level) {
                if (state[0] == rows - 1 && state[1] == cols - 1) return steps;
                for (int i = 0; i < 4; i++) {
                    int r = state[0] + dr[i];
                    int c = state[1] + dc[i];
                    if (r < 0 || c < 0 || r >= rows || c >= cols) continue;
                    int left = state[2] - grid[r][c];
                    if (left > most[r][c]) {
                        most[r][c] = left;
                        nextLevel.push_back({r, c, left});
                    }
                }
            }
            level.swap(nextLevel);
        }
        return -1;
    }
};
