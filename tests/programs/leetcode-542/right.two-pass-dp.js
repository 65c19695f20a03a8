var updateMatrix = function(mat) {
    const m = mat.length, n = mat[0].length;
    const far = m + n;
    const dp = mat.map(row => row.map(v => (v === 0 ? 0 : far)));
    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            if (i > 0) dp[i][j] = Math.min(dp[i][j], dp[i - 1][j] + 1);
            if (j > 0) dp[i][j] = Math.min(dp[i][j], dp[i][j - 1] + 1);
        }
    }
    for (let i = m - 1; i >= 0; i--) {
        for (let j = n - 1; j >= 0; j--) {
            if (i < m - 1) dp[i][j] = Math.min(dp[i][j], dp[i + 1][j] + 1);
            if (j < n - 1) dp[i][j] = Math.min(dp[i][j], dp[i][j + 1] + 1);
        }
    }
    return dp;
};
