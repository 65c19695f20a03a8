#include <cstdio>
int a[102][102], d[102][102], qr[10005], qc[10005], head, tail;
void go(int r, int c, int v) {
    if (!a[r][c] || d[r][c]) return;
    d[r][c] = v;
    qr[tail] = r;
    qc[tail++] = c;
}
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%1d", &a[i][j]);
    go(1, 1, 1);
    for (; head < tail; head++) {
        int r = qr[head], c = qc[head], v = d[r][c] + 1;
        go(r + 1, c, v); go(r - 1, c, v); go(r, c + 1, v); go(r, c - 1, v);
    }
    printf("%d", d[n][m]);
}
