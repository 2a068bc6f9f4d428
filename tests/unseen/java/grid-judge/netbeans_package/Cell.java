package edu.cs102.lab4;

public record Cell(int row, int col) {
    Cell[] around() {
        return new Cell[] {new Cell(row - 1, col), new Cell(row + 1, col), new Cell(row, col - 1), new Cell(row, col + 1)};
    }
}
