#include <stdio.h>
char g[100][101];
int up[10000];
int root(int v) {
    while (up[v] != v) v = up[v] = up[up[v]];
    return v;
}
void join(int a, int b) { a = root(a); b = root(b); up[a] = b; }
int main() {
    int T, n;
    scanf("%d", &T);
    for (int tc = 1; tc <= T; tc++) {
        scanf("%d", &n);
        int s = 0, e = 0;
        for (int i = 0; i < n * n; i++) up[i] = i;
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < n; j++) {
                if (g[i][j] == '1') continue;
                if (g[i][j] == '2') s = i * n + j;
                if (g[i][j] == '3') e = i * n + j;
                if (i && g[i - 1][j] != '1') join(i * n + j, (i - 1) * n + j);
                if (j && g[i][j - 1] != '1') join(i * n + j, i * n + j - 1);
            }
        }
        printf("#%d %d\n", tc, root(s) == root(e));
    }
}
