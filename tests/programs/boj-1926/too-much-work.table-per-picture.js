const [[n, m], ...board] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((l) => l.trim().split(" ").map(Number));

function measure(r, c) {
  const stack = [[r, c]];
  const visited = Array.from({ length: n }, () => Array(m).fill(false));
  let area = 0;
  while (stack.length > 0) {
    const [y, x] = stack.pop();
    if (y < 0 || y >= n || x < 0 || x >= m || board[y][x] === 0) continue;
    if (visited[y][x]) continue;
    visited[y][x] = true;
    board[y][x] = 0;
    area += 1;
    stack.push([y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]);
  }
  return area;
}

let count = 0;
let best = 0;
for (let r = 0; r < n; r++) {
  for (let c = 0; c < m; c++) {
    if (board[r][c] === 0) continue;
    count += 1;
    best = Math.max(best, measure(r, c));
  }
}
console.log(`${count}\n${best}`);
