/**
 * @param {character[][]} maze
 * @param {number[]} entrance
 * @return {number}
 */
var nearestExit = function (maze, entrance) {
    const m = maze.length;
    const n = maze[0].length;
    const dirs = [[1, 0], [-1, 0], [0, 1], [0, -1]];
    const seen = new Set();
    const queue = [entrance];
    seen.add(`${entrance[0]},${entrance[1]}`);
    let steps = 0;

    while (queue.length > 0) {
        const size = queue.length;
        steps++;
        for (let i = 0; i < size; i++) {
            const [row, col] = queue.shift();
            for (const [dr, dc] of dirs) {
                const r = row + dr;
                const c = col + dc;
                if (r < 0 || r >= m || c < 0 || c >= n) continue;
                if (maze[r][c] === '+' || seen.has(`${r},${c}`)) continue;
                if (r === 0 || r === m - 1 || c === 0 || c === n - 1) return steps;
                seen.add(`${r},${c}`);
                queue.push([r, c]);
            }
        }
    }
    return -1;
};
