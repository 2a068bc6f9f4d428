const MAX_SQUARES = 400;
const MAX_QUEUE = 600000;

function shortestWalk(maze) {
  const row = maze.findIndex((line) => line.includes("S"));
  const queue = [{ r: row, c: maze[row].indexOf("S"), steps: 0, trail: Array(MAX_SQUARES).fill(0) }];
  for (let head = 0; head < queue.length; head++) {
    if (queue.length > MAX_QUEUE) throw new RangeError("queue is full");
    const { r, c, steps, trail } = queue[head];
    if (maze[r][c] === "E") return steps;
    for (const [a, b] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
      if ((maze[a]?.[b] ?? "#") === "#") continue;
      const copy = trail.slice();
      copy[r * 20 + c] = 1;
      queue.push({ r: a, c: b, steps: steps + 1, trail: copy });
    }
  }
  return -1;
}
