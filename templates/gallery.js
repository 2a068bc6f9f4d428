"use strict";
// Plays the recordings that grader/gallery/page.py puts in the page.

// In the order of Paint, in grader/mazes/animation.py.
const PAINTS = ["noticed", "visited", "open", "wall", "route"];
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];

async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  let square = 0;
  return (await new Response(text).json()).map((number) => {
    const move = Math.floor(number / PAINTS.length);
    square += move;
    return { square, paint: PAINTS[number - move * PAINTS.length] };
  });
}

// One algorithm on one maze.
class Board {
  constructor(maze, name, steps) {
    this.maze = maze;
    this.steps = steps;
    this.width = maze.rows[0].length;
    this.height = maze.rows.length;
    this.isSolver = name in maze.figures;
    this.figure = one("#board").content.firstElementChild.cloneNode(true);
    this.part("b").textContent = one(`#${name}`).textContent;
    this.part("svg").setAttribute("viewBox", `-.5 -.5 ${this.width} ${this.height}`);
    this.figure.querySelectorAll(".end").forEach((end) => {
      end.setAttribute("transform", `translate(${maze.ends[end.textContent]})`);
    });
    this.restart();
  }

  part(selector) {
    return this.figure.querySelector(selector);
  }

  place(square) {
    return [square % this.width, Math.floor(square / this.width)];
  }

  get isDone() {
    return this.at === this.steps.length;
  }

  restart() {
    const tiles = [...this.maze.rows.join("")];
    this.squares = tiles.map((tile) => (this.isSolver && tile === "." ? "open" : "wall"));
    this.route = [];
    this.at = this.visits = this.explored = this.here = 0;
    this.draw();
  }

  // Only visits take time. Noticing a neighbour and showing the route come free with one.
  advance(visits) {
    if (this.isDone) return;
    for (const until = this.visits + visits; !this.isDone; this.at++) {
      const { square, paint } = this.steps[this.at];
      if (paint === "route") this.route.push(this.place(square));
      else if (paint === "noticed") this.squares[square] = paint;
      else if (this.visits < until) this.visit(square, paint);
      else break;
    }
    this.draw();
  }

  visit(square, paint) {
    const isAgain = this.isSolver && ["visited", "again"].includes(this.squares[square]);
    this.squares[square] = isAgain ? "again" : paint;
    this.here = square;
    this.visits++;
    if (!isAgain) this.explored++;
  }

  // One path a colour, of strokes along the rows, keeps seven large mazes smooth.
  draw() {
    const strokes = { noticed: "", visited: "", again: "", wall: "", open: "" };
    for (let from = 0, to = 1; from < this.squares.length; to++) {
      if (to % this.width && this.squares[to] === this.squares[from]) continue;
      const [x, y] = this.place(from);
      strokes[this.squares[from]] += `M${x - 0.5} ${y}h${to - from}`;
      from = to;
    }
    for (const path of this.figure.querySelectorAll("path")) {
      const d = strokes[path.classList[0]];
      if (d !== path.getAttribute("d")) path.setAttribute("d", d);
    }
    this.part(".route").setAttribute("points", this.route.join(" "));
    this.part(".cursor").setAttribute("transform", `translate(${this.place(this.here)})`);
    this.part(".cursor").style.display = this.visits && !this.isDone ? "" : "none";
    this.part(".status").textContent = this.status();
  }

  status() {
    if (!this.isSolver) return `visits ${this.visits}${this.isDone ? ", done" : ""}`;
    if (this.isDone) return `route ${this.route.length - 1}, explored ${this.explored}`;
    const work = this.visits > this.explored ? `, visits ${this.visits}` : "";
    return `explored ${this.explored}${work}`;
  }
}

const sound = {
  isMuted: false,

  // A browser may deny storage to a file. Mute then lasts until the page is closed.
  recall() {
    try {
      this.mute(localStorage.getItem("maze-gallery-muted") === "true");
    } catch {}
  },

  mute(isMuted) {
    this.isMuted = isMuted;
    one("#mute").ariaPressed = isMuted;
    one("#mute").textContent = isMuted ? "Muted" : "Mute";
    try {
      localStorage.setItem("maze-gallery-muted", isMuted);
    } catch {}
  },

  // Only ever reached through a tap or a key, which is when a browser lets sound start.
  play(board) {
    if (this.isMuted || !window.AudioContext) return;
    const audio = (this.audio ??= new AudioContext());
    const now = audio.currentTime;
    if (now < this.quietUntil) return;
    this.quietUntil = now + 0.06;
    const [x, y] = board.place(board.here);
    const note = Math.floor((14 * (x + y)) / (board.width + board.height));
    const semitones = [0, 2, 4, 7, 9][note % 5] + 12 * Math.floor(note / 5);
    const tone = new OscillatorNode(audio, { frequency: 196 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.05, now);
    volume.gain.exponentialRampToValueAtTime(0.001, now + 0.12);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(now + 0.12);
  },
};

// One clock for every board, so that time on the screen is in proportion to work.
const player = {
  boards: [],
  frame: 0,

  // Visits a second. It grows with the maze, and never depends on the algorithm.
  get rate() {
    const squares = this.boards[0].squares.length;
    return Math.max(1, Math.round((squares / 13) * 2 ** one("#speed").valueAsNumber));
  },

  get isDone() {
    return this.boards.every((board) => board.isDone);
  },

  play() {
    if (this.isDone) this.restart();
    let owed = 1;
    let last = performance.now();
    const tick = () => {
      const now = performance.now();
      owed += (Math.min(now - last, 250) / 1000) * this.rate; // a hidden tab gets no frames
      last = now;
      if (owed >= 1) this.advance(Math.floor(owed));
      owed %= 1;
      this.setFrame(this.isDone ? 0 : requestAnimationFrame(tick));
    };
    tick();
  },

  pause() {
    cancelAnimationFrame(this.frame);
    this.setFrame(0);
  },

  setFrame(frame) {
    if (!frame !== !this.frame) {
      one("#play").textContent = frame ? "Pause" : "Play";
      for (const status of all(".status")) status.ariaLive = frame ? "off" : "polite";
    }
    this.frame = frame;
  },

  toggle() {
    if (this.frame) this.pause();
    else this.play();
  },

  restart() {
    this.pause();
    for (const board of this.boards) board.restart();
  },

  skip(visits) {
    this.pause();
    this.advance(visits);
  },

  advance(visits) {
    const busy = this.boards.filter((board) => !board.isDone);
    for (const board of busy) board.advance(visits);
    if (busy.length) sound.play(busy[0]);
  },
};

const algorithms = all("[data-how]");
const sizes = all("[data-mazes]");
const pressed = (buttons) => buttons.find((button) => button.ariaPressed === "true");
let mazeNumber = 0;
let latestShow = 0;

function press(buttons, chosen) {
  for (const button of buttons) button.ariaPressed = button === chosen;
}

async function show(shouldPlay) {
  const thisShow = ++latestShow;
  const choice = pressed(algorithms);
  const mazes = JSON.parse(pressed(sizes).dataset.mazes);
  const number = mazeNumber % mazes.length;
  const maze = mazes[number];
  const names = choice.id === "race" ? all("tbody button").map((it) => it.id) : [choice.id];
  const recordings = await Promise.all(names.map((name) => unpack(maze.steps[name])));
  if (thisShow !== latestShow) return; // a later tap has overtaken this one
  player.pause();
  player.boards = names.map((name, at) => new Board(maze, name, recordings[at]));
  one("#boards").replaceChildren(...player.boards.map((board) => board.figure));
  one(".stage").classList.toggle("making", !player.boards[0].isSolver);
  one("#name").textContent = choice.textContent;
  one("#how").textContent = choice.dataset.how;
  one("#which").textContent = `${number + 1} of ${mazes.length}`;
  one(".gallery").hidden = false;
  showFigures(maze.figures);
  showRate();
  arrange();
  if (shouldPlay) player.play();
}

function showFigures(figures) {
  for (const cell of all("[data-figure]")) {
    const column = Object.values(figures).map((it) => it[cell.dataset.figure]);
    const value = figures[cell.dataset.solver][cell.dataset.figure];
    cell.textContent = value;
    cell.classList.toggle("least", value === Math.min(...column));
    cell.style.setProperty("--share", value / Math.max(...column));
  }
}

function showRate() {
  one("#rate").textContent = `${player.rate}/s`;
  one("#speed").ariaValueText = `${player.rate} visits a second`;
}

// Takes the number of columns that makes the squares largest.
function arrange() {
  const { boards } = player;
  const room = one("#boards").getBoundingClientRect();
  const caption = boards[0].part("figcaption").offsetHeight;
  const scales = boards.map((_, at) => {
    const height = room.height / Math.ceil(boards.length / (at + 1)) - caption;
    return Math.min(room.width / (at + 1) / boards[0].width, height / boards[0].height);
  });
  one("#boards").style.setProperty("--columns", scales.indexOf(Math.max(...scales)) + 1);
}

for (const button of algorithms) {
  button.onclick = () => {
    press(algorithms, button);
    show(true);
  };
}
for (const button of sizes) {
  button.onclick = () => {
    press(sizes, button);
    mazeNumber = 0;
    show(player.frame);
  };
}
one("#another").onclick = () => {
  mazeNumber++;
  show(player.frame);
};
one("#play").onclick = () => player.toggle();
one("#step").onclick = () => player.skip(1);
one("#restart").onclick = () => player.restart();
one("#finish").onclick = () => player.skip(Infinity);
one("#mute").onclick = () => sound.mute(!sound.isMuted);
one("#speed").oninput = showRate;
onresize = arrange;
// Space must not also press the button that was last clicked. Enter still does.
onkeydown = onkeyup = (event) => {
  if (event.key !== " ") return;
  event.preventDefault();
  if (event.type === "keydown" && !event.repeat) player.toggle();
};

sound.recall();
press(algorithms, one("#breadth-first"));
show(false);
