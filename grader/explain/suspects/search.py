"""Looking for one small edit that mends a failed rule and breaks no other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import sqrt

from grader.cases import Case, Run
from grader.explain.suspects.trials import Trials, with_tight_budget
from grader.immutable import immutable
from grader.languages.edit import Edit
from grader.mazes.edits import complexity
from grader.sandbox.protocol import State

_SMALL_CASES, _TRACED, _BATCH = 150, 8, 25
_OVERRUNS, _LARGE_SHARE, _HOPELESS_SHARE, _SLOWER = 4, 40, 10, 15
_SMALL_AREA, _OWN_BUILDS, _LIKELY = 30, 5, 0.5
_QUICK = 100  # steps for each square. A case that takes more is too dear to try each edit on.
_NEVER_RAN = 2.7  # added to the cost of an edit whose line no failing case ran


@immutable
class Candidate:
    edit: Edit
    mends: frozenset[str]  # on the cases that were tried


class Search:
    """Of one problem, for the code as it stands."""

    def __init__(self, trials: Trials, failed: set[str]) -> None:
        self._trials, self._failed = trials, failed
        self._exercise = exercise = trials.exercise
        self._repeatable = exercise.rule_for("repeatable")
        self._state: State = "fresh" if self._repeatable in failed else "fresh-once"
        self._failing: dict[str, list[Case]] = {}  # by rule, the smallest first
        self._passing: list[Case] = []
        self._telling_cases: list[Case] = []
        self._fewest = 0  # steps in any run that passed
        self._has_ended = False  # on any case so far
        self._survey()

    def candidates(self) -> Iterator[Candidate | None]:
        """The likeliest first, each sound on dozens of cases. None ends each batch of edits."""
        if not self._failing:
            return
        for batch in self._batches(self._ranked()):
            hopeful: set[Edit] = set()
            for rule, cases in self._first_tests().items():
                hopeful.update(
                    self._passing_edits([it for it in batch if it not in hopeful], cases, rule)
                )
            for edit in (edit for edit in batch if edit in hopeful):
                if mends := self._mends(edit):
                    yield Candidate(edit, mends)
            if self._trials.work <= 0:
                return
            yield None

    def _batches(self, edits: list[Edit]) -> Iterator[list[Edit]]:
        """An edit that needs its own build comes first if it is very likely, and otherwise last."""
        apart = [edit for edit in edits if self._trials.needs_own_build(edit)]
        together = [edit for edit in edits if edit not in apart]
        likely = [edit for edit in apart if self._cost(edit) < _LIKELY][:_OWN_BUILDS]
        yield from ([edit] for edit in likely)
        for first in range(0, len(together), _BATCH):
            if apart and self._trials.work < self._trials.costs.build * (_OWN_BUILDS + 1):
                break
            yield together[first : first + _BATCH]
        yield from [[edit] for edit in apart if edit not in likely][:_OWN_BUILDS]

    def _passing_edits(self, edits: list[Edit], cases: list[Case], rule: str) -> list[Edit]:
        """Where calls are dear, the next case is only for those that pass the first."""
        is_one_by_one = self._trials.costs.call > self._trials.costs.edit
        for some in (
            [[it] for it in cases] if is_one_by_one and rule != self._repeatable else [cases]
        ):
            tried = self._trials.each(edits, some, self._state_for(rule))
            edits = [edit for edit, runs in tried if edit and self._passes(runs, some, rule)]
        return edits

    def _cost(self, edit: Edit) -> float:
        """A limit can be at fault only where small mazes pass, and old notes only after a call."""
        if edit.kind == "remembers":
            return edit.cost - 0.8 if self._repeatable in self._failing else edit.cost + 1
        if edit.kind != "limit":
            return edit.cost
        smallest = min(cases[0].maze.area for cases in self._failing.values())
        return edit.cost - 0.7 if smallest > _SMALL_AREA else edit.cost + 1

    @property
    def rules(self) -> set[str]:
        """The failed ones that an edit can be seen to mend."""
        return set(self._failing)

    def _survey(self) -> None:
        cases = sorted(
            {c.maze: c for c in self._exercise.cases if not c.maze.is_huge}.values(),
            key=lambda c: complexity(c.maze),
        )
        small = [case for case in cases if not case.is_large]
        sample = [
            *small[: _SMALL_CASES // 2],
            *small[_SMALL_CASES // 2 :: len(small) // _SMALL_CASES * 2 + 1],
        ]
        self._sort(sample)
        if self._failed - {*self._failing, self._repeatable, self._exercise.rule_for("speed")}:
            self._sort([case for case in small if case not in sample])
        if self._failed - {*self._failing, self._repeatable}:
            is_slow = self._exercise.rule_for("speed") in self._failed
            large = sorted(
                (c for c in cases if c.is_large),
                key=lambda c: (is_slow and not c.name, c.maze.area),
            )
            self._sort(
                [replace(c, steps=c.steps // _LARGE_SHARE) if is_slow else c for c in large],
                until=3,
            )
        if self._repeatable in self._failed and self._repeatable:
            self._find_a_memory(self._repeatable)

    def _sort(self, cases: Sequence[Case], until: int = 10**6) -> None:
        overruns = 0
        while cases and overruns < _OVERRUNS and until > 0:
            runs = self._trials.one(None, self._next_to_sort(cases), self._state)
            self._has_ended |= any(not run.never_ends for run in runs)
            for run in runs:
                faults = self._trials.faults(run)
                for rule in faults & self._failed:
                    self._failing.setdefault(rule, []).append(with_tight_budget(run))
                if faults:
                    until -= 1
                elif run.seen.steps <= _QUICK * run.case.maze.area + 4 * self._fewest_steps(run):
                    self._passing.append(with_tight_budget(run))
            overruns += sum(run.never_ends for run in runs) if runs else 1
            cases = cases[len(runs) :]

    def _next_to_sort(self, cases: Sequence[Case]) -> Sequence[Case]:
        """Code that has only ever overrun is not waited for again in full."""
        if self._has_ended or not self._failing or cases[0].is_large:
            return cases[:20]
        return [replace(cases[0], steps=cases[0].steps // _HOPELESS_SHARE)]

    def _fewest_steps(self, run: Run) -> int:
        self._fewest = min(self._fewest or run.seen.steps, run.seen.steps)
        return self._fewest

    def _find_a_memory(self, rule: str) -> None:
        """The shortest run of calls, each right on its own, of which one goes wrong."""
        cases = [case for case in self._passing if case.is_nontrivial]
        sequences = [[case, case] for case in cases[:12]] + [
            cases[:n] for n in (3, 6, 12, 25, 50, 150)
        ]
        for sequence in sequences:
            if any(run.fault for run in self._trials.one(None, sequence)):
                self._failing[rule] = sequence
                return

    def _state_for(self, rule: str) -> State:
        return "fresh-once" if rule == self._repeatable else self._state

    def _first_tests(self) -> dict[str, list[Case]]:
        """For each rule a failing case, with the one that has lately ruled out most edits."""
        tests = {}
        for rule, cases in self._failing.items():
            first = next((case for case in cases if case.is_nontrivial), cases[0])
            tests[rule] = cases if rule == self._repeatable else [first, *self._telling_cases[:1]]
        # One fault often fails several rules, so trying one of them is mostly enough.
        roles = {self._exercise.rule(rule).role: rule for rule in reversed(tests)}
        apart = {
            rule for rule, cases in self._failing.items() if any(case.raises for case in cases[:1])
        }
        answers = [
            rule
            for rule in tests
            if self._exercise.rule(rule).role == "answer" and rule not in apart
        ]
        wanted = {*roles.values(), *apart, *answers[:2]}
        return {rule: cases for rule, cases in tests.items() if rule in wanted}

    def _passes(self, runs: list[Run], cases: Sequence[Case], rule: str) -> bool:
        others = self._failed - {rule} - {case.rule for case in cases}
        return len(runs) == len(cases) and all(self._trials.faults(run) <= others for run in runs)

    def _mends(self, edit: Edit) -> frozenset[str]:
        if not self._keeps(
            edit, [*self._telling_cases[:4], *self._passing[:: len(self._passing) // 5 + 1]]
        ):
            return frozenset()
        mended = set()
        for rule, cases in self._failing.items():
            groups = (
                [cases]
                if rule == self._repeatable
                else [cases[:4], cases[4 :: len(cases) // 25 + 1]]
            )
            if rule == self._exercise.rule_for("speed"):  # a mend need not be the quickest way
                groups = [
                    [replace(case, steps=_SLOWER * case.steps) for case in it] for it in groups
                ]
            state = self._state_for(rule)
            if all(
                self._passes(self._trials.one(edit, some, state), some, rule)
                for some in groups
                if some
            ):
                mended.add(rule)
        is_sound = mended and all(
            self._keeps(edit, self._passing[n : n + 30])
            for n in range(0, min(len(self._passing), _SMALL_CASES), 30)
        )
        return frozenset(mended if is_sound else ())

    def _keeps(self, edit: Edit, cases: list[Case]) -> bool:
        """Is what was right still right? A case that shows otherwise is tried early from now on."""
        runs = self._trials.one(edit, cases, self._state) if cases else []
        # With two faults, an answer may have been right only because of the other one.
        excused = self._failed if len(self._failing) > 1 else set()
        spoilt = [run for run in runs if self._trials.faults(run)]
        fatal = [run for run in spoilt if self._trials.faults(run) - excused or run.never_ends]
        if fatal or len(spoilt) > len(cases) // 4:
            telling = (fatal or spoilt)[0].case
            self._telling_cases = [
                telling,
                *(case for case in self._telling_cases if case is not telling),
            ]
            return False
        return len(runs) == len(cases)

    def _ranked(self) -> list[Edit]:
        """By how likely each edit is in itself, and by how much its line goes with failing."""

        def traced(cases: Sequence[Case]) -> list[Run]:
            some = [*cases[: _TRACED // 2], *cases[_TRACED // 2 :: len(cases) // _TRACED * 2 + 1]]
            return [
                run
                for case in some
                if case.maze.area < 200 or case is some[0]
                for run in self._trials.one(None, [case], "fresh", "lines")
            ]

        failing = [run for cases in self._failing.values() for run in traced(cases)]
        passing = traced(self._passing)
        edits = self._trials.edits(failing + passing)
        failed, passed = ([set(run.seen.lines) for run in runs] for runs in (failing, passing))
        weights: dict[tuple[str, int], float] = {}

        def weight(edit: Edit) -> float:
            if (place := (edit.source.name, edit.line)) not in weights:
                ran = {(place[0], line) for line in edit.source.lines_of_statement_at(edit.line)}
                bad, good = (sum(bool(ran & lines) for lines in runs) for runs in (failed, passed))
                is_constant = edit.source.is_outside_functions(edit.line)
                # Ochiai's measure, from 0 to 1.
                weights[place] = (
                    0.7 if is_constant and not bad else bad / sqrt(len(failed) * (bad + good) or 1)
                )
            return self._cost(edit) + (1.2 * (1 - weights[place]) if weights[place] else _NEVER_RAN)

        # Of two lines that are alike, the later is the copy that was not changed.
        return sorted(edits, key=lambda edit: (round(weight(edit), 6), -edit.line))
