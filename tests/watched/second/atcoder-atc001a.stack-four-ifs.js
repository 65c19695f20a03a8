function main(input) {
  const lines = input.trim().split('\n');
  const [h, w] = lines[0].split(' ').map(Number);
  const map = lines.slice(1);
  const seen = map.map(() => new Array(w).fill(false));
  const sy = map.findIndex((line) => line.includes('s'));
  const sx = map[sy].indexOf('s');

  const stack = [[sx, sy]];
  while (stack.length > 0) {
    const [x, y] = stack.pop();
    if (map[y][x] === '#' || seen[y][x]) continue;
    seen[y][x] = true;
    if (map[y][x] === 'g') {
      console.log('Yes');
      return;
    }
    if (x > 0) stack.push([x - 1, y]);
    if (x < w - 1) stack.push([x + 1, y]);
    if (y > 0) stack.push([x, y - 1]);
    if (y < h - 1) stack.push([x, y + 1]);
  }
  console.log('No');
}

main(require('fs').readFileSync('/dev/stdin', 'utf8'));
