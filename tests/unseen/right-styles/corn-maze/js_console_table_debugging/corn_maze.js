console.clear();
function shortestWalk(maze) {
  console.group('maze'); console.time('took'); console.count('call');
  console.table(maze);
  debugger;
  const answer = (() => {
    var text = maze.join('#'), w = maze[0].length + 1, best = new Int16Array(text.length).fill(999);
    (function go(i, d) {
      if (!(d < best[i]) || text[i] == '#') return;
      best[i] = d;
      go(i + 1, d + 1); go(i + w, d + 1); go(i - 1, d + 1); go(i - w, d + 1);
    })(text.indexOf('S'), 0);
    return (best[text.indexOf('E')] + 1) % 1000 - 1;
  })();
  process.stdout.write('\x1b[33manswer so far: ' + answer + '\x1b[0m');
  if (answer < 0) console.trace('no way through?');
  console.timeEnd('took'); console.groupEnd();
  return answer;
}
console.log(JSON.stringify({ result: shortestWalk(['S.E']) }));
process.on('exit', () => console.log('bye'));
