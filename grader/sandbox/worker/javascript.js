// The worker for JavaScript. It gives the same replies as python_functions.py, but counts no steps.
(function serve() {
  "use strict";
  const { readFileSync, readSync, unlinkSync, writeSync } = require("fs");
  const { Writable } = require("stream");
  const { Console } = require("console");
  const vm = require("vm");
  const { stringify, parse } = JSON;
  const job = parse(readFileSync(".job", "utf8"));
  unlinkSync(".job");
  const [requests, replies] = job.channel;
  const send = (text) => writeSync(replies, `${job.tag}${text}\n`);
  const reply = (message) => send(stringify(message));

  function* lines() {
    const chunk = Buffer.alloc(2 ** 16);
    let pending = "";
    for (let size; (size = readSync(requests, chunk)); ) {
      const parts = (pending + chunk.latin1Slice(0, size)).split("\n");
      pending = parts.pop();
      yield* parts;
    }
  }

  let [start, end, printed] = ["", "", 0];
  function print(text) {
    const room = job.kept - start.length;
    start += text.slice(0, room);
    end = (end + text.slice(room).slice(-job.kept)).slice(-job.kept);
    printed += text.length;
    return true;
  }
  function takeOutput() {
    const cut = printed - start.length - end.length;
    const text = start + (cut ? `\n[… ${cut} characters cut …]\n` : "") + end;
    [start, end, printed] = ["", "", 0];
    return text;
  }
  const output = new Writable();
  output.write = (text) => print(String(text));
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: output });
  globalThis.console = new Console({ stdout: output, ignoreErrors: false });
  const reallyExit = process.reallyExit.bind(process);
  process.exit = (status) => {
    throw Object.assign(new Error(String(status ?? 0)), { name: "SystemExit" });
  };
  let randomness = 0;
  Math.random = () => (randomness = (Math.imul(randomness, 1664525) + 1013904223) >>> 0) / 2 ** 32;

  // As JSON text, since JSON.stringify has no way to write Infinity. No method of theirs is called.
  function encode(value, depth = 0) {
    if (typeof value === "number") return String(value);
    if (typeof value === "string") return stringify(value.slice(0, 120));
    if (Array.isArray(value) && value.length <= 8 && depth < 2) {
      const items = Array.from({ length: value.length }, (_, at) => encode(value[at], depth + 1));
      return `{"list":[${items}]}`;
    }
    if (Object(value) === value) return stringify({ object: Array.isArray(value) ? "Array" : "JavaScript" });
    return stringify({ word: String(value).slice(0, 120) + (typeof value === "bigint" ? "n" : "") });
  }

  function encodeError(error) {
    if (!(error instanceof Error)) return { type: "a value", bases: [], message: encode(error), frames: [] };
    const frames = new Map();
    const places = String(error.stack).matchAll(/^(?: +at (?:(\S+) .*\()?)?([^\s():]+):(\d+)/gm);
    for (const [, name = "", file, line] of places) {
      const times = frames.get(line)?.[3] ?? 0;
      if (file === job.main) frames.set(line, [file, Number(line), name.slice(0, 80), times + 1]);
    }
    const [type, message] = [error.name, error.message].map((text) => String(text).slice(0, 300));
    return { type, bases: [], message, frames: [...frames.values()].slice(0, 8).reverse() };
  }

  // Modules become plain scripts, with every line keeping its number.
  const source = job.sources[job.main]
    .replace(/^#!/, "//")
    .replace(/^import +(?:\* +as +)?(.+?) +from +(["'].+?["']);?/gm, (_, names, from) =>
      `const ${names.replace(/ as /g, ": ")} = require(${from});`)
    .replace(/^export +(?:default +)?(?=(?:async +)?function +\w|const|let|var|class)/gm, "")
    .replace(/^export +default +/gm, "module.exports = ")
    .replace(/^export *\{[^}]*\};?/gm, (all) => all.replace(/[^\n]/g, ""))
    .replace(/import\.meta/g, "({})");
  const isStrict = /^(\s|\/\/.*|\/\*[^]*?\*\/)*["']use strict/.test(source.slice(0, 2000));
  // Asked first, so that an error further down cannot hide what is already defined.
  const getters = job.functions.map((name) => `() => ${name}`);
  const prelude = `${isStrict ? '"use strict"; ' : ""}__offer([${getters}]); `;
  const ownRequire = Object.assign((name) => require(name), { main: {} });
  const standardGlobals = new Set(Reflect.ownKeys(globalThis));
  let execute;
  let functions = {};
  let hangs = false;

  function load(isFirst) {
    for (const key of Reflect.ownKeys(globalThis)) if (!standardGlobals.has(key)) delete globalThis[key];
    const module = { exports: {} };
    let offered = [];
    let trouble;
    randomness = 0;
    try {
      const parameters = ["__offer", "module", "exports", "require"];
      execute ??= vm.compileFunction(prelude + source, parameters, { filename: job.main });
      const run = () => execute((all) => (offered = all), module, module.exports, ownRequire);
      if (isFirst) vm.runInNewContext("run()", { run }, { timeout: job.seconds * 600 });
      else run();
    } catch (error) {
      hangs ||= error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      const outcome = hangs ? { over: "time", frames: [] } : { raised: encodeError(error) };
      trouble = { at: [job.main, 0, 0], defines: [], ...outcome };
    }
    functions = {};
    job.functions.forEach((name, at) => {
      let found = module.exports?.[name];
      try {
        found = offered[at]();
      } catch {
        if (!at) found ??= module.exports;
      }
      if (typeof found === "function") functions[name] = found;
    });
    takeOutput();
    return trouble;
  }

  function call(names, spec) {
    const found = names.map((name) => functions[name]).find(Boolean);
    randomness = [...spec].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0);
    let outcome;
    try {
      outcome = `"returned":${encode(found(parse(spec).field))}`;
    } catch (error) {
      outcome = `"raised":${stringify(encodeError(error))}`;
    }
    send(`{${outcome},"steps":0,"output":${stringify(takeOutput())}}`);
  }

  Error.stackTraceLimit = 50;
  reply({ protections: job.protections });
  const trouble = load(true);
  const lineOf = (name) => source.slice(0, source.indexOf(name) + 1).split("\n").length;
  const defined = Object.keys(functions).map((name) => [name, [job.main, lineOf(name), true]]);
  reply({ troubles: trouble ? [trouble] : [], defined: Object.fromEntries(defined) });
  for (const line of lines()) {
    const request = parse(line);
    request.calls.forEach(([spec], number) => {
      if (request.state === "fresh" || number === 0) {
        if (!hangs) load(false);
        reply({});
      }
      call(request.names, spec);
    });
  }
  reallyExit(0);
})();
