"""The size limit on the scratch folder, checked from both sides of the boundary."""

import contextlib
import os

from grader.sandbox import limits


def is_full(folder: str, allowance: float = 1) -> bool:
    size = entries = 0
    todo = [folder]
    while todo:
        # Student code may be removing what we are counting.
        with contextlib.suppress(FileNotFoundError), os.scandir(todo.pop()) as listing:
            for entry in listing:
                entries += 1
                if entry.is_dir(follow_symlinks=False):
                    todo.append(entry.path)
                else:
                    size += entry.stat(follow_symlinks=False).st_size
                if max(size / limits.SCRATCH_BYTES, entries / limits.SCRATCH_ENTRIES) > allowance:
                    return True
    return False
