import sys
class istream:
	def __rshift__(self, name):
		word = ""
		while True:
			ch = sys.stdin.read(1)
			if ch.isdigit(): word += ch
			elif word or not ch: break
		globals()[name] = int(word)
		return self
class ostream:
	def __lshift__(self, v):
		sys.stdout.buffer.write(str(v).encode()); sys.stdout.buffer.flush()
		return self
cin, cout, endl = istream(), ostream(), "\n"
a = [0]*100; dp = [999]*100

def go(i, d): #{
	if (a[i] == 0 and d < dp[i]): #{
		dp[i] = d;
		for k in (10, 1, -10, -1): go(i+k, d+1);
	#}
#}
def main(): #{
	cin >> "n";
	for i in range(n):
		for j in range(n):
			cin >> "x"; a[i*10+j] = x;
	go(11, 0);
	cout << (dp[11*(n-2)] if dp[11*(n-2)] < 999 else "No solution") << endl;
	return 0;
#}
sys.exit(main())
