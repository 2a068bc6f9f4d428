/* Bellman-Ford: relax every edge |V| - 1 times. */
var shortestWalk = function (maze) {
    const w = maze[0].length;
    const flat = maze.join("");
    const edges = [];
    for (let v = 0; v < flat.length; v++) {
        if (flat[v] === "#") continue;
        if ((v + 1) % w !== 0 && flat[v + 1] !== "#") edges.push([v, v + 1], [v + 1, v]);
        if (v + w < flat.length && flat[v + w] !== "#") edges.push([v, v + w], [v + w, v]);
    }

    const d = new Array(flat.length).fill(Number.POSITIVE_INFINITY);
    d[flat.indexOf("S")] = 0;
    for (let pass = 1; pass < flat.length; pass++)
        for (const [u, v] of edges)
            d[v] = Math.min(d[v], d[u] + 1);

    const result = d[flat.indexOf("E")];
    return Number.isFinite(result) ? result : -1;
};
