const assert = require("assert");

function shortestWalk(maze, verbose = true) {
  console.log("maze:\n" + maze.join("\n"));
  const row = maze.findIndex((line) => line.includes("S"));
  assert.ok(row >= 0, "the maze needs a start");
  const steps = new Map([[[row, maze[row].indexOf("S")].join(), 0]]);

  // a Map also visits the keys that are added while looping
  for (const [key, count] of steps) {
    const [r, c] = key.split(",").map(Number);
    if (verbose) console.log("at", { r, c }, "after", count);
    if (maze[r][c] === "E") {
      console.log("FOUND IT in %d", count);
      return count;
    }
    [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]].forEach((p) => {
      const tile = (maze[p[0]] || "")[p[1]];
      if (tile && tile !== "#" && !steps.has(p.join())) steps.set(p.join(), count + 1);
    });
  }
  console.error("no way through :(");
  return -1;
}

module.exports = shortestWalk;

if (require.main === module) {
  assert.strictEqual(shortestWalk(["S.#.", "..#E", "#...", "...."]), 6);
  assert.strictEqual(shortestWalk(["S#E"]), -1);
  console.log("all good");
  process.exit(0);
}
