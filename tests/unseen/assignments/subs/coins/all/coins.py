class Hunter:
    def __init__(self, rows):
        self.rows = rows
    def reachable_coins(self):
        return "".join(self.rows).count("$")
