#include <queue>
#include <tuple>
#include <vector>
using namespace std;

int solution(vector<vector<int>> maps) {
    int n = maps.size();
    int m = maps[0].size();
    queue<tuple<int, int, int>> q;
    q.push({1, 0, 0});
    maps[0][0] = 0;

    while (!q.empty()) {
        auto [cnt, r, c] = q.front();
        q.pop();
        if (r == n - 1 && c == m - 1) return cnt;

        if (r + 1 < n && maps[r + 1][c] == 1) {
            maps[r + 1][c] = 0;
            q.push({cnt + 1, r + 1, c});
        }
        if (c + 1 < m && maps[r][c + 1] == 1) {
            maps[r][c + 1] = 0;
            q.push({cnt + 1, r, c + 1});
        }
        if (r - 1 >= 0 && maps[r - 1][c] == 1) {
            maps[r - 1][c] = 0;
            q.push({cnt + 1, r - 1, c});
        }
        if (c - 1 >= 0 && maps[r][c - 1] == 1) {
            maps[r][c - 1] = 0;
            q.push({cnt + 1, r, c - 1});
        }
    }
    return -1;
}
