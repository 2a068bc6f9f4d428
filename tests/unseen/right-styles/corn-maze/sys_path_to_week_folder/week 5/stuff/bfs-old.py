def run(g):
    while  # gave up on this one
