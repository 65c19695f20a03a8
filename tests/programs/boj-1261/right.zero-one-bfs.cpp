#include <bits/stdc++.h>
using namespace std;

int dr[] = {0, 1, 0, -1};
int dc[] = {1, 0, -1, 0};

int main() {
    int w, h;
    cin >> w >> h;
    vector<string> room(h);
    for (auto& s : room) cin >> s;
    vector<vector<int>> dist(h, vector<int>(w, 1e9));
    deque<pair<int, int>> dq = {{0, 0}};
    dist[0][0] = 0;
    while (!dq.empty()) {
        auto [r, c] = dq.front();
        dq.pop_front();
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nc < 0 || nr >= h || nc >= w) continue;
            int wall = room[nr][nc] - '0';
            if (dist[r][c] + wall >= dist[nr][nc]) continue;
            dist[nr][nc] = dist[r][c] + wall;
            if (wall) dq.push_back({nr, nc});
            else dq.push_front({nr, nc});
        }
    }
    cout << dist[h - 1][w - 1];
}
