var maxAreaOfIsland = function(grid) {
    let max = 0;
    for (let r = 0; r < grid.length; r++) {
        for (let c = 0; c < grid[r].length; c++) {
            if (grid[r][c] !== 1) continue;
            const cells = [[r, c]];
            for (let k = 0; k < cells.length; k++) {
                const [y, x] = cells[k];
                for (const [ny, nx] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
                    if (grid[ny]?.[nx] === 1) {
                        grid[ny][nx] = 0;
                        cells.push([ny, nx]);
                    }
                }
            }
            max = Math.max(max, cells.length);
        }
    }
    return max;
};
