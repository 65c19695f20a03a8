const fs = require("fs");
const file = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const [[M, N], ...box] = fs.readFileSync(file, "utf8").trim().split("\n").map((l) => l.split(" ").map(Number));

let green = 0, last = 0;
const queue = [];
box.forEach((row, i) => row.forEach((v, j) => {
  if (v === 1) queue.push({ i, j, day: 0 });
  if (v === 0) green++;
}));
for (const { i, j, day } of queue) {
  last = day;
  for (const [a, b] of [[i + 1, j], [i - 1, j], [i, j + 1], [i, j - 1]]) {
    if (a >= 0 && a < N && b >= 0 && b < M && box[a][b] === 0) {
      box[a][b] = 1;
      green--;
      queue.push({ i: a, j: b, day: day + 1 });
    }
  }
}
console.log(green ? -1 : last);
