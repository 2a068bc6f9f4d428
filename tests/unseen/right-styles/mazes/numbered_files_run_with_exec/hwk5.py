# I did each problem in its own file, this glues them together
from pathlib import Path
for piece in sorted((Path(__file__).parent / "my answers").glob("problem *.py")):
    print("loading", piece.name)
    exec(compile(piece.read_text(), str(piece), "exec"))
