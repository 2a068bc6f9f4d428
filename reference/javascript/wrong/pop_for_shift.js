function shortestWalk(maze) {
  const sr = maze.findIndex((row) => row.includes("S"));
  const sc = maze[sr].indexOf("S");
  const seen = new Set([sr + "," + sc]);
  const queue = [[sr, sc, 0]];
  while (queue.length > 0) {
    const [r, c, d] = queue.pop();
    if (maze[r][c] === "E") return d;
    for (const [nr, nc] of [[r + 1, c], [r, c - 1], [r - 1, c], [r, c + 1]]) {
      const tile = maze[nr]?.[nc];
      if (!tile || tile === "#" || seen.has(nr + "," + nc)) continue;
      seen.add(nr + "," + nc);
      queue.push([nr, nc, d + 1]);
    }
  }
  return -1;
}
