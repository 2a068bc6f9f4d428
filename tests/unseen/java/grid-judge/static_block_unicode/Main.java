import java.util.Scanner;

// Práctica 3: laberinto → camino mínimo
public class Main {
    static final Scanner teclado = new Scanner(System.in);
    static final int tamaño = teclado.nextInt();
    static final int[][] mínimo = new int[tamaño][tamaño];

    static {
        for (int f = 0; f < tamaño; f++)
            for (int c = 0; c < tamaño; c++)
                mínimo[f][c] = teclado.nextInt() == 1 ? -1 : Integer.MAX_VALUE;
    }

    static void andar(int f, int c, int pasos) {
        if (pasos >= mínimo[f][c]) return;
        mínimo[f][c] = pasos++;
        andar(f + 1, c, pasos);
        andar(f, c + 1, pasos);
        andar(f - 1, c, pasos);
        andar(f, c - 1, pasos);
    }

    public static void main(String[] args) {
        andar(1, 1, 0);
        int r = mínimo[tamaño - 2][tamaño - 2];
        System.out.println(r == Integer.MAX_VALUE ? "No solution" : r);
    }
}
