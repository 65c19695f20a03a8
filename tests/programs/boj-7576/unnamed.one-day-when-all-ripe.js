const [size, ...box] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((l) => l.split(" ").map(Number));
const q = [];
for (let i = 0; i < size[1]; i++) for (let j = 0; j < size[0]; j++) if (box[i][j] === 1) q.push([i, j, 0]);
let days = 1;
for (const [i, j, d] of q) {
  days = Math.max(days, d);
  for (const [a, b] of [[i - 1, j], [i + 1, j], [i, j - 1], [i, j + 1]]) {
    if (box[a]?.[b] !== 0) continue;
    box[a][b] = 1;
    q.push([a, b, d + 1]);
  }
}
console.log(box.some((row) => row.includes(0)) ? -1 : days);
