#include <cstdio>
#include <stack>
static char town[503][503];
int main() {
    int H, W;
    if (scanf("%d%d", &H, &W) != 2) return 1;
    std::stack<char*> todo;
    for (int i = 1; i <= H; i++) {
        scanf("%s", town[i] + 1);
        for (int j = 1; j <= W; j++)
            if (town[i][j] == 's') todo.push(&town[i][j]);
    }
    while (!todo.empty()) {
        char* p = todo.top();
        todo.pop();
        if (*p == 'g') return puts("Yes"), 0;
        if (*p == '#' || *p == 0) continue;
        *p = '#';
        todo.push(p + 1); todo.push(p - 1); todo.push(p + 503); todo.push(p - 503);
    }
    puts("No");
}
