// One marker's work since the last grading, kept in the browser.
//
// A draft holds `entry`, which is all that the marker says of one student; `typed`, boxes that do
// not yet make a mark; and `versions`, the entry as last graded and then as each Save wrote it.
// Each student has a key of their own, so that two tabs do not undo each other.
const HOME = JSON.stringify(["maze-grader", location.pathname, data.assignment]);
const files = new Set(data.students.flatMap((student) => Object.keys(student.entries)));
files.delete(data.overrides);
const stemOf = (file) => file.slice(data.folder.length + 1).replace(/\.ya?ml$/i, "");
const drafts = new Map();
let myFile = "";
let isStorageBroken = false;

function stored(action) {
  try {
    return action(localStorage);
  } catch {
    isStorageBroken = true;
    notify("storage", "This browser cannot keep your work. Save before you close or reload.");
  }
}

function fileFor(name) {
  const known = (stem) => [...files].find((file) => stemOf(file).toLowerCase() === stem);
  const typed = name.trim().toLowerCase();
  const stem = typed.replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-").replace(/^-|-$/g, "");
  return known(typed) ?? known(stem) ?? (stem && `${data.folder}/${stem}.yaml`);
}

// The entry as a file holds it: without the boxes that were left empty.
function tidy(entry) {
  const lines = (entry.lines ?? []).map((it) => ({ ...it, text: trimmed(it.text) }));
  const kept = { ...entry, lines: lines.filter((it) => it.text) };
  if (!kept.lines.length) delete kept.lines;
  if (!trimmed(kept.comment ?? "")) delete kept.comment;
  if (!Object.keys(kept.scores ?? {}).length) delete kept.scores;
  return kept;
}

function versionOf(entry) {
  const sorted = (_, it) =>
    it && typeof it === "object" && !Array.isArray(it)
      ? Object.fromEntries(Object.keys(it).sort().map((key) => [key, it[key]]))
      : it;
  return JSON.stringify(tidy(entry), sorted);
}

const keyOf = (student) => `${HOME}\n${myFile}\n${student.id}`;
const asGraded = (student) => own(student.entries, myFile) ?? {};
const mine = (student) => drafts.get(student.id)?.entry ?? asGraded(student);
const typedFor = (student) => drafts.get(student.id)?.typed ?? {};
const differs = (draft) => versionOf(draft.entry) !== draft.versions.at(-1);
const isUnsaved = (student) => drafts.has(student.id) && differs(drafts.get(student.id));
const isIncomplete = (student) => Object.keys(typedFor(student)).length > 0;
const isEditedElsewhere = (student) =>
  drafts.has(student.id) && !drafts.get(student.id).versions.includes(versionOf(asGraded(student)));

function keep(student, draft) {
  if (draft) drafts.set(student.id, draft);
  else drafts.delete(student.id);
  const key = keyOf(student);
  stored((it) => (draft ? it.setItem(key, JSON.stringify(draft)) : it.removeItem(key)));
}

function edit(student, change) {
  const entry = asGraded(student);
  const fresh = { entry, typed: {}, versions: [versionOf(entry)] };
  const draft = structuredClone(drafts.get(student.id) ?? fresh);
  change(draft.entry, draft.typed);
  keep(student, draft);
}

function readDrafts() {
  const others = new Set();
  drafts.clear();
  for (const [key, text] of stored(Object.entries) ?? []) {
    const [home, file, ...rest] = key.split("\n");
    const id = rest.join("\n");
    if (home !== HOME || !students.has(id)) continue;
    if (file === myFile) drafts.set(id, JSON.parse(text));
    else if (differs(JSON.parse(text))) others.add(stemOf(file));
  }
  notify("others", others.size && `There is unsaved work here by ${[...others].join(", ")}.`);
}

// A saved draft gives way once grading has read it, or a later edit of the file.
function dropSpentDrafts() {
  for (const [id, draft] of drafts) {
    const student = students.get(id);
    const graded = versionOf(asGraded(student));
    const isSpent = graded === draft.versions.at(-1) || isEditedElsewhere(student);
    if (isSpent && !differs(draft) && !isIncomplete(student)) keep(student, null);
  }
}

function save() {
  const said = data.students.map((student) => [student.id, tidy(mine(student))]);
  const entries = Object.fromEntries(said.filter(([, entry]) => Object.keys(entry).length));
  const file = new Blob([asYaml({ format: data.format, students: entries })]);
  const download = myFile.slice(data.folder.length + 1);
  const href = URL.createObjectURL(file.slice(0, file.size, "application/yaml"));
  h("a", { href, download }).click();
  for (const student of data.students.filter(isUnsaved)) {
    const draft = drafts.get(student.id);
    const versions = [...draft.versions, versionOf(asGraded(student)), versionOf(draft.entry)];
    keep(student, { ...draft, versions: [...new Set(versions.slice(0, -1)), versions.at(-1)] });
  }
  const incomplete = data.students.filter(isIncomplete).map(nameOf);
  notify(
    "done",
    `Downloaded your marks for ${plural(Object.keys(entries).length, "student")}. `,
    `Move the file to ${myFile}, in place of any earlier one, and grade again. `,
    incomplete.length && h("b", {}, `An incomplete mark was left out for ${incomplete.join("; ")}. `),
    file.size > data.mostBytes && h("b", {}, "It is too large to be read: split it into two files."),
  );
}
