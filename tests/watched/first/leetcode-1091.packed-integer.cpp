class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0] == 1) return -1;

        vector<int> dist(n * n, -1);
        deque<int> dq;
        dq.push_back(0);
        dist[0] = 1;
        while (!dq.empty()) {
            int id = dq.front();
            dq.pop_front();
            int row = id / n;
            int col = id % n;
            for (int i = -1; i <= 1; i++) {
                for (int j = -1; j <= 1; j++) {
                    int r = row + i;
                    int c = col + j;
                    if (r < 0 || r >= n || c < 0 || c >= n) continue;
                    if (grid[r][c] == 1 || dist[r * n + c] != -1) continue;
                    dist[r * n + c] = dist[id] + 1;
                    dq.push_back(r * n + c);
                }
            }
        }
        return dist[n * n - 1];
    }
};
