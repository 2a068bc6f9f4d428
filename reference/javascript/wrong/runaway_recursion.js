function stepsFrom(maze, row, col) {
  if (row < 0 || col < 0 || row >= maze.length || col >= maze[0].length) return Infinity;
  if (maze[row][col] == "#") return Infinity;
  if (maze[row][col] == "E") return 0;
  let up = stepsFrom(maze, row - 1, col);
  let down = stepsFrom(maze, row + 1, col);
  let left = stepsFrom(maze, row, col - 1);
  let right = stepsFrom(maze, row, col + 1);
  return 1 + Math.min(up, down, left, right);
}

function shortestWalk(maze) {
  let row = 0;
  while (!maze[row].includes("S")) row++;
  let total = stepsFrom(maze, row, maze[row].indexOf("S"));
  return total == Infinity ? -1 : total;
}
