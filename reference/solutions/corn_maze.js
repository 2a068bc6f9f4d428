// The fewest steps from S to E, or -1 if there is no route.
function shortestWalk(maze) {
  const startRow = maze.findIndex((row) => row.includes("S"));
  const start = [startRow, maze[startRow].indexOf("S")];
  const steps = maze.map(() => []); // every square seen so far, with its number
  steps[start[0]][start[1]] = 0;
  const queue = [start];
  while (queue.length > 0) {
    const [row, column] = queue.shift();
    if (maze[row][column] === "E") return steps[row][column];
    for (const [r, c] of [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]]) {
      const isOnMap = r >= 0 && r < maze.length && c >= 0 && c < maze[0].length;
      if (isOnMap && maze[r][c] !== "#" && steps[r][c] === undefined) {
        steps[r][c] = steps[row][column] + 1;
        queue.push([r, c]);
      }
    }
  }
  return -1;
}
