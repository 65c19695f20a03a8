#include <cstdio>

int n, m, a[1002][1002], d[1002][1002];
int qy[100005], qx[100005], head, tail;
int dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            scanf("%d", &a[i][j]);
            if (a[i][j] == 2) {
                d[i][j] = 1;
                qy[tail] = i, qx[tail++] = j;
            }
        }
    while (head < tail) {
        int y = qy[head], x = qx[head++];
        for (int k = 0; k < 4; k++) {
            int ny = y + dy[k], nx = x + dx[k];
            if (a[ny][nx] == 0 || d[ny][nx]) continue;
            d[ny][nx] = d[y][x] + 1;
            qy[tail] = ny, qx[tail++] = nx;
        }
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) printf("%d ", a[i][j] ? d[i][j] - 1 : 0);
        puts("");
    }
}
