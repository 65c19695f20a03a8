#include <bits/stdc++.h>
using namespace std;

struct Pos {
    int x, y;
};

int N;
char board[105][105];
int dist[105][105];
const int dx[] = {-1, 1, 0, 0};
const int dy[] = {0, 0, -1, 1};

bool outOfRange(int x, int y) {
    return x < 0 || x >= N || y < 0 || y >= N;
}

int bfs(Pos goal) {
    memset(dist, -1, sizeof(dist));
    deque<Pos> dq;
    dq.push_back(goal);
    dist[goal.y][goal.x] = 0;
    while (!dq.empty()) {
        Pos p = dq.front();
        dq.pop_front();
        if (board[p.y][p.x] == '2') return dist[p.y][p.x] - 1;
        for (int i = 0; i < 4; i++) {
            Pos np = {p.x + dx[i], p.y + dy[i]};
            if (outOfRange(np.x, np.y)) continue;
            if (board[np.y][np.x] == '1' || dist[np.y][np.x] != -1) continue;
            dist[np.y][np.x] = dist[p.y][p.x] + 1;
            dq.push_back(np);
        }
    }
    return 0;
}

int main() {
    int T;
    scanf("%d", &T);
    for (int t = 1; t <= T; t++) {
        scanf("%d", &N);
        Pos goal = {0, 0};
        for (int y = 0; y < N; y++) {
            scanf("%s", board[y]);
            for (int x = 0; x < N; x++) {
                if (board[y][x] == '3') goal = {x, y};
            }
        }
        printf("#%d %d\n", t, bfs(goal));
    }
    return 0;
}
