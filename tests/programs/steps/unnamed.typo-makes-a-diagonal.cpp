int dr[4] = {1, 0, -1, 0};
int dc[4] = {0, 1, 1, -1};

int walk(vector<vector<int>> grid) {
    int h = grid.size(), w = grid[0].size();
    queue<array<int, 3>> q;
    q.push({0, 0, 0});
    while (!q.empty()) {
        auto [r, c, d] = q.front();
        q.pop();
        if (r < 0 || c < 0 || r >= h || c >= w || grid[r][c]) continue;
        if (r == h - 1 && c == w - 1) return d;
        grid[r][c] = 1;
        for (int i = 0; i < 4; i++) q.push({r + dr[i], c + dc[i], d + 1});
    }
    return -1;
}
