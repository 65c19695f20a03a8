function solution(maps) {
    const n = maps.length;
    const m = maps[0].length;
    const dy = [-1, 0, 1, 0];
    const dx = [0, 1, 0, -1];
    const isInside = (y, x) => y >= 0 && y < n && x >= 0 && x < m;

    // 지나온 칸에는 거리를 음수로 기록
    const queue = [[0, 0]];
    maps[0][0] = -1;

    while (queue.length) {
        const [y, x] = queue.shift();
        for (let d = 0; d < 4; d++) {
            const ny = y + dy[d];
            const nx = x + dx[d];
            if (isInside(ny, nx) && maps[ny][nx] === 1) {
                maps[ny][nx] = maps[y][x] - 1;
                queue.push([ny, nx]);
            }
        }
    }

    const goal = maps[n - 1][m - 1];
    return goal < 0 ? -goal : -1;
}
