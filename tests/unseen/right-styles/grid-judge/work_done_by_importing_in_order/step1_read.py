import re, sys
n, *cells = map(int, re.findall(r"\d+", "".join(sys.stdin)))
