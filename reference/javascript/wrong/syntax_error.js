function shortestWalk(maze) {
  const row = maze.findIndex((line) => line.includes("S"));
  const queue = [[row, maze[row].indexOf("S"), 0]];
  const seen = new Set();
  while (queue.length > 0) {
    const [r, c, n] = queue.shift();
    if (!maze[r] || !maze[r][c] || maze[r][c] === "#") continue;
    if (seen.has(r * 100 + c) continue;
    seen.add(r * 100 + c);
    if (maze[r][c] === "E") return n;
    queue.push([r + 1, c, n + 1], [r - 1, c, n + 1], [r, c + 1, n + 1], [r, c - 1, n + 1]);
  }
  return -1;
}
