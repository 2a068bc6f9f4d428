// Replace the `throw` with your own code, or write corn_maze.py instead.
// Run `python check.pyz` as often as you like. Its page has hints.

// The fewest steps from S to E, or -1 if there is no route.
function shortestWalk(maze) {
  throw new Error("not written yet");
}
