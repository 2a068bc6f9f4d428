"""Where the grader's own files are, in a checkout or installed."""

import hashlib
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


def content(*parts: str) -> Path:
    """A path under reference/, testcases/, templates/ or submissions/."""
    installed = PACKAGE / "data"
    return (installed if installed.is_dir() else PACKAGE.parent).joinpath(*parts)


@cache
def engine_digest() -> str:
    """Changes whenever the grader's code does, so that nothing stale is reused."""
    digest = hashlib.sha256()
    for file in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js")]):
        if file.relative_to(PACKAGE).parts[0] != "data":
            digest.update(file.read_bytes())
    return digest.hexdigest()
