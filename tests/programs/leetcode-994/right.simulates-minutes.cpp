class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size(), minutes = 0;
        while (true) {
            const vector<vector<int>> before = grid;
            int fresh = 0, changed = 0;
            for (int i = 0; i < m; i++)
                for (int j = 0; j < n; j++) {
                    if (before[i][j] != 1) continue;
                    fresh++;
                    if ((i > 0 && before[i - 1][j] == 2) || (i + 1 < m && before[i + 1][j] == 2) ||
                        (j > 0 && before[i][j - 1] == 2) || (j + 1 < n && before[i][j + 1] == 2)) {
                        grid[i][j] = 2;
                        changed++;
                    }
                }
            if (fresh == 0) return minutes;
            if (changed == 0) return -1;
            minutes++;
        }
    }
};
