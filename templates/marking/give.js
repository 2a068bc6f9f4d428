// Giving one student's mark or comment to everyone in the list.
const giveLink = (onclick) => listed.length > 1 && link(`Give to the ${listed.length} listed…`, onclick);

function givePart(from, part) {
  const value = part.read(mine(from));
  const isLowered = (student) =>
    part.problem && standing(student).marks[data.problems.indexOf(part.problem)] > worth(part.problem, value) + 1e-9;
  give(from, {
    what: `${part.problem?.name ?? "Adjustment"}: ${part.words(value)}${value.reason ? ` · ${value.reason}` : ""}`,
    // Another marker's mark is never met with a different one, which would only start a dispute.
    isTaken: (student) => [...agreed(viewsOf(student), part).said.keys()].some((file) => file !== myFile),
    hasOne: (student) => agreed(viewsOf(student), part).said.has(myFile),
    isLowered,
    write(student, entry, typed) {
      part.write(entry, structuredClone(value), student);
      delete typed[part.key];
    },
  });
}

function giveComment(from) {
  const text = trimmed(mine(from).comment);
  const hasIt = (entry) => `\n\n${trimmed(entry.comment ?? "")}\n\n`.includes(`\n\n${text}\n\n`);
  give(from, {
    what: text,
    write(_, entry) {
      if (!hasIt(entry)) entry.comment = [trimmed(entry.comment ?? ""), text].filter(Boolean).join("\n\n");
    },
  });
}

function give(from, { what, write, isTaken = () => false, hasOne = () => false, isLowered = () => false }) {
  const others = listed.filter((student) => student !== from);
  const open = others.filter((student) => standing(student).isOpen);
  const free = open.filter((student) => !isTaken(student));
  const given = free.filter(hasOne).length;
  const replace = h("input", { type: "checkbox", onchange: count });
  const [yes, lowered] = [h("button", { onclick: apply }), h("p", { className: "bad" })];
  const chosen = () => free.filter((student) => replace.checked || !hasOne(student));

  function count() {
    const lower = chosen().filter(isLowered).length;
    fill(yes, `Give to ${plural(chosen().length, "other student")}`).disabled = !chosen().length;
    fill(lowered, lower && `This lowers the mark of ${plural(lower, "student")}.`);
  }

  function apply() {
    const before = chosen().map((student) => [student, mine(student), typedFor(student)]);
    for (const [student] of before) edit(student, (entry, typed) => write(student, entry, typed));
    redraw();
    notify("done", `Given to ${plural(before.length, "other student")}. `, link("Undo", () => {
      for (const [student, entry, typed] of before) keep(student, { ...drafts.get(student.id), entry, typed });
      notify("done", "Undone.");
      redraw();
    }));
  }

  count();
  fill(
    $("ask"),
    h("h2", {}, "Give to everyone listed"),
    h("p", { className: "said" }, what),
    others.length > open.length && h("p", {}, `Left out, as excused or with no graded work: ${others.length - open.length}.`),
    open.length > free.length && h("p", {}, `Left out, as marked by someone else: ${open.length - free.length}.`),
    given && h("label", { className: "item" }, replace, h("span", {}, `Also replace what I gave to ${plural(given, "student")}`)),
    lowered,
    h("form", { method: "dialog", className: "buttons" }, yes, h("button", {}, "Cancel")),
  ).showModal();
}
