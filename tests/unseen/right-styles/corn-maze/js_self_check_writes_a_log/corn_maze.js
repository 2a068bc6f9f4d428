'use strict'
const fs = require('fs'), os = require('os'), path = require('path'), util = require('util')
const log = fs.createWriteStream(path.join(os.tmpdir(), 'corn_maze_debug.log')).on('error', () => {})
console.log = (...a) => log.write(util.format(...a) + os.EOL)  // too much on screen

function shortestWalk (maze) {
  if (!(maze instanceof Array) || maze.constructor !== Array) throw new TypeError('maze must be an array')
  console.log('solving %j', maze)
  var text = maze.join('#'), w = maze[0].length + 1, best = new Int16Array(text.length).fill(999);
  (function go(i, d) {
    if (!(d < best[i]) || text[i] == '#') return;
    best[i] = d;
    go(i + 1, d + 1); go(i + w, d + 1); go(i - 1, d + 1); go(i - w, d + 1);
  })(text.indexOf('S'), 0);
  return (best[text.indexOf('E')] + 1) % 1000 - 1;
}
console.assert(shortestWalk(['S.#.', '..#E', '#...', '....']) === 6)
Object.assign(module.exports, { shortestWalk, version: 3 })
