#include <iostream>
#include <queue>
#include <string>
using namespace std;
struct Cell { unsigned char r, c, len; };
int main() {
    int n, m, d[] = {0, 1, 0, -1, 0};
    string g[100];
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> g[i];
    queue<Cell> q;
    for (q.push({0, 0, 1}); q.front().r != n - 1 || q.front().c != m - 1; q.pop()) {
        for (int k = 0; k < 4; k++) {
            Cell next = q.front();
            int r = next.r + d[k], c = next.c + d[k + 1];
            if (r < 0 || c < 0 || r >= n || c >= m || g[r][c] == '0') continue;
            g[r][c] = '0';
            next.r = r, next.c = c, next.len++;
            q.push(next);
        }
    }
    cout << (int)q.front().len << endl;
}
