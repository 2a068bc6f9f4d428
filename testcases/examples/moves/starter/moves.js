// Replace the `throw` with your own code, or write moves.py instead.

// A shortest route from S to E as a string over NESW, or null if there is none.
function solve(text) {
  throw new Error("not written yet");
}
