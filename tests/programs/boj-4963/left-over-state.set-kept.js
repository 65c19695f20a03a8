const tokens = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
let p = 0;
const out = [];
const seen = new Set();

while (true) {
  const w = tokens[p++], h = tokens[p++];
  if (w === 0 && h === 0) break;
  const map = [];
  for (let i = 0; i < h; i++, p += w) map.push(tokens.slice(p, p + w));
  let islands = 0;
  for (let i = 0; i < h; i++) {
    for (let j = 0; j < w; j++) {
      if (!map[i][j] || seen.has(`${i},${j}`)) continue;
      islands++;
      seen.add(`${i},${j}`);
      const queue = [[i, j]];
      for (const [y, x] of queue) {
        for (let a = y - 1; a <= y + 1; a++) {
          for (let b = x - 1; b <= x + 1; b++) {
            if (map[a]?.[b] && !seen.has(`${a},${b}`)) {
              seen.add(`${a},${b}`);
              queue.push([a, b]);
            }
          }
        }
      }
    }
  }
  out.push(islands);
}
console.log(out.join("\n"));
