#include <cstdio>

int n, m;
int a[102][102];
int qr[10005], qc[10005];
int dr[] = {0, 1, 0, -1};
int dc[] = {1, 0, -1, 0};

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            scanf("%1d", &a[i][j]);
        }
    }

    // 시작 칸은 2로 두고, 지나간 칸에는 거리를 덮어쓴다
    int head = 0, tail = 0;
    qr[tail] = 1;
    qc[tail++] = 1;
    a[1][1] = 2;
    while (head < tail) {
        int r = qr[head];
        int c = qc[head++];
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k];
            int nc = c + dc[k];
            if (a[nr][nc] == 1) {
                a[nr][nc] = a[r][c] + 1;
                qr[tail] = nr;
                qc[tail++] = nc;
            }
        }
    }
    printf("%d\n", a[n][m] - 1);
    return 0;
}
