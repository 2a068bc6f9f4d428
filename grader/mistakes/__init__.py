"""Naming a mistake by a predicate that sees all the evidence, where an example will not do."""

from grader.cases import Case, Run
from grader.mistakes.evidence import NO_ANSWER, Evidence, Mistake

__all__ = ["NO_ANSWER", "Case", "Evidence", "Mistake", "Run"]
