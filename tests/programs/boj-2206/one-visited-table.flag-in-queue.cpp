#include <iostream>
#include <queue>
using namespace std;
struct State { int r, c, len; bool broke; };
char a[1000][1001];
bool vis[1000][1000];
int main() {
    int n, m, dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> a[i];
    queue<State> q;
    q.push({0, 0, 1, false});
    vis[0][0] = true;
    while (!q.empty()) {
        State s = q.front(); q.pop();
        if (s.r == n - 1 && s.c == m - 1) { cout << s.len; return 0; }
        for (int d = 0; d < 4; d++) {
            int r = s.r + dr[d], c = s.c + dc[d];
            if (r < 0 || c < 0 || r >= n || c >= m || vis[r][c]) continue;
            if (a[r][c] == '1' && s.broke) continue;
            vis[r][c] = true;
            q.push({r, c, s.len + 1, s.broke || a[r][c] == '1'});
        }
    }
    cout << -1;
}
