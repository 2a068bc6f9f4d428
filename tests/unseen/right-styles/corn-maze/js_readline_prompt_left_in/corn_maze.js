const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });
rl.question('Rows, with spaces between: ', line => {
  if (/S/.test(line) && /^[SE#. ]+$/.test(line)) console.log(shortestWalk(line.trim().split(' ')));
  rl.close();
});

function shortestWalk(maze) {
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
