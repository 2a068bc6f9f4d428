function shortestWalk(maze) {
  const best = maze.map((row) => Array(row.length).fill(Infinity));
  let answer = Infinity;

  function explore(r, c, steps) {
    if (r < 0 || r >= maze.length || c < 0 || c >= maze[0].length) return;
    if (maze[r][c] === "#") return;
    // been here at least as quickly before
    if (steps >= best[r][c]) return;
    best[r][c] = steps;
    if (maze[r][c] === "E") {
      answer = steps;
      return;
    }
    explore(r + 1, c, steps + 1);
    explore(r - 1, c, steps + 1);
    explore(r, c + 1, steps + 1);
    explore(r, c - 1, steps + 1);
  }

  maze.forEach((row, r) => {
    if (row.includes("S")) explore(r, row.indexOf("S"), 0);
  });
  return answer === Infinity ? -1 : answer;
}
