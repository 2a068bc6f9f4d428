"use strict";

class Queue {
  #items = [];
  #head = 0;
  get empty() { return this.#head === this.#items.length; }
  put(item) { this.#items.push(item); }
  take() { return this.#items[this.#head++]; }
}

class CornField {
  static STEPS = [[1, 0], [-1, 0], [0, 1], [0, -1]];

  constructor(rows) {
    if (!Array.isArray(rows)) throw new TypeError("rows must be an array");
    this.cells = rows.map((row, r) => Array.from(row, (mark, c) => ({ mark, r, c, dist: null })));
  }

  find(mark) {
    return this.cells.flat().find((cell) => cell.mark === mark);
  }

  beside({ r, c }) {
    return CornField.STEPS
      .map(([dr, dc]) => (this.cells[r + dr] || [])[c + dc])
      .filter((cell) => cell !== undefined && cell.mark !== "#");
  }

  distance(from, to) {
    const queue = new Queue();
    from.dist = 0;
    queue.put(from);
    while (!queue.empty) {
      const cell = queue.take();
      for (const other of this.beside(cell)) {
        if (other.dist === null) {
          other.dist = cell.dist + 1;
          queue.put(other);
        }
      }
    }
    return to.dist ?? -1;
  }
}

function shortestWalk(maze) {
  const field = new CornField(maze);
  return field.distance(field.find("S"), field.find("E"));
}
