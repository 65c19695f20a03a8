class Cell {
    constructor(row, col, length) {
        this.row = row;
        this.col = col;
        this.length = length;
    }
}

var shortestPathBinaryMatrix = function (grid) {
    const n = grid.length;
    if (grid[0][0] !== 0) return -1;

    const offsets = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
    const visited = Array.from(grid, () => new Array(n).fill(false));
    const cells = [new Cell(0, 0, 1)];
    visited[0][0] = true;

    for (let front = 0; front < cells.length; front++) {
        const cell = cells[front];
        if (cell.row === n - 1 && cell.col === n - 1) {
            return cell.length;
        }
        for (const [dr, dc] of offsets) {
            const r = cell.row + dr;
            const c = cell.col + dc;
            if (grid[r]?.[c] === 0 && !visited[r][c]) {
                visited[r][c] = true;
                cells.push(new Cell(r, c, cell.length + 1));
            }
        }
    }
    return -1;
};
