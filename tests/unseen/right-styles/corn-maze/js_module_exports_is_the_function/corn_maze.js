module.exports = function shortestWalk(maze) {
  const w = BigInt(maze[0].length + 1), flat = [...maze.join('#')];
  const bits = cs => BigInt('0b' + flat.map(c => +cs.includes(c)).join(''));
  const ground = bits('S.E'), end = bits('E');
  for (let wet = bits('S'), old, n = 0; wet !== old; n++) {
    if (wet & end) return n;
    old = wet;
    wet |= (wet << 1n | wet >> 1n | wet << w | wet >> w) & ground;
  }
  return -1;
};
