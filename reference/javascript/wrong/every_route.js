function shortestWalk(maze) {
  const grid = maze.map((row) => row.split(""));

  const walk = (r, c) => {
    const tile = grid[r] ? grid[r][c] : undefined;
    if (tile === undefined || tile === "#") return Infinity;
    if (tile === "E") return 0;
    grid[r][c] = "#";
    const rest = Math.min(walk(r, c + 1), walk(r + 1, c), walk(r, c - 1), walk(r - 1, c));
    grid[r][c] = tile;
    return rest + 1;
  };

  const r = maze.findIndex((row) => row.includes("S"));
  const steps = walk(r, maze[r].indexOf("S"));
  return steps < Infinity ? steps : -1;
}
