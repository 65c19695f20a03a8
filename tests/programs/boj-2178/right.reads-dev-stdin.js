const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [N, M] = input.shift().split(" ").map(Number);
const dist = Array.from({ length: N }, () => Array(M).fill(0));
const queue = [[0, 0]];
dist[0][0] = 1;
while (queue.length) {
  const [y, x] = queue.shift();
  [[0, 1], [0, -1], [1, 0], [-1, 0]].forEach(([dy, dx]) => {
    const ny = y + dy, nx = x + dx;
    if (input[ny]?.[nx] === "1" && !dist[ny][nx]) {
      dist[ny][nx] = dist[y][x] + 1;
      queue.push([ny, nx]);
    }
  });
}
console.log(dist[N - 1][M - 1]);
