"""A virtual environment is known by what it holds, since it may have any name."""

import re
from collections.abc import Sequence

VENV = "pyvenv.cfg"
# By the name that marks the folder: what in it is installed. `python -m venv .` makes an
# environment of the very folder that the work is in, so that is not always everything.
ENVIRONMENTS = {
    VENV: re.compile(
        r"(CACHEDIR\.TAG|bin|Scripts|Lib|Include|lib64|share|etc|man)(/|$)"
        r"|(lib|include)/(python\d|pypy|site/|site$)"
    ),
    "conda-meta": re.compile(""),
}


def is_installed(marker: str, parts: Sequence[str]) -> bool:
    """Whether this path, from a folder that holds the marker, is part of the environment."""
    return bool(ENVIRONMENTS[marker].match("/".join(parts)))
