export const MOVES = Object.freeze([
  { dx: 0, dy: -1 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 0 },
]);

function* neighbours(maze, { x, y }) {
  for (const { dx, dy } of MOVES) {
    const tile = maze[y + dy]?.[x + dx];
    if (tile && tile !== "#") yield { x: x + dx, y: y + dy };
  }
}

/**
 * @param {string[]} maze
 * @returns {number} fewest steps, or -1
 */
export function shortestWalk(maze) {
  const y = maze.findIndex((row) => row.includes("S"));
  const queue = [{ x: maze[y].indexOf("S"), y, steps: 0 }];
  const done = new Set();
  while (queue.length) {
    const { steps, ...square } = queue.shift();
    const key = JSON.stringify(square);
    if (done.has(key)) continue;
    done.add(key);
    if (maze[square.y][square.x] === "E") return steps;
    for (const next of neighbours(maze, square)) queue.push({ ...next, steps: steps + 1 });
  }
  return -1;
}

export default shortestWalk;
