const input = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [n, m] = input[0].split(" ").map(Number);
const map = input.slice(1).map((l) => l.trim().split(" ").map(Number));
const dist = map.map((row) => row.map((v) => (v === 2 ? 0 : -1)));

const sr = map.findIndex((row) => row.includes(2));
let frontier = [[sr, map[sr].indexOf(2)]];
for (let step = 1; frontier.length; step++) {
  const next = [];
  for (const [r, c] of frontier) {
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (y < 0 || y >= n || x < 0 || x >= m) continue;
      if (dist[y][x] !== -1) continue;
      if (map[y][x] === 0) {
        dist[y][x] = 0;
        continue;
      }
      dist[y][x] = step;
      next.push([y, x]);
    }
  }
  frontier = next;
}
console.log(dist.map((row) => row.join(" ")).join("\n"));
