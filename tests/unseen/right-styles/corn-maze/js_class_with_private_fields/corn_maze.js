class Field {
  static #MOVES;
  static { Field.#MOVES = [[0, 1], [1, 0], [0, -1], [-1, 0]]; }
  #rows;
  constructor(rows) { this.#rows = structuredClone(rows).map(r => [...r]); }
  *[Symbol.iterator]() {
    const y = this.#rows.findLastIndex(r => r.includes('S'));
    const todo = [{ y, x: this.#rows.at(y).indexOf('S'), steps: 0 }];
    for (const { y, x, steps } of todo) {
      const tile = this.#rows[y]?.[x] ?? '#';
      if (tile === '#') continue;
      this.#rows[y][x] = '#';
      yield { tile, steps };
      todo.push(...Field.#MOVES.map(([a, b]) => ({ y: y + a, x: x + b, steps: steps + 1 })));
    }
  }
  static shortestWalk(maze) { return [...new Field(maze)].find(s => s.tile === 'E')?.steps ?? -1; }
}
module.exports = Field;
