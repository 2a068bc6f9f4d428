package hw5;

public class Main {
    public static void main(String[] args) {
        System.out.println("expect 2, got " + Solver.shortestWalk(new String[] {"S.E"}));
    }
}
