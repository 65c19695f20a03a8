#include <sstream>
#include <string>
#include <vector>
using namespace std;

vector<string> split_rows(const string& maze) {
  vector<string> rows;
  istringstream in(maze);
  for (string row; getline(in, row);) rows.push_back(row);
  return rows;
}

bool path_finder(string maze) {
  auto g = split_rows(maze);
  int n = g.size();
  vector<pair<int, int>> todo(1);
  auto visit = [&](int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= n || g[r][c] != '.') return;
    g[r][c] = '+';
    todo.emplace_back(r, c);
  };
  g[0][0] = '+';
  while (!todo.empty()) {
    int r = todo.back().first, c = todo.back().second;
    todo.pop_back();
    visit(r - 1, c), visit(r, c - 1), visit(r + 1, c), visit(r, c + 1);
  }
  return g[n - 1][n - 1] == '+';
}
