// What a student's mark will be once every file is merged. classroom/marking.py has the last word.
const byHand = data.problems.filter((problem) => problem.rubric);
const MOST = data.problems.reduce((sum, problem) => sum + problem.points, 0);
const automaticOf = (student, problem) => student.automatic[data.problems.indexOf(problem)];

// Each file's entry, with this marker's as it now stands. A member starts from their group's.
function viewsOf(student) {
  const views = new Map(Object.entries(student.entries));
  if (myFile) views.set(myFile, tidy(mine(student)));
  const group = student.group !== student.id && students.get(student.group);
  for (const [file, shared] of group ? viewsOf(group) : []) {
    const theirs = views.get(file) ?? {};
    views.set(file, { ...shared, ...theirs, scores: { ...shared.scores, ...theirs.scores } });
  }
  return views;
}

function worth(problem, score) {
  if (!score.rubric) return score.score;
  const all = problem.rubric.map((item) => item.points);
  const start = all.some(Boolean) && Math.min(...all) >= 0 ? 0 : problem.points;
  const ticked = problem.rubric.filter((item) => score.rubric.includes(item.id));
  const total = ticked.reduce((sum, item) => sum + item.points, start);
  return Math.max(0, Math.min(total, problem.points));
}

// A part is one thing that markers must agree on: how to read it, and how to put it in words.
const scorePart = (problem) => ({
  key: `score ${problem.name}`,
  problem,
  read: (entry) => own(entry.scores, problem.name),
  words: (score) =>
    shown(worth(problem, score)) +
    (score.rubric?.length ? ` (${[...new Set(score.rubric)].sort().join(", ")})` : ""),
  write(entry, score, student) {
    entry.scores = { ...entry.scores };
    if (!score) return delete entry.scores[problem.name];
    const under = problem.rubric ? {} : { automatic: automaticOf(student, problem) };
    entry.scores[problem.name] = { ...score, seen: student.digest, ...under };
  },
});
const adjustPart = {
  key: "adjust",
  read: (entry) => entry.adjust,
  words: (adjust) => signed(adjust.points),
  write: (entry, adjust) => (adjust ? (entry.adjust = adjust) : delete entry.adjust),
};
const excusedPart = { read: (entry) => entry.excused, words: String };
const scoreParts = data.problems.map(scorePart);

function agreed(views, part) {
  const said = new Map([...views].map(([file, entry]) => [file, part.read(entry)]));
  for (const [file, value] of said) if (value === undefined || value === null) said.delete(file);
  if (said.has(data.overrides)) return { said, value: said.get(data.overrides) };
  const isDisputed = new Set([...said.values()].map(part.words)).size > 1;
  return { said, isDisputed, value: isDisputed ? undefined : [...said.values()][0] };
}

function standing(student) {
  const views = viewsOf(student);
  const [adjust, excused] = [adjustPart, excusedPart].map((part) => agreed(views, part));
  const scores = scoreParts.map((part) => agreed(views, part));
  const marks = data.problems.map((problem, n) => {
    if (scores[n].value) return worth(problem, scores[n].value);
    return problem.rubric ? null : automaticOf(student, problem);
  });
  const hasWork = student.status === "graded" || scores.some((it) => it.said.size);
  const isOpen = hasWork && student.status !== "error" && !excused.value;
  const isWaiting = (problem, n) => problem.rubric && !scores[n].said.size;
  const isUnmarked = isOpen && data.problems.some(isWaiting);
  const isDisputed = [...scores, adjust, excused].some((it) => it.isDisputed);
  const total = Math.max(0, marks.reduce((sum, mark) => sum + mark, adjust.value?.points ?? 0));
  const states = [
    [excused.value, "excused"],
    [isDisputed, "disputed"],
    [!isOpen, student.status],
    [isUnmarked, "unmarked"],
  ];
  return { marks, total, isOpen, isUnmarked, state: states.find(([holds]) => holds)?.[1] ?? "" };
}
