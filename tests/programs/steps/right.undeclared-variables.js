function minSteps(grid) {
  rows = grid.length
  cols = grid[0].length
  frontier = [[0, 0]]
  grid[0][0] = 1
  for (steps = 0; frontier.length; steps++) {
    next = []
    for ([r, c] of frontier) {
      if (r == rows - 1 && c == cols - 1) return steps
      for ([y, x] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
        if (grid[y] && grid[y][x] === 0) {
          grid[y][x] = 1
          next.push([y, x])
        }
      }
    }
    frontier = next
  }
  return -1
}

console.log(minSteps([[0, 1], [0, 0]])) // 2
