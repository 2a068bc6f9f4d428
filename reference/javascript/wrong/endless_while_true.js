function shortestWalk(maze) {
  const grid = maze.map((row) => [...row]);
  const y0 = maze.findIndex((row) => row.includes("S"));
  let ring = [[y0, maze[y0].indexOf("S")]];
  let steps = 0;
  while (true) {
    if (!ring) return -1;
    steps += 1;
    const next = [];
    for (const [y, x] of ring) {
      for (const [b, a] of [[y - 1, x], [y, x - 1], [y + 1, x], [y, x + 1]]) {
        if (grid[b]?.[a] === "E") return steps;
        if (grid[b]?.[a] === ".") {
          grid[b][a] = steps;
          next.push([b, a]);
        }
      }
    }
    ring = next;
  }
}
