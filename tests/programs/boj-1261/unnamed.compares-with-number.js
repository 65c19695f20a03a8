const [size, ...maze] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [M, N] = size.split(" ").map(Number);
const visited = Array.from({ length: N }, () => new Array(M).fill(false));
const deque = [[0, 0, 0]];
visited[0][0] = true;

while (deque.length) {
  const [y, x, walls] = deque.shift();
  if (y === N - 1 && x === M - 1) {
    console.log(walls);
    break;
  }
  for (const [ny, nx] of [[y, x + 1], [y + 1, x], [y, x - 1], [y - 1, x]]) {
    if (ny < 0 || nx < 0 || ny >= N || nx >= M || visited[ny][nx]) continue;
    visited[ny][nx] = true;
    if (maze[ny][nx] === 0) deque.unshift([ny, nx, walls]);
    else deque.push([ny, nx, walls + 1]);
  }
}
