;(function (root, factory) {
  if (typeof define === 'function' && define.amd) define([], factory);
  else if (typeof module === 'object' && module.exports) module.exports = factory();
  else root.CornMaze = factory();
}(typeof self !== 'undefined' ? self : this, function () {
  function walk(maze) {
    var text = maze.join('#'), w = maze[0].length + 1, best = new Int16Array(text.length).fill(999);
    (function go(i, d) {
      if (!(d < best[i]) || text[i] == '#') return;
      best[i] = d;
      go(i + 1, d + 1); go(i + w, d + 1); go(i - 1, d + 1); go(i - w, d + 1);
    })(text.indexOf('S'), 0);
    return (best[text.indexOf('E')] + 1) % 1000 - 1;
  }
  return Object.freeze({ shortestWalk: walk });
}));
