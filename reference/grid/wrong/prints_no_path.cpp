#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

string solve(int n, set<int> unvisited)
{
	vector<int> level(1, n + 1);
	unvisited.erase(n + 1);
	for (int steps = 0; !level.empty(); steps++)
	{
		vector<int> following;
		for (int p : level)
		{
			if (p / n == n - 2 && p % n == n - 2)
				return to_string(steps);
			for (int q : {p + 1, p - 1, p + n, p - n})
				if (unvisited.erase(q))
					following.push_back(q);
		}
		level.swap(following);
	}
	return "No path";
}

int main()
{
	int n, value;
	set<int> squares;
	cin >> n;
	for (int i = 0; i < n * n && cin >> value; i++)
		if (value == 0)
			squares.insert(i);
	cout << solve(n, squares) << endl;
	return 0;
}
