class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& g) {
        int n = g.size();
        if (g.back().back() == 1) return -1;
        deque<array<int, 3>> q;
        q.push_back({0, 0, 1});
        g[0][0] = 1;
        while (!q.empty()) {
            auto p = q.front();
            q.pop_front();
            if (p[0] == n - 1 && p[1] == n - 1) return p[2];
            for (int k = 0; k < 9; k++) {
                int r = p[0] + k / 3 - 1, c = p[1] + k % 3 - 1;
                if (r < 0 || c < 0 || r >= n || c >= n || g[r][c]) continue;
                g[r][c] = 1;
                q.push_back({r, c, p[2] + 1});
            }
        }
        return -1;
    }
};
