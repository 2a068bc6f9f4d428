/*
 * To change this license header, choose License Headers in Project Properties.
 */
package edu.cs102.lab4;

import java.util.Scanner;

/**
 * @author student
 */
public class Main {
    public static void main(String[] args) {
        // TODO code application logic here
        Grid grid = new Grid(new Scanner(System.in));
        int steps = grid.solve();
        System.out.println(steps < 0 ? "No solution" : steps);
    }
}
