const { describe, it } = require('node:test');
const assert = require('node:assert/strict');

describe('shortestWalk', () => {
  it('does the example', () => assert.equal(shortestWalk(['S.#.', '..#E', '#...', '....']), 6));
  it('gives up', () => assert.equal(shortestWalk(['S#E']), -1));
  it.todo('big field');
});

function shortestWalk(maze) {
  let g = maze.map(r => r.split(''));
  for (let t = 1, moved = true; moved; t++) {
    moved = false;
    g = g.map((r, y) => r.map((c, x) =>
      '.E'.includes(c) && [r[x - 1], r[x + 1], g[y - 1]?.[x], g[y + 1]?.[x]].includes('S') ? (moved = true, 'S') : c));
    if (!g.some(r => r.includes('E'))) return t;
  }
  return -1;
}
module.exports.shortestWalk = shortestWalk;
