function solution(maps) {
  let best = Infinity;
  const walk = (r, c, count) => {
    if (!maps[r] || !maps[r][c]) return;
    if (r === maps.length - 1 && c === maps[0].length - 1) {
      best = Math.min(best, count);
      return;
    }
    maps[r][c] = 0;
    walk(r + 1, c, count + 1);
    walk(r, c + 1, count + 1);
    walk(r - 1, c, count + 1);
    walk(r, c - 1, count + 1);
    maps[r][c] = 1;
  };
  walk(0, 0, 1);
  return best === Infinity ? -1 : best;
}
