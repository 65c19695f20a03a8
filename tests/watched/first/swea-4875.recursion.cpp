#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n;
vector<string> maze;
bool found;
int dx[] = {0, 0, -1, 1};
int dy[] = {-1, 1, 0, 0};

void dfs(int x, int y) {
    if (maze[y][x] == '3') {
        found = true;
        return;
    }
    maze[y][x] = '1';
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i];
        int ny = y + dy[i];
        if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
        if (maze[ny][nx] != '1') dfs(nx, ny);
    }
}

int main() {
    int T;
    cin >> T;
    for (int tc = 1; tc <= T; tc++) {
        cin >> n;
        maze.assign(n, "");
        int sx = 0, sy = 0;
        for (int i = 0; i < n; i++) {
            cin >> maze[i];
            if (maze[i].find('2') != string::npos) {
                sy = i;
                sx = maze[i].find('2');
            }
        }
        found = false;
        dfs(sx, sy);
        cout << "#" << tc << " " << found << endl;
    }
    return 0;
}
