# coding: shift_jis
# 迷路の最短経路を表示する
import contextlib, io, sys
from functools import lru_cache

def 解く():
    大きさ = int(input())
    盤 = [input().split() for _ in range(大きさ)]
    @lru_cache(None)
    def 届く(行, 列, 残り):
        if 盤[行][列] == "1": return False
        if 残り == 0: return 行 == 列 == 大きさ - 2
        return any(届く(行+a, 列+b, 残り-1) for a, b in ((0,1),(1,0),(0,-1),(-1,0)))
    print(next((k for k in range(0, 64, 2) if 届く(1, 1, k)), "No solution"))

# テスト
本物, sys.stdin = sys.stdin, io.StringIO("4\n1 1 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n")
with contextlib.redirect_stdout(io.StringIO()) as 出力:
    解く()
assert 出力.getvalue() == "2\n"
sys.stdin = 本物
解く()
