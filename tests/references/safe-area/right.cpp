#include <bits/stdc++.h>
using namespace std;

vector<int> up;
int root(int x) { return up[x] == x ? x : up[x] = root(up[x]); }

int main() {
    int n;
    cin >> n;
    map<int, vector<int>, greater<int>> byHeight;
    for (int i = 0, h; i < n * n; i++) {
        cin >> h;
        byHeight[h].push_back(i);
    }
    up.assign(n * n, -1);
    int regions = 0, best = 0, d[] = {0, 1, 0, -1, 0};
    for (auto& [height, cells] : byHeight) {
        for (int p : cells) {
            up[p] = p;
            regions++;
            for (int k = 0; k < 4; k++) {
                int r = p / n + d[k], c = p % n + d[k + 1];
                if (r < 0 || c < 0 || r >= n || c >= n || up[r * n + c] < 0) continue;
                int a = root(p), b = root(r * n + c);
                if (a != b) up[a] = b, regions--;
            }
        }
        best = max(best, regions);
    }
    cout << best << "\n";
}
