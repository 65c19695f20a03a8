const parse = maze => maze.split`\n`.map(row => [...row]);

function pathFinder(maze){
  maze = parse(maze);
  n = maze.length;
  let todo = [[0, 0]];
  while (todo.length) {
    let [i, j] = todo.pop();
    if (!maze[i] || maze[i][j] != '.') continue;
    maze[i][j] = 'o';
    todo.push([i - 1, j], [i, j - 1], [i + 1, j], [i, j + 1]);
  }
  return maze[n - 1][n - 1] == 'o';
}

console.log(pathFinder(`.W\n..`), pathFinder(`.W\nW.`));
