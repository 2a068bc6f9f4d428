function shortestWalk(maze) {
  let grid = maze.map((line) => [...line]);
  let row = maze.findIndex((line) => line.includes("S"));
  let queue = [{ r: row, c: maze[row].indexOf("S"), steps: 0 }];
  while (queue.length != 0) {
    let cur = queue.shift();
    // look at the neighbours
    for (let r = cur.r - 1; r <= cur.r + 1; r++) {
      for (let c = cur.c - 1; c <= cur.c + 1; c++) {
        if (r < 0 || r >= grid.length) continue;
        if (grid[r][c] == "E") return cur.steps + 1;
        if (grid[r][c] == ".") {
          grid[r][c] = "#";
          queue.push({ r: r, c: c, steps: cur.steps + 1 });
        }
      }
    }
  }
  return -1;
}
