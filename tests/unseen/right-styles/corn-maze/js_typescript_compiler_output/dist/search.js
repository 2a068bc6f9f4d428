"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
function default_1(maze) {
    const y0 = maze.findIndex(r => r.includes('S'));
    const queue = [[y0, maze[y0].indexOf('S'), 0]], seen = {};
    while (queue.length) {
      const [y, x, d] = queue.shift(), c = (maze[y] || '')[x];
      if (c === 'E') return d;
      if (!c || c === '#' || seen[[y, x]]) continue;
      seen[[y, x]] = true;
      queue.push([y + 1, x, d + 1], [y - 1, x, d + 1], [y, x + 1, d + 1], [y, x - 1, d + 1]);
    }
    return -1;
}
exports.default = default_1;
