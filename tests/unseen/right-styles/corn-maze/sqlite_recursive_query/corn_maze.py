import contextlib, pathlib, sqlite3

def shortestWalk(maze):
    with contextlib.closing(sqlite3.connect(":memory:")) as db:
        db.execute("create table sq(id integer primary key, ch text)")
        db.executemany("insert into sq values(?,?)",
            [(100*y + x, c) for y, r in enumerate(maze) for x, c in enumerate(r) if c != "#"])
        return db.execute(pathlib.Path(__file__).with_name("walk.sql").read_text()).fetchone()[0]
