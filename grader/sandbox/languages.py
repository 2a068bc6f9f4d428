"""The languages that a submission can be in, by the ending of its file."""

from typing import NamedTuple


class Language(NamedTuple):
    name: str
    comment: str
    tool: str = ""  # the program that runs or compiles it, which must be on the PATH
    package: str = ""  # what to install to get that program


LANGUAGES = {
    ".py": Language("Python", "#"),
    ".js": Language("JavaScript", "//", "node", "Node.js"),
    ".c": Language("C", "//", "cc", "a C compiler such as gcc"),
    ".cpp": Language("C++", "//", "c++", "a C++ compiler such as g++"),
}
