#include <cstdio>
#include <cstring>
#include <deque>
#include <iostream>
using namespace std;
char maze[102][102];
int main(int argc, char** argv) {
    freopen("input.txt", "r", stdin);
    int T; cin >> T;
    for (int test_case = 1; test_case <= T; ++test_case) {
        int n, ans = 0; cin >> n;
        memset(maze, '1', sizeof maze);
        struct P { int r, c, d; };
        deque<P> q;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                cin >> maze[r][c];
                if (maze[r][c] == '2') q.push_back({r, c, 0});
            }
        while (!q.empty()) {
            P p = q.front(); q.pop_front();
            char& here = maze[p.r][p.c];
            if (here == '3') { ans = p.d - 1; break; }
            if (here == '1') continue;
            here = '1';
            for (int s : {-1, 1}) {
                q.push_back({p.r + s, p.c, p.d + 1});
                q.push_back({p.r, p.c + s, p.d + 1});
            }
        }
        cout << "#" << test_case << " " << ans << endl;
    }
}
