"""`grader init`: an example assignment to start from."""

from pathlib import Path

from grader.content import content
from grader.errors import BadInput
from grader.files import write_whole


def write_new_assignment(folder: Path, example: str) -> None:
    template, schema = (
        content("testcases", "examples", example),
        content("testcases", "assignment.schema.json"),
    )
    sources = [file for file in sorted(template.rglob("*.*")) if "__pycache__" not in file.parts]
    files = {folder / file.relative_to(template): file for file in sources}
    files[folder / schema.name] = schema
    if folder.is_file():
        raise BadInput(f"{folder}: is a file; give a folder")
    if taken := next(filter(Path.exists, files), None):
        raise BadInput(f"{taken}: exists already; nothing was written")
    write_whole((path, source.read_bytes()) for path, source in files.items())
