// Searches the text as it is: a newline is a wall, and a row is one line's length away.
function solve(text) {
  const line = text.split("\n")[0].length + 1;
  const moves = { W: -1, S: line, E: 1, N: -line };
  const routes = new Map([[text.indexOf("S"), ""]]);
  for (const [at, route] of routes) {
    for (const [name, step] of Object.entries(moves)) {
      if (text[at + step] === "E") return route + name;
      if (text[at + step] === "." && !routes.has(at + step)) routes.set(at + step, route + name);
    }
  }
  return null;
}
