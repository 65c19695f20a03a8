const readline = require("readline");

(async () => {
  const town = [];
  for await (const line of readline.createInterface({ input: process.stdin })) town.push([...line]);
  town.shift();
  const stack = town.flatMap((row, y) => (row.includes("s") ? [[y, row.indexOf("s")]] : []));
  while (stack.length) {
    const [y, x] = stack.pop();
    const here = town[y]?.[x] ?? "#";
    if (here === "g") return console.log("Yes");
    if (here === "#") continue;
    town[y][x] = "#";
    stack.push([y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]);
  }
  console.log("No");
})();
