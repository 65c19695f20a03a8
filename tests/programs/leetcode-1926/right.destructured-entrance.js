function nearestExit(maze, [row, col]) {
    const queue = [{ r: row, c: col, steps: 0 }];
    maze[row][col] = '+';
    while (queue.length) {
        const { r, c, steps } = queue.shift();
        for (const [dr, dc] of DIRS) {
            const cell = maze[r + dr]?.[c + dc];
            if (cell === undefined && steps > 0) return steps;
            if (cell !== '.') continue;
            maze[r + dr][c + dc] = '+';
            queue.push({ r: r + dr, c: c + dc, steps: steps + 1 });
        }
    }
    return -1;
}

const DIRS = [[1, 0], [-1, 0], [0, 1], [0, -1]];
nearestExit([['.', '.']], [0, 0]);
