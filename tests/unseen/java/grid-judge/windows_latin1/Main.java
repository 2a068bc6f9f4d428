// Übung 4 – kürzester Weg
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner eingabe = new Scanner(System.in);
		int n = eingabe.nextInt(); // Größe
		int[][] feld = new int[n][n];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < n; j++)
				feld[i][j] = eingabe.nextInt();
		feld[1][1] = 2;
		for (int w = 2; w < 100; w++) // Welle für Welle
			for (int i = 1; i < n - 1; i++)
				for (int j = 1; j < n - 1; j++)
					if (feld[i][j] == 0 && (feld[i-1][j] == w || feld[i+1][j] == w || feld[i][j-1] == w || feld[i][j+1] == w))
						feld[i][j] = w + 1;
		if (feld[n-2][n-2] == 0) System.out.print("No solution\r\n");
		else System.out.print(feld[n-2][n-2] - 2 + "\r\n");
	}
}
