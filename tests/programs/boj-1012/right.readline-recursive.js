const rl = require("readline").createInterface({ input: process.stdin });
const lines = [];
const dirs = [[-1, 0], [1, 0], [0, -1], [0, 1]];

function dfs(field, y, x) {
  field[y][x] = 0;
  for (const [dy, dx] of dirs) {
    if (field[y + dy] && field[y + dy][x + dx] === 1) dfs(field, y + dy, x + dx);
  }
}

rl.on("line", (line) => lines.push(line.trim())).on("close", () => {
  let at = 0;
  let T = Number(lines[at++]);
  while (T--) {
    const [M, N, K] = lines[at++].split(" ").map(Number);
    const field = Array.from({ length: N }, () => Array(M).fill(0));
    for (let i = 0; i < K; i++) {
      const [x, y] = lines[at++].split(" ").map(Number);
      field[y][x] = 1;
    }
    let worms = 0;
    for (let y = 0; y < N; y++) {
      for (let x = 0; x < M; x++) {
        if (field[y][x] === 1) {
          dfs(field, y, x);
          worms++;
        }
      }
    }
    console.log(worms);
  }
});
