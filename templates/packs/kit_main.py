"""The start of check.pyz. It unpacks itself, since its workers need real files."""

import contextlib
import os
import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.stderr.write("check.pyz needs Python 3.10 or later. Install it, and try again.\n")
    sys.exit(3)


def unpacked(tidy_up: contextlib.ExitStack) -> str:
    """Kept for next time where it can be, because Python then need not compile it again."""
    cache = os.environ.get("MAZE_GRADER_CACHE") or os.path.expanduser("~/.cache/maze-grader")
    kept = os.path.join(cache, "kit-DIGEST")
    if os.path.isdir(kept):
        return kept
    import tempfile
    import zipfile

    can_keep = False
    with contextlib.suppress(OSError):
        if os.path.isabs(cache):
            os.makedirs(cache, exist_ok=True)
            can_keep = os.access(cache, os.W_OK)
    draft = tempfile.TemporaryDirectory(dir=cache if can_keep else None, ignore_cleanup_errors=True)
    folder = tidy_up.enter_context(draft)
    with zipfile.ZipFile(os.path.dirname(__file__)) as kit:
        kit.extractall(folder)
    with contextlib.suppress(OSError):
        if can_keep:
            os.rename(folder, kept)
            return kept
    return folder


with contextlib.ExitStack() as stack:
    try:
        sys.path[0] = unpacked(stack)
    except Exception as error:
        sys.stderr.write("check.pyz could not unpack itself: " + str(error) + "\n")
        sys.exit(3)
    from grader.cli.kit import ENTRY

    status = ENTRY()
sys.exit(status)
