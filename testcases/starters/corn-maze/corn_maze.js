// Replace the `throw` with your own code.
// Check it as often as you like.

// The fewest steps from S to E, or -1 if there is no route.
function shortestWalk(maze) {
  throw new Error("not written yet");
}
