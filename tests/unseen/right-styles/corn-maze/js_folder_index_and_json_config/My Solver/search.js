const { config } = require('.');
module.exports = maze => {
  const y = maze.findIndex(r => r.includes(config.start));
  const far = new Map([[`${y},${maze[y].indexOf(config.start)}`, 0]]);
  for (const [key, d] of far) {
    const [r, c] = JSON.parse(`[${key}]`);
    if (maze[r][c] === config.end) return d;
    for (const [a, b] of config.moves)
      if (config.walkable.includes(maze[r + a]?.[c + b]) && !far.has(`${r + a},${c + b}`)) far.set(`${r + a},${c + b}`, d + 1);
  }
  return -1;
};
