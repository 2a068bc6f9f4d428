const EventEmitter = require('events');
exports = { shortestWalk };  // is this how you export?

function shortestWalk(maze) {
  const clock = new EventEmitter().setMaxListeners(0), wet = Buffer.from(maze.join('#')), w = maze[0].length + 1;
  let answer = -1;
  const drip = i => clock.once('tick', t => {
    if (wet[i] === 0x45) answer = t;
    if (wet[i] > 0x23) { wet[i] = 0; [i + 1, i - 1, i + w, i - w].filter(j => wet[j] > 0x23).forEach(drip); }
  });
  drip(wet.indexOf('S'));
  for (let t = 0; clock.emit('tick', t); t++);
  return answer;
}
