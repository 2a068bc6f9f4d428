#!/usr/bin/env node
const { parseArgs } = require('node:util');
function shortestWalk(maze) {
  const s = maze.join('#'), w = maze[0].length + 1, far = new Map().set(s.indexOf('S'), 0);
  far.forEach((d, i) => {
    for (const j of [i - w, i + w, i - 1, i + 1]) if (/[.E]/.test(s.charAt(j)) && !far.has(j)) far.set(j, d + 1);
  });
  return far.get(s.indexOf('E')) ?? -1;
}
if (require.main !== module) {
  module.exports = { shortestWalk };
  return;
}
const { positionals } = parseArgs({ allowPositionals: true });
if (!positionals.length) console.log('usage: corn_maze.js ROW...');
else console.log(shortestWalk(positionals));
process.exit(0);
