"""`pytest --grade PATH`. Every pytest run loads this file, so the rest waits for that option."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("maze-grader")
    group.addoption("--grade", metavar="PATH", help="grade this submission, one test for each rule")
    group.addoption("--assignment", default="mazes", help="a built-in assignment or a YAML file")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("grade") is not None:
        from grader.cli.pytest_rules import Grading

        config.pluginmanager.register(Grading(config))
