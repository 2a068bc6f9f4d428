// Dev-C++ 5.11, compiler option -std=c++11
#include <iostream>
#include <cstring>
using namespace std;
int n, a[100], data[100], size;
void search(int p, int s) throw(int) {
	if (a[p] || data[p] >= s) return;
	if (p == n*n-n-2) throw size;
	data[p] = s;
	search(p+1, s-1); search(p+n, s-1); search(p-1, s-1); search(p-n, s-1);
}
int main(int argc, char** argv) {
	cin >> n;
	for (int i = 0; i < n*n; i++) cin >> a[i];
	try {
		for (size = 0; size < 70; size++) { memset(data, -1, sizeof data); search(n+1, size); }
		cout << "No solution" << endl;
	} catch (int r) { cout << r << endl; }
	return 0;
}
