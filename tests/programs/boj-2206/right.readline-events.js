const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });
const lines = [];
rl.on("line", (line) => lines.push(line)).on("close", () => {
  const [n, m] = lines[0].split(" ").map((s) => +s);
  const dist = [new Int32Array(n * m), new Int32Array(n * m)];
  dist[0][0] = 1;
  const q = [[0, 0, 0]];
  let answer = -1;
  for (let head = 0; head < q.length; head++) {
    const [r, c, used] = q[head];
    if (r === n - 1 && c === m - 1) {
      answer = dist[used][r * m + c];
      break;
    }
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (y < 0 || x < 0 || y >= n || x >= m) continue;
      const u = used + Number(lines[y + 1][x]);
      if (u > 1 || dist[u][y * m + x]) continue;
      dist[u][y * m + x] = dist[used][r * m + c] + 1;
      q.push([y, x, u]);
    }
  }
  console.log(answer);
  process.exit();
});
