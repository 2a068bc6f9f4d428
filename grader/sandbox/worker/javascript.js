// The worker for JavaScript. It gives the same replies as python_functions.py, but counts no steps.
(async function serve() {
  "use strict";
  const { readFileSync, readSync, unlinkSync, writeSync } = require("fs");
  const { Writable } = require("stream");
  const { Console } = require("console");
  const { posix } = require("path");
  const { pathToFileURL } = require("url");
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

  // The student's own modules, which load anew for each fresh state.
  const find = (from, name) => {
    const path = posix.join(posix.dirname(from), name);
    return name.startsWith(".") && [path, `${path}.js`].find((file) => file in job.sources);
  };

  function runScript(file, source, loaded) {
    const module = (loaded[file] = { exports: {} });
    const ownRequire = (name) => {
      const own = find(file, name);
      return own ? (loaded[own] ?? runScript(own, job.sources[own], loaded)).exports : require(name);
    };
    const parameters = ["module", "exports", "require", "__filename", "__dirname"];
    const run = vm.compileFunction(source, parameters, { filename: file });
    run(module, module.exports, Object.assign(ownRequire, { main: {} }), file, ".");
    return module;
  }

  function asModule(file, source, loaded) {
    const initializeImportMeta = (meta) => (meta.url = pathToFileURL(file).href);
    const importModuleDynamically = (name) => wrapped(require(name));
    return (loaded[file] ??= new vm.SourceTextModule(source, {
      identifier: file,
      initializeImportMeta,
      importModuleDynamically,
    }));
  }

  async function wrapped(exports) {
    const all = { ...exports, default: exports };
    const module = new vm.SyntheticModule(Object.keys(all), () => {
      for (const [name, value] of Object.entries(all)) module.setExport(name, value);
    });
    await module.link(() => {});
    await module.evaluate();
    return module;
  }

  async function runModule(source, loaded, limit) {
    const module = asModule(job.main, source, loaded);
    await module.link((name, { identifier }) => {
      const own = find(identifier, name);
      if (own && isModule(job.sources[own])) return asModule(own, job.sources[own], loaded);
      return wrapped(own ? runScript(own, job.sources[own], {}).exports : require(name));
    });
    await module.evaluate(limit);
    return { ...module.namespace };
  }

  // As node decides it: by a syntax error that only a module would not have.
  function isModule(source) {
    try {
      vm.compileFunction(source);
    } catch (error) {
      return /\b(import|export|await)\b/.test(error.message);
    }
    return false;
  }

  // On the first line, so that lines keep their numbers and a later error cannot hide a function.
  const written = job.sources[job.main].replace(/^#!/, "//");
  const mainIsModule = isModule(written);
  const isStrict = /^(\s|\/\/.*\n|\/\*[^]*?\*\/)*["']use strict/.test(written.slice(0, 2000));
  const getters = job.functions.map((name) => `() => ${name}`);
  const withDemos = `${isStrict ? '"use strict"; ' : ""}__state.offered = [${getters}]; ${written}`;
  // In a fresh state, the file's own calls to a graded function do nothing.
  const names = `(?:${job.functions.join("|")})`;
  const head = `(?:function +${names} *|\\b${names} *= *(?:function *\\w* *)?)(?:\\([^()]*\\)|\\w+)`;
  const opening = new RegExp(`${head}\\s*(?:=>\\s*)?\\{(?!\\s*["']use strict)`, "g");
  const withoutDemos = withDemos.replace(opening, "$& if (__state.isLoading) return;");
  const state = (globalThis.__state = {});
  const standardGlobals = new Set(Reflect.ownKeys(globalThis));
  let functions = {};
  let hangs = false;

  async function load(source) {
    for (const key of Reflect.ownKeys(globalThis)) {
      if (!standardGlobals.has(key)) delete globalThis[key];
    }
    Object.assign(state, { offered: [], isLoading: true });
    randomness = 0;
    // Only the first load is timed here: unlike the watchdog, this leaves the functions usable.
    const limit = job.isLoaded ? {} : { timeout: job.seconds * 600 };
    let exported, trouble;
    try {
      const run = () => runScript(job.main, source, {}).exports;
      if (mainIsModule) exported = await runModule(source, {}, limit);
      else exported = job.isLoaded ? run() : vm.runInNewContext("run()", { run }, limit);
    } catch (error) {
      hangs ||= error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      const outcome = hangs ? { over: "time", frames: [] } : { raised: encodeError(error) };
      trouble = { at: [job.main, 0, 0], defines: [], ...outcome };
    }
    [job.isLoaded, state.isLoading, functions] = [true, false, {}];
    job.functions.forEach((name, at) => {
      let found;
      try {
        found = state.offered[at]();
      } catch {
        found = exported?.[name] ?? (at ? undefined : (exported?.default ?? exported));
      }
      if (typeof found === "function") functions[name] = found;
    });
    takeOutput();
    return trouble;
  }

  function call(accepted, spec) {
    const found = accepted.map((name) => functions[name]).find(Boolean);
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
  process.argv[1] = "grader";
  for (const event of ["uncaughtException", "unhandledRejection"]) process.on(event, () => {});
  reply({ protections: job.protections });
  const trouble = await load(withDemos);
  const lineOf = (name) => written.slice(0, written.indexOf(name) + 1).split("\n").length;
  const defined = Object.keys(functions).map((name) => [name, [job.main, lineOf(name), true]]);
  reply({ troubles: trouble ? [trouble] : [], defined: Object.fromEntries(defined) });
  for (const line of lines()) {
    const request = parse(line);
    for (const [number, [spec]] of request.calls.entries()) {
      if (request.state === "fresh" || number === 0) {
        if (!hangs) await load(request.state === "imported" ? withDemos : withoutDemos);
        reply({});
      }
      call(request.names, spec);
    }
  }
  reallyExit(0);
})();
