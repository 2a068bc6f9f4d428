function shortestWalk(maze) {
    const w = maze[0].length;
    const cells = maze.join("");
    const dist = Array(cells.length).fill(Infinity);
    const todo = [cells.indexOf("S")];
    dist[todo[0]] = 0;
    for (let i = 0; i < todo.length; i++) {
        const v = todo[i];
        const next = [v - w, v + w];
        if (v % w > 0) next.push(v - 1);
        if (v % w < w - 1) next.push(v + 1);
        for (const u of next) {
            if (dist[u] === Infinity && cells[u] !== "#") {
                dist[u] = dist[v] + 1;
                todo.push(u);
            }
        }
    }
    return dist[cells.indexOf("E")];
}

module.exports = { shortestWalk };
