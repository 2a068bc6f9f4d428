const shortestWalk = (maze) => {
  const grid = maze.map((row) => row.split(''))
  const y0 = grid.findIndex((row) => row.includes('S'))
  const paths = [[{ x: grid[y0].indexOf('S'), y: y0 }]]
  while (paths.length) {
    const path = paths.shift()
    const { x, y } = path.at(-1)
    for (const p of [{ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 }]) {
      const tile = grid[p.y]?.[p.x]
      const longer = [...path, p]
      if (tile === 'E') return longer.length
      if (tile === '.') {
        grid[p.y][p.x] = 'x'
        paths.push(longer)
      }
    }
  }
  return -1
}
