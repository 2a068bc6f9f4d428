const around = ([y, x]) => [[y, x + 1], [y + 1, x], [y, x - 1], [y - 1, x]]

const shortestWalk = maze => {
  const top = maze.findIndex(row => /S/.test(row))
  const seen = new Set()
  const open = ([y, x]) => /[.E]/.test(maze[y]?.[x] ?? '#')
  const fresh = ([y, x]) => !seen.has(`${y},${x}`) && seen.add(`${y},${x}`)
  const spread = (ring, steps) =>
    !ring.length ? -1
      : ring.some(([y, x]) => maze[y][x] === 'E') ? steps
        : spread(ring.flatMap(around).filter(open).filter(fresh), steps + 1)
  return spread([[top, maze[top].indexOf('S')]], 0)
}
