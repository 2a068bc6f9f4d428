const directions = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const seen = new Set();

function canEnter(maze, r, c) {
  return r in maze && ".E".includes(maze[r][c] ?? "#") && !seen.has(`${r}:${c}`);
}

function shortestWalk(maze) {
  const top = maze.findIndex((row) => row.includes("S"));
  const queue = [[top, maze[top].indexOf("S"), 0]];
  for (const [r, c, steps] of queue) {
    if (maze[r][c] === "E") return steps;
    for (const [dr, dc] of directions) {
      if (canEnter(maze, r + dr, c + dc)) {
        seen.add(`${r + dr}:${c + dc}`);
        queue.push([r + dr, c + dc, steps + 1]);
      }
    }
  }
  return -1;
}
