#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int nearestExit(vector<vector<char>>& maze, vector<int>& entrance) {
        int m = maze.size(), n = maze[0].size();
        vector<tuple<int, int, int>> order{{entrance[0], entrance[1], 0}};
        for (size_t i = 0; i < order.size(); i++) {
            auto [r, c, d] = order[i];
            if (r < 0 || c < 0 || r >= m || c >= n || maze[r][c] != '.') continue;
            if (d > 0 && (r == 0 || c == 0 || r == m - 1 || c == n - 1)) return d;
            maze[r][c] = '*';
            for (int s : {1, -1}) {
                order.emplace_back(r + s, c, d + 1);
                order.emplace_back(r, c + s, d + 1);
            }
        }
        return -1;
    }
};

int main() {
    vector<vector<char>> maze = {{'.', '.'}};
    vector<int> entrance = {0, 0};
    cout << Solution().nearestExit(maze, entrance) << "\n";
    return 0;
}
