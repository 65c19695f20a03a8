vector<pair<int, int>> findPath(vector<vector<string>>& grid, int row, int col) {
    int n = grid.size(), m = grid[0].size();
    vector<pair<int, int>> walk{{row, col}};
    set<pair<int, int>> been{{row, col}};
    int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
    while (!walk.empty()) {
        int r = walk.back().first, c = walk.back().second;
        if (grid[r][c] == "E") break;
        bool moved = false;
        for (int d = 0; d < 4 && !moved; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || x < 0 || y >= n || x >= m || grid[y][x] == "0") continue;
            moved = been.insert({y, x}).second;
            if (moved) walk.push_back({y, x});
        }
        if (!moved) walk.pop_back();
    }
    return walk;  // empty when there is no way out
}
