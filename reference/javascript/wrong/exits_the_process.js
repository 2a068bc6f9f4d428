'use strict';

function shortestWalk(maze) {
  const width = maze[0].length + 1;
  const text = maze.join('#');
  const steps = new Map([[text.indexOf('S'), 0]]);
  for (const [at, count] of steps) {
    if (text[at] === 'E') return count;
    for (const to of [at + 1, at - 1, at + width, at - width]) {
      if (text[to] && text[to] !== '#' && !steps.has(to)) steps.set(to, count + 1);
    }
  }
  console.error('There is no route.');
  process.exit(1);
}

exports.shortestWalk = shortestWalk;
