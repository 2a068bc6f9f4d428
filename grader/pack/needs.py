"""What a machine must install to grade an assignment."""

import sys
from importlib import metadata
from pathlib import PurePosixPath

from grader.assignment.model import Assignment
from grader.errors import BadInput
from grader.sandbox.languages import LANGUAGES, Language


def languages(assignment: Assignment) -> set[Language]:
    return {LANGUAGES[PurePosixPath(file).suffix] for file in assignment.files}


def needs_node(assignment: Assignment) -> bool:
    return any(language.tool == "node" for language in languages(assignment))


def compilers(assignment: Assignment) -> list[str]:
    """As Debian packages."""
    return sorted({language.debian for language in languages(assignment) if language.is_compiled})


def distributions(assignment: Assignment) -> list[str]:
    """The names that pip knows the allowed packages by: `yaml` comes from PyYAML."""
    modules = [name for name in assignment.packages if name not in sys.stdlib_module_names]
    providers = metadata.packages_distributions() if modules else {}
    if unknown := [name for name in modules if name not in providers]:
        raise BadInput(
            f"{assignment.name}: packages names {unknown[0]}, which pip did not install here, so "
            "another machine could not install it. Put your own modules in the course library."
        )
    return sorted({provider for name in modules for provider in providers[name]})
