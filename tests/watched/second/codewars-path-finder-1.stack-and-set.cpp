#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <vector>
using namespace std;

bool path_finder(string maze) {
    vector<string> rows;
    stringstream ss(maze);
    string line;
    while (getline(ss, line)) {
        rows.push_back(line);
    }
    int n = rows.size();

    vector<pair<int, int>> dirs = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    set<pair<int, int>> visited;
    stack<pair<int, int>> st;
    st.push(make_pair(0, 0));
    while (!st.empty()) {
        pair<int, int> cur = st.top();
        st.pop();
        if (visited.count(cur)) continue;
        visited.insert(cur);
        if (cur.first == n - 1 && cur.second == n - 1) return true;
        for (auto d : dirs) {
            int r = cur.first + d.first;
            int c = cur.second + d.second;
            if (r >= 0 && r < n && c >= 0 && c < n && rows[r][c] != 'W') {
                st.push(make_pair(r, c));
            }
        }
    }
    return false;
}
