def run(f):
    for m, want in (["S#E"], -1), (["SE"], 1):
        print("\033[32mPASS\033[0m" if f(m) == want else "\033[31mFAIL\033[0m", m, end=" ")
