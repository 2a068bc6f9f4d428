function shortestWalk(maze) {
  const grid = maze.map(function (row) { return row.split(""); });
  const queue = [];
  grid.forEach(function (row, y) {
    if (row.includes("S")) queue.push([y, row.indexOf("S"), 0]);
  });
  while (queue.length > 0) {
    const [y, x, steps] = queue.shift();
    for (const [dy, dx] of [[0, 1], [0, -1], [1, 0], [-1, 0]]) {
      const tile = grid[y + dy][x + dx];
      if (tile === "E") return steps + 1;
      if (tile === ".") {
        grid[y + dy][x + dx] = "v";
        queue.push([y + dy, x + dx, steps + 1]);
      }
    }
  }
  return -1;
}
