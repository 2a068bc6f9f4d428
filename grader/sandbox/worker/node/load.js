// Loading a submission into a new realm, and finding its functions.
"use strict";
const { Modules, read, requiredModules } = require("./modules.js");
const { Realm } = require("./realm.js");

const TIMED_OUT = "ERR_SCRIPT_EXECUTION_TIMEOUT";
const QUIET_TURNS = 3; // a promise takes a few to pass between the realm and Node

// The main file's text, able to give us functions that it does not export. The second version's
// own calls to those functions do nothing. No line changes its number.
function versions(main, names) {
  const written = read(main);
  const code = written.replace(/^(?:\s+|\/\/.*|\/\*[^]*?\*\/)*/, "");
  const strict = /^["']use strict["']/.test(code) ? '"use strict"; ' : "";
  // At the start, so that a later error cannot hide a function.
  const withDemos = `${strict}__grader.offered = [${names.map((name) => `() => ${name}`)}]; ${written}`;
  const any = `(?:${names.join("|")})`;
  const head = `(?:function +${any} *|\\b${any} *= *(?:function *\\w* *)?)(?:\\([^()]*\\)|\\w+)`;
  const opening = new RegExp(`${head}\\s*(?:=>\\s*)?\\{(?!\\s*["']use strict)`, "g");
  return [withDemos, withDemos.replace(opening, "$& if (__grader.isLoading) return;")];
}

const isBusy = () => process.getActiveResourcesInfo().some((name) => /Req|FileHandle/.test(name));

// Lets promises and reading go on. Timers run, without delay, only while a top-level await waits.
async function settle(realm, modules, finished) {
  let [isWaiting, thrown] = [Boolean(finished), null];
  finished?.catch((error) => (thrown = { error })).then(() => (isWaiting = false));
  for (let quiet = 0; quiet < QUIET_TURNS; quiet++) {
    await new Promise(setImmediate);
    realm.run();
    const isOver = performance.now() > realm.deadline;
    if (isBusy()) quiet = 0;
    else if (quiet === QUIET_TURNS - 1 && (isWaiting || modules.imports) && realm.wake()) quiet = 0;
    if (isOver && !quiet) throw Object.assign(new Error(), { code: TIMED_OUT });
  }
  if (thrown) throw thrown.error;
}

function functionsIn(realm, modules, names) {
  const first = (...ways) => {
    for (const way of ways) {
      try {
        const found = way();
        if (typeof found === "function") return found;
      } catch {} // it was not defined, or loading stopped before it
    }
  };
  const method = (owner, name) => Function.prototype.bind.call(owner[name], owner);
  const functions = new Map();
  names.forEach((name, at) => {
    const found = first(
      () => method(modules.exported, name),
      () => method(modules.exported.default, name),
      realm.shared.offered[at],
    );
    if (found) functions.set(name, found);
  });
  const only = first(
    () => modules.exported.default,
    () => modules.exported,
  );
  return functions.size || !only ? functions : functions.set(names[0], only);
}

// `trouble` is what stopped it, if anything did: an `error`, or that it `hangs`.
async function load(main, source, names, print, milliseconds) {
  const realm = new Realm(print, performance.now() + milliseconds);
  const modules = new Modules(realm, main, source);
  const known = requiredModules.size;
  let trouble;
  try {
    await settle(realm, modules, (await modules.start()).finished);
  } catch (error) {
    trouble = { error, hangs: error?.code === TIMED_OUT };
  }
  if (requiredModules.size > known) return load(main, source, names, print, milliseconds);
  [realm.shared.isLoading, realm.deadline] = [false, Infinity];
  return { realm, trouble, functions: functionsIn(realm, modules, names) };
}

module.exports = { load, versions };
