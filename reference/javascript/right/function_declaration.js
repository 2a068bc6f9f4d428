function shortestWalk(maze) {
  var rows = maze.length;
  var cols = maze[0].length;
  var dist = [];
  var queue = [];
  for (var r = 0; r < rows; r++) {
    dist.push([]);
    for (var c = 0; c < cols; c++) {
      dist[r].push(-1);
      if (maze[r].charAt(c) == "S") {
        dist[r][c] = 0;
        queue.push([r, c]);
      }
    }
  }
  var dr = [-1, 1, 0, 0];
  var dc = [0, 0, -1, 1];
  while (queue.length > 0) {
    var here = queue.shift();
    if (maze[here[0]][here[1]] == "E") return dist[here[0]][here[1]];
    for (var i = 0; i < 4; i++) {
      var nr = here[0] + dr[i];
      var nc = here[1] + dc[i];
      if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
      if (maze[nr][nc] == "#" || dist[nr][nc] != -1) continue;
      dist[nr][nc] = dist[here[0]][here[1]] + 1;
      queue.push([nr, nc]);
    }
  }
  return -1;
}
