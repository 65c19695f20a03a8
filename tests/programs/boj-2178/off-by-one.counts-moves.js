const [head, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = head.split(" ").map(Number);
const open = rows.map((row) => [...row].map((ch) => ch === "1"));
const q = [[0, 0, 0]];
for (const [r, c, d] of q) {
  if (!open[r] || !open[r][c]) continue;
  open[r][c] = false;
  if (r === n - 1 && c === m - 1) console.log(d);
  q.push([r + 1, c, d + 1], [r, c + 1, d + 1], [r - 1, c, d + 1], [r, c - 1, d + 1]);
}
