class Solution {
    vector<int> parent;

    int find(int x) {
        while (parent[x] != x) x = parent[x] = parent[parent[x]];
        return x;
    }

    bool unite(int a, int b) {
        a = find(a), b = find(b);
        parent[a] = b;
        return a != b;
    }

public:
    int numIslands(vector<vector<char>>& grid) {
        int m = grid.size(), n = grid[0].size(), count = 0;
        parent.resize(m * n);
        iota(parent.begin(), parent.end(), 0);
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) {
                if (grid[i][j] != '1') continue;
                count++;
                if (i && grid[i - 1][j] == '1') count -= unite(i * n + j, (i - 1) * n + j);
                if (j && grid[i][j - 1] == '1') count -= unite(i * n + j, i * n + j - 1);
            }
        return count;
    }
};
