#include <iostream>
#include <queue>
using namespace std;
struct Tomato { int y, x, day; };
int box[1000][1000];
const int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, 1, 0, -1};
int main(void)
{
    int M, N, unripe = 0, ans = 0;
    queue<Tomato> Q;
    cin >> M >> N;
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++) {
            cin >> box[y][x];
            if (box[y][x] == 1) Q.push({y, x, 0});
            unripe += box[y][x] == 0;
        }
    cerr << "unripe = " << unripe << endl;
    while (!Q.empty()) {
        Tomato t = Q.front(); Q.pop();
        ans = t.day;
        for (int k = 0; k < 4; k++) {
            int y = t.y + dy[k], x = t.x + dx[k];
            if (y < 0 || y >= N || x < 0 || x >= M || box[y][x] != 0) continue;
            box[y][x] = 1;
            unripe--;
            Q.push({y, x, t.day + 1});
        }
    }
    cout << (unripe > 0 ? -1 : ans) << '\n';
    return 0;
}
