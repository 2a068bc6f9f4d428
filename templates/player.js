"use strict";
// Plays {rows, labels, steps}. A step is [x, y, paint], with the paints of grader/mazes/steps.py.
class Player {
  static PAINTS = ["noticed", "visited", "open", "wall", "route"];
  static WORDS = ["asks about", "visits", "opens", "leaves a wall at", "the route takes"];

  constructor(root) {
    this.svg = root.querySelector("svg");
    this.status = root.querySelector(".status");
    this.speed = root.querySelector("input");
    this.buttons = {};
    for (const button of root.querySelectorAll("[data-do]")) {
      this.buttons[button.dataset.do] = button;
      button.addEventListener("click", () => this[button.dataset.do]());
    }
    this.muted = !this.buttons.mute;
    this.load(JSON.parse(root.dataset.script));
  }

  load(script) {
    this.script = script;
    this.restart();
  }

  restart() {
    this.pause();
    const { rows, labels } = this.script;
    const [width, height] = [rows[0].length, rows.length];
    this.svg.replaceChildren();
    this.svg.setAttribute("viewBox", `-.6 -.6 ${width + 0.2} ${height + 0.2}`);
    this.svg.setAttribute("width", width * (width < 10 ? 52 : 28));
    this.add("rect", { class: "floor", x: -0.5, y: -0.5, width, height });
    this.squares = rows.map((row, y) =>
      [...row].map((square, x) => {
        const shape = this.add("path", { transform: `translate(${x} ${y})` });
        this.paint(shape, square === "#" ? "wall" : "open");
        return shape;
      }),
    );
    for (const [x, y, label] of labels) {
      const point = this.add("g", { class: "point" });
      this.add("circle", { cx: x, cy: y, r: 0.3 }, point);
      this.add("text", { x, y, "font-size": 0.4 }, point).textContent = label;
    }
    this.cursor = this.add("rect", { class: "cursor", width: 0, height: 0.9 });
    this.at = 0;
    this.report();
  }

  play() {
    if (this.frame) return this.pause();
    if (this.at >= this.script.steps.length) this.restart();
    this.buttons.play.textContent = "Pause";
    this.status.setAttribute("aria-live", "off");
    let owed = 1;
    let last = performance.now();
    const tick = () => {
      const now = performance.now();
      owed += (Math.min(now - last, 100) / 1000) * 2 ** (Number(this.speed.value) + 0.5);
      last = now;
      if (owed >= 1) this.advance(Math.floor(owed));
      owed %= 1;
      if (this.at < this.script.steps.length) this.frame = requestAnimationFrame(tick);
      else this.pause();
    };
    tick();
  }

  pause() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.buttons.play.textContent = "Play";
    this.status.setAttribute("aria-live", "polite");
  }

  step() {
    this.pause();
    this.advance(1);
  }

  mute() {
    this.muted = !this.muted;
    this.buttons.mute.setAttribute("aria-pressed", this.muted);
  }

  advance(count) {
    const steps = this.script.steps.slice(this.at, this.at + count);
    for (const [x, y, paint] of steps) {
      const shape = this.squares[y]?.[x];
      const name = Player.PAINTS[paint];
      const isOldNews = name === "noticed" && shape?.classList.contains("visited");
      if (shape && !isOldNews) this.paint(shape, name);
      for (const [key, value] of Object.entries({ x: x - 0.45, y: y - 0.45, width: 0.9 })) {
        this.cursor.setAttribute(key, value);
      }
    }
    this.at += steps.length;
    this.report();
    if (steps.length) this.sound(steps.at(-1));
  }

  paint(shape, name) {
    const square = "M-.51 -.51h1.02v1.02h-1.02z";
    const dot = "M-.18 0a.18 .18 0 1 0 .36 0a.18 .18 0 1 0 -.36 0";
    // A square that is noticed while it is a wall stays one, with a hole for the dot.
    const isWall = name === "noticed" && shape.classList.contains("wall");
    const outlines = {
      noticed: isWall ? square + dot : dot,
      visited: "M-.36 -.36h.72v.72h-.72z",
      open: "",
      wall: square,
      route: "M0 -.5l.5 .5l-.5 .5l-.5 -.5z",
    };
    shape.setAttribute("d", outlines[name]);
    shape.setAttribute("class", isWall ? "wall" : name);
  }

  report() {
    const { steps } = this.script;
    const [x, y, paint] = steps[this.at - 1] ?? [];
    const what = this.at ? `: ${Player.WORDS[paint]} (${x},${y})` : "";
    this.status.textContent = steps.length ? `Step ${this.at} of ${steps.length}${what}` : "";
  }

  // Only ever reached through a tap, which is when a browser lets sound start.
  sound([x, y]) {
    if (this.muted || !window.AudioContext) return;
    const audio = (this.audio ??= new AudioContext());
    const now = audio.currentTime;
    if (now < this.quietUntil) return;
    this.quietUntil = now + 0.06;
    const note = Math.floor((x + y) / 3);
    const semitones = [0, 2, 4, 7, 9][note % 5] + 12 * Math.floor(note / 5);
    const tone = new OscillatorNode(audio, { frequency: 196 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.05, now);
    volume.gain.exponentialRampToValueAtTime(0.001, now + 0.12);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(now + 0.12);
  }

  add(tag, attributes, parent = this.svg) {
    const element = document.createElementNS(this.svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return parent.appendChild(element);
  }
}

const players = [...document.querySelectorAll(".player")].map((root) => new Player(root));
for (const part of document.querySelectorAll(".needs-script")) part.hidden = false;
