int path_finder(const std::string& maze) {
  const int size = maze.size();
  const int line = std::count(maze.begin(), maze.end(), '\n') + 2;
  std::vector<int> moves(size, -1), order{0};
  moves[0] = 0;
  for (std::size_t i = 0; i < order.size(); ++i) {
    const int p = order[i];
    for (int q : {p - line, p - 1, p + 1, p + line}) {
      if (q < 0 || q >= size || maze[q] != '.' || moves[q] >= 0) continue;
      moves[q] = moves[p] + 1;
      order.push_back(q);
    }
  }
  return moves.back();
}
