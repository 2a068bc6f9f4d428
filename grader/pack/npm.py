"""The practice page's ready-made parts, from their makers' npm packages."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from grader.errors import GraderBroke
from grader.files import write_whole
from grader.prepare import cache_folder


class Package(NamedTuple):
    name: str
    version: str
    sha512: str

    def files(self, *names: str) -> dict[str, bytes]:
        with tarfile.open(fileobj=io.BytesIO(self._archive())) as archive:
            members = ((it.name.removeprefix("package/"), it) for it in archive)
            wanted = ((name, archive.extractfile(it)) for name, it in members if name in names)
            found = {name: file.read() for name, file in wanted if file}
        return {name: found[name] for name in names}

    def _archive(self) -> bytes:
        kept = cache_folder() / f"{self.name}-{self.version}.tgz"
        if kept.exists() and self._is_genuine(data := kept.read_bytes()):
            return data
        if not self._is_genuine(data := self._fetched()):
            raise GraderBroke(f"npm gave a {self.name} {self.version} that is not its makers'")
        write_whole([(kept, data)])
        return data

    def _is_genuine(self, data: bytes) -> bool:
        return hashlib.sha512(data).digest() == base64.b64decode(self.sha512)

    def _fetched(self) -> bytes:
        if not (npm := shutil.which("npm")):
            raise GraderBroke(
                f"npm is not on the PATH. `pack web` needs it once, to fetch {self.name}. "
                "Install Node.js, which comes with npm."
            )
        with tempfile.TemporaryDirectory() as folder:
            command = [npm, "pack", "--ignore-scripts", f"{self.name}@{self.version}"]
            done = subprocess.run(
                command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
            )
            if not (archive := next(Path(folder).glob("*.tgz"), None)):
                cause = " ".join(done.stderr.strip().split("\n")[:2])
                raise GraderBroke(f"npm could not fetch {self.name} {self.version}: {cause}")
            return archive.read_bytes()


PYODIDE = Package(
    "pyodide",
    "314.0.8",
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
ACE = Package(
    "ace-builds",
    "1.45.2",
    "a0IADaETGBnBW5CIkniUJn7F+NyTuHWKqlv1A8FXaMmFflJsMGnU3TzkiyslInqIZ3odfcVKOdXBGIKBefzFDA==",
)
