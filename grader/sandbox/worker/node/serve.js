// The worker for JavaScript. It gives the same replies as python_functions.py, but counts no steps.
"use strict";
const { readSync, writeSync } = require("node:fs");
const path = require("node:path");
const { encode, encodeError } = require("./encode.js");
const { load, versions } = require("./load.js");
const { read } = require("./modules.js");

// The call that a request describes, and its arguments, which must be made by the student's realm.
const compiled = new Map();
function callWith(callees, spec, realm) {
  const [, code, nodes] = realm.parse(spec).call;
  const parts = Object.entries(nodes).map(([name, node]) => [name, node[1]]);
  const named = new Map([...callees, ...parts]);
  if (!compiled.has(code)) compiled.set(code, new Function(...named.keys(), `return (${code});`));
  return [compiled.get(code), named];
}

// The first argument that differs from what was passed, and its square if it is a grid's.
function changeIn(named, spec, watched) {
  const nodes = JSON.parse(spec).call[2];
  for (const name of Object.keys(watched)) {
    const [before, after] = [nodes[name][1], named.get(name)];
    const differ = (a, b) => Object(a) === a ? Object(b) !== b || a.length !== b.length || Object.keys(a).some((key) => differ(a[key], b[key])) : a !== b;
    if (!differ(before, after)) continue;
    const y = before.length === after.length ? before.findIndex((row, at) => differ(row, after[at])) : -1;
    const x = y < 0 ? -1 : Array.from(before[y]).findIndex((tile, at) => tile !== after[y]?.[at]);
    return [name, x < 0 ? null : [x, y], []];
  }
}

function* lines(requests) {
  const chunk = Buffer.alloc(2 ** 16);
  let pending = "";
  for (let size; (size = readSync(requests, chunk));) {
    const parts = (pending + chunk.toString("latin1", 0, size)).split("\n");
    pending = parts.pop();
    yield* parts;
  }
}

// Keeps this many characters from each end of what is printed.
function recorder(kept) {
  let [start, end, printed] = ["", "", 0];
  function print(text) {
    const room = kept - start.length;
    start += text.slice(0, room);
    end = (end + text.slice(room).slice(-kept)).slice(-kept);
    printed += text.length;
    return true;
  }
  function takeOutput() {
    const cut = printed - start.length - end.length;
    const text = start + (cut ? `\n[… ${cut} characters cut …]\n` : "") + end;
    [start, end, printed] = ["", "", 0];
    return text;
  }
  return { print, takeOutput };
}

module.exports = async function serve(job) {
  const [requests, replies] = job.channel;
  const folder = process.cwd();
  const main = path.join(folder, job.main);
  const { print: record, takeOutput } = recorder(job.kept);
  let whole = null; // standard output, while it is the answer
  function print(text, isError) {
    if (whole === null || isError) return record(text);
    if (whole.length <= job.answer_bytes) whole += text;
    return true;
  }
  const raised = (error) => encodeError(error, folder, job.sources);
  const reply = (message) => send(JSON.stringify(message));

  function send(text) {
    let data = Buffer.from(`${job.tag}${text}\n`);
    while (data.length) data = data.subarray(writeSync(replies, data));
  }

  // A text is timed here the first time only: unlike the watchdog, that leaves its functions
  // usable. One that hangs would hang each time, so its state is kept.
  const [finishes, hung] = [new Set(), new Map()];
  let state;
  async function renew(source) {
    const milliseconds = finishes.has(source) ? Infinity : job.seconds * 600;
    state = hung.get(source) ?? (await load(main, source, job.functions, print, milliseconds));
    if (state.trouble?.hangs) hung.set(source, state);
    else finishes.add(source);
    takeOutput();
  }

  function call(request, spec, room) {
    const find = (names) => names.map((name) => state.functions.get(name)).find(Boolean);
    const callees = request.names.map((names) => [names[0], find(names)]);
    state.realm.seed(spec);
    let outcome, change;
    try {
      const [made, named] = callWith(callees, spec, state.realm);
      whole = request.printed ? "" : null;
      const returned = made(...named.values());
      outcome = encode(request.printed ? whole : returned, room, job.answer_bytes);
      change = request.changes && changeIn(named, spec, request.watched);
    } catch (error) {
      outcome = `"raised":${JSON.stringify(raised(error))}`;
    }
    whole = null;
    const noted = change ? `,"change":${JSON.stringify(change)}` : "";
    send(`{${outcome}${noted},"steps":0,"output":${JSON.stringify(takeOutput())}}`);
    return !outcome.startsWith('"died"');
  }

  Error.stackTraceLimit = 50;
  for (const event of ["uncaughtException", "unhandledRejection"]) process.on(event, () => {});
  let [withDemos, withoutDemos] = versions(main, job.functions);
  reply({ protections: job.protections });
  await renew(withDemos);
  const { trouble, functions } = state;
  const outcome = trouble?.hangs
    ? { over: "time", frames: [] }
    : { raised: raised(trouble?.error) };
  const lineOf = (name) =>
    read(main)
      .slice(0, read(main).indexOf(name) + 1)
      .split("\n").length;
  const defined = [...functions.keys()].map((name) => [name, [job.main, lineOf(name), true]]);
  reply({
    troubles: trouble ? [{ at: [job.main, 0, 0], defines: [], ...outcome }] : [],
    defined: Object.fromEntries(defined),
  });
  for (const line of lines(requests)) {
    const request = JSON.parse(line);
    for (const [number, [spec, , , room]] of request.calls.entries()) {
      if (request.state === "fresh" || number === 0) {
        await renew(request.state === "imported" ? withDemos : withoutDemos);
        // Some files cannot define their functions without the results of their own calls.
        if (state.functions.size < functions.size) await renew((withoutDemos = withDemos));
        reply({});
      }
      if (!call(request, spec, room)) break;
    }
  }
  process.reallyExit(0);
};
