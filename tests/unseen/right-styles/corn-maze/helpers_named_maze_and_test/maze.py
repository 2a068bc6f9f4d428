class Field(dict):
    def __init__(self, rows):
        super().__init__(((x, y), c) for y, r in enumerate(rows) for x, c in enumerate(r) if c != "#")
    def __enter__(self): return self
    def __exit__(self, *_): self.clear()
    def __iter__(self):
        ring = {k for k, c in self.items() if c == "S"}
        while ring:
            yield [self.pop(k) for k in ring]
            ring = {k for x, y in ring for k in [(x+1, y), (x-1, y), (x, y+1), (x, y-1)] if k in self}
