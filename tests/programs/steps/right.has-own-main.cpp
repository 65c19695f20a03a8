#include <iostream>
#include <queue>
#include <vector>

int minMoves(const std::vector<std::vector<int>>& grid) {
    const int h = grid.size(), w = grid[0].size();
    const int step[] = {0, 1, 0, -1, 0};
    std::vector<int> dist(h * w, -1);
    std::queue<int> open;
    dist[0] = 0;
    for (open.push(0); !open.empty(); open.pop()) {
        int at = open.front();
        for (int i = 0; i < 4; ++i) {
            int r = at / w + step[i], c = at % w + step[i + 1];
            if (r < 0 || r >= h || c < 0 || c >= w) continue;
            if (grid[r][c] == 1 || dist[r * w + c] != -1) continue;
            dist[r * w + c] = dist[at] + 1;
            open.push(r * w + c);
        }
    }
    return dist.back();
}

int main() {
    std::vector<std::vector<int>> example = {{0, 0, 1}, {1, 0, 0}};
    std::cout << "moves: " << minMoves(example) << std::endl;
}
