Array.prototype.last = function () { return this[this.length - 1]; };
Object.prototype.pipe = function (f) { return f(this); };
Number.prototype.around = function (w) { return [this - 1, this + 1, this - w, this + w]; };
Set.prototype.addNew = function (v) { return this.size < this.add(v).size; };

function shortestWalk(maze) {
  const s = maze.join('#'), rings = [[s.indexOf('S')]], seen = new Set(rings[0]);
  while (rings.last().length) {
    if (rings.last().includes(s.indexOf('E'))) return rings.length - 1;
    rings.last().flatMap(i => i.around(maze[0].length + 1))
      .filter(i => s[i] && s[i] != '#' && seen.addNew(i))
      .pipe(ring => rings.push(ring));
  }
  return -1;
}
this.shortestWalk = shortestWalk;
