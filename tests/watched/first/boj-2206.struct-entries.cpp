#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct State {
    int y, x, chance, dist;
};

int N, M;
string board[1000];
bool visited[1000][1000][2];
const int dy[4] = {1, -1, 0, 0};
const int dx[4] = {0, 0, 1, -1};

int bfs() {
    queue<State> q;
    q.push({0, 0, 1, 1});
    visited[0][0][1] = true;
    while (!q.empty()) {
        State cur = q.front();
        q.pop();
        if (cur.y == N - 1 && cur.x == M - 1) return cur.dist;
        for (int i = 0; i < 4; i++) {
            int ny = cur.y + dy[i];
            int nx = cur.x + dx[i];
            if (ny < 0 || nx < 0 || ny >= N || nx >= M) continue;
            int chance = cur.chance;
            if (board[ny][nx] == '1') chance--;
            if (chance < 0 || visited[ny][nx][chance]) continue;
            visited[ny][nx][chance] = true;
            q.push({ny, nx, chance, cur.dist + 1});
        }
    }
    return -1;
}

int main() {
    cin >> N >> M;
    for (int i = 0; i < N; i++) {
        cin >> board[i];
    }
    cout << bfs() << '\n';
    return 0;
}
