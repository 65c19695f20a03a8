int minSteps(vector<vector<int>>& grid) {
    const int INF = 1e9;
    int n = grid.size(), m = grid[0].size();
    vector<vector<int>> dp(n, vector<int>(m, INF));
    dp[0][0] = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (grid[i][j]) continue;
            if (i) dp[i][j] = min(dp[i][j], dp[i - 1][j] + 1);
            if (j) dp[i][j] = min(dp[i][j], dp[i][j - 1] + 1);
        }
    return dp[n - 1][m - 1] == INF ? -1 : dp[n - 1][m - 1];
}
