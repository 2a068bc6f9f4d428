module.exports = {
  queue: null,
  reset(maze) { this.w = maze[0].length + 1; this.g = [...maze.join('#')]; this.queue = [[this.g.indexOf('S'), 0]]; },
  visit(i, d) {
    if (!this.g[i] || this.g[i] === '#') return;
    this.g[i] = '#';
    [1, -1, this.w, -this.w].forEach(function (k) { this.queue.push([i + k, d + 1]); }, this);
  },
  shortestWalk(maze) {
    for (this.reset(maze); this.queue.length;) {
      const [i, d] = this.queue.shift();
      if (this.g[i] === 'E') return d;
      this.visit(i, d);
    }
    return -1;
  },
};
