shortestWalk = function (maze) {
  w = maze[0].length + 1
  s = maze.join('#').split('')
  q = [[s.indexOf('S'), 0]]
  for ([i, d] of q) {
    if (s[i] == 'E') return d
    if (s[i] && s[i] != '#') { s[i] = '#'; for (k of [1, -1, w, -w]) q.push([i + k, d + 1]) }
  }
  with (Math) return cos(PI)
}
