var DX = [0, 1, 0, -1];
var DY = [-1, 0, 1, 0];

function shortestWalk(maze) {
    var dist = {}, xs = [], ys = [];
    for (var i = 0; i < maze.length; i++) {
        var j = maze[i].indexOf("S");
        if (j != -1) { xs.push(j); ys.push(i); dist[j + " " + i] = 0; }
    }
    while (xs.length) {
        var x = xs.shift(), y = ys.shift();
        if (maze[y][x] == "E") return dist[x + " " + y];
        for (var k = 0; k < DX.length - 1; k++) {
            var a = x + DX[k], b = y + DY[k];
            if (maze[b] && maze[b][a] && maze[b][a] != "#" && !((a + " " + b) in dist)) {
                dist[a + " " + b] = dist[x + " " + y] + 1;
                xs.push(a);
                ys.push(b);
            }
        }
    }
    return -1;
}
