#include <iostream>
#include <stack>
#include <vector>
using namespace std;

int main() {
    int w, h;
    while (cin >> w >> h && (w || h)) {
        vector<vector<int>> g(h, vector<int>(w));
        for (auto& row : g)
            for (int& v : row) cin >> v;
        int ans = 0;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) {
                if (!g[i][j]) continue;
                ans++;
                stack<pair<int, int>> st;
                st.push({i, j});
                g[i][j] = 0;
                while (!st.empty()) {
                    int y = st.top().first, x = st.top().second;
                    st.pop();
                    for (int dy = -1; dy <= 1; dy++)
                        for (int dx = -1; dx <= 1; dx++) {
                            if (dy == 0 && dx == 0) continue;
                            int ny = y + dy, nx = x + dx;
                            if (ny < 0 || ny >= h || nx < 0 || nx >= w || !g[ny][nx]) continue;
                            g[ny][nx] = 0;
                            st.push({ny, nx});
                        }
                }
            }
        cout << ans << endl;
    }
    return 0;
}
