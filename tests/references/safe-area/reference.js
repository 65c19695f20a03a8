// Water at some level covers every cell of that height or less; it may cover nothing.
// Prints the most dry regions (four neighbours) at any level.
const [[n], ...h] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((l) => l.trim().split(/\s+/).map(Number));

let best = 1;
for (const level of new Set(h.flat())) {
  const dry = h.map((row) => row.map((v) => v > level));
  let count = 0;
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      if (!dry[i][j]) continue;
      count++;
      const stack = [[i, j]];
      while (stack.length) {
        const [r, c] = stack.pop();
        if (!dry[r]?.[c]) continue;
        dry[r][c] = false;
        stack.push([r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]);
      }
    }
  }
  best = Math.max(best, count);
}
console.log(best);
