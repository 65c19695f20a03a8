/**
 * @param {character[][]} grid
 * @return {number}
 */
var numIslands = function(grid) {
    let count = 0;
    for (let i = 0; i < grid.length; i++) {
        for (let j = 0; j < grid[0].length; j++) {
            if (grid[i][j] === '1') {
                count++;
                explore(grid, i, j);
            }
        }
    }
    return count;
};

function explore(grid, i, j) {
    if (i < 0 || j < 0 || i >= grid.length || j >= grid.length) return;
    if (grid[i][j] !== '1') return;
    grid[i][j] = '#';
    explore(grid, i, j + 1);
    explore(grid, i + 1, j);
    explore(grid, i, j - 1);
    explore(grid, i - 1, j);
}
