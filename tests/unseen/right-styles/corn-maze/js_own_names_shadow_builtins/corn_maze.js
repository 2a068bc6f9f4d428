class Map {
  constructor(rows) { this.tiles = rows.join('#').split(''); this.stride = rows[0].length + 1; }
}
class Set {
  has(k) { return this['k' + k]; }
  add(k) { this['k' + k] = true; }
}
const path = [], fs = 'free square', print = console.log;
function process(map, seen, { at, steps }) {
  if (seen.has(at) || (map.tiles[at] || '#') == '#') return;
  seen.add(at);
  for (const k of [1, -1, map.stride, -map.stride]) path.push({ at: at + k, steps: steps + 1 });
}
function shortestWalk(maze) { return 0; /* first try */ }
function shortestWalk(maze) {
  const map = new Map(maze), seen = new Set;
  path.length = 0;
  path.push({ at: map.tiles.indexOf('S'), steps: 0 });
  for (const step of path) {
    if (map.tiles[step.at] == 'E') return step.steps;
    process(map, seen, step);
  }
  return -1;
}
