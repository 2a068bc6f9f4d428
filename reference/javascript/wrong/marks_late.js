function shortestWalk(maze) {
  const H = maze.length, W = maze[0].length;
  const visited = Array.from({ length: H }, () => Array(W).fill(false));
  const start = maze.join("").indexOf("S");
  const queue = [[Math.floor(start / W), start % W, 0]];

  while (queue.length) {
    const [r, c, d] = queue.shift();
    if (maze[r][c] === "E") return d;
    visited[r][c] = true;
    for (const [a, b] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (a >= 0 && a < H && b >= 0 && b < W && maze[a][b] !== "#" && !visited[a][b]) {
        queue.push([a, b, d + 1]);
      }
    }
  }
  return -1;
}
