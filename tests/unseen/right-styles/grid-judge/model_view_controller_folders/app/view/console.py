import json, pkgutil

TEXT = json.loads(pkgutil.get_data(__name__, "messages.json"))


def read():
    return [[*map(int, input().split())] for _ in range(int(input()))]


def show(steps):
    print(TEXT["none"] if steps is None else TEXT["some"].format(steps))
