"""Students' files in code/, and those that are the same."""

from support import RIGHT, grader, rows, small_assignment, write, write_zip

from grader.classroom.similarity import SAME_CODE


def test_files_are_written_as_handed_in_and_stay_inside_their_folder(tmp_path):
    code = "\ufeff" + RIGHT.replace("\n", "\r\n")
    odd = {
        "hwk5.py": code,
        "Notes.txt": "1",
        "notes.txt": "2",
        "a:b/CON.txt": "3",
        "../../x.txt": "",
    }
    write_zip(tmp_path / "class/a.zip", {**odd, "huge.bin": bytes(60 * 2**20)})
    write(tmp_path / "class/b", {"hwk5 (1).py": RIGHT + "x = 1", "doc/essay.pdf": b"%PDF\xff"})
    grader("grade", "class", "-a", small_assignment(tmp_path), cwd=tmp_path, expect=0)
    folder = tmp_path / "results/code"
    assert (folder / "a/a.zip/hwk5.py").read_bytes() == code.encode()
    assert sorted(path.read_text() for path in folder.glob("a/**/*.txt")) == ["1", "2", "3"]
    assert "a.zip/huge.bin (not copied" in " ".join(rows(tmp_path / "results")["a"]["handed_in"])
    assert not [*tmp_path.rglob("x.txt"), *tmp_path.rglob("huge.bin")]
    assert (folder / "b/doc/essay.pdf").read_bytes() == b"%PDF\xff"

    write(folder, {"b/my notes.md": "mine"})
    (tmp_path / "class/b/doc/essay.pdf").unlink()
    grader("grade", "class", cwd=tmp_path, expect=0)
    assert sorted(path.name for path in (folder / "b").iterdir()) == ["hwk5 (1).py", "my notes.md"]


def test_code_that_differs_only_in_comments_and_layout_is_flagged_to_the_instructor(tmp_path):
    starter = "def shortestWalk(maze):\n    return 0\n"
    work = {
        "anna": RIGHT,
        "bert": '"""Mine."""\n' + RIGHT.replace("    ", "\t").replace(":\n", " :  # so\n\n"),
        "cleo": RIGHT + "x = '# no comment'",
        "dana": RIGHT + "x = '# nor this'",
        "emil": starter + "x = (",
        "finn": starter + "x=(  # unfinished",
    }
    write(tmp_path / "class", {f"{id}/hwk5.py": text for id, text in work.items()})
    grader("grade", "class", "-a", small_assignment(tmp_path), cwd=tmp_path, expect=0)
    same = {
        id: flag.removeprefix(SAME_CODE)
        for id, row in rows(tmp_path / "results").items()
        for flag in row["flags"]
        if flag.startswith(SAME_CODE)
    }
    assert same == {"anna": " bert.", "bert": " anna.", "emil": " finn.", "finn": " emil."}
    assert "bert" not in (tmp_path / "results/students/anna.html").read_text()
