"""The start of check.pyz. It unpacks itself, since its workers need real files."""

import os
import sys
import tempfile
import zipfile

if sys.version_info < (3, 10):  # noqa: UP036
    sys.stderr.write("check.pyz needs Python 3.10 or later. Install it, and try again.\n")
    sys.exit(3)

with tempfile.TemporaryDirectory(prefix="maze-grader-kit-", ignore_cleanup_errors=True) as folder:
    try:
        with zipfile.ZipFile(os.path.dirname(__file__)) as kit:
            kit.extractall(folder)
    except (OSError, zipfile.BadZipFile) as error:
        sys.stderr.write("check.pyz could not unpack itself: " + str(error) + "\n")
        sys.exit(3)
    sys.path[0] = folder
    from grader.cli.kit import ENTRY

    status = ENTRY()
sys.exit(status)
