#include <iostream>
using namespace std;
int n, m;
string a[100];
bool seen[100][100];
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
bool dfs(int r, int c, int len) {
    if (r == n - 1 && c == m - 1) { cout << len; return true; }
    seen[r][c] = true;
    for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (y >= 0 && x >= 0 && y < n && x < m && a[y][x] == '1' && !seen[y][x] && dfs(y, x, len + 1)) return true;
    }
    return false;
}
int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> a[i];
    dfs(0, 0, 1);
}
