#include <iostream>
#include <bitset>
using 🗺 = std::bitset<128>;
// “flood fill” — one bit per square ✨
int main() {
	int 边长; std::cin >> 边长;
    🗺 空地, 💧;
	for (int i = 0; i < 边长 * 边长; i++) { char c; std::cin >> c; 空地[i] = c == '0'; }
    💧.set(边长 + 1);
	for (int 步 = 0; 步 < 100; 步++) {
        if (💧.test(边长 * 边长 - 边长 - 2)) { std::cout << 步 << "\n"; return 0; }
		💧 = (💧 << 1 bitor 💧 >> 1 bitor 💧 << 边长 bitor 💧 >> 边长) bitand 空地;
    }
	std::cout << "No solution\n";
}
