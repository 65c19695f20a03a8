/**
 * @param {number[][]} grid
 * @return {number}
 */
var shortestPathBinaryMatrix = function(grid) {
    const last = grid.length - 1;
    let level = grid[0][0] === 0 ? [[0, 0]] : [];
    grid[0][0] = 1;
    for (let length = 1; level.length > 0; length++) {
        if (level.some(([r, c]) => r === last && c === last)) return length;
        const next = [];
        for (const [r, c] of level)
            for (let y = Math.max(0, r - 1); y <= Math.min(last, r + 1); y++)
                for (let x = Math.max(0, c - 1); x <= Math.min(last, c + 1); x++)
                    if (grid[y][x] === 0) {
                        grid[y][x] = 1;
                        next.push([y, x]);
                    }
        level = next;
    }
    return -1;
};
