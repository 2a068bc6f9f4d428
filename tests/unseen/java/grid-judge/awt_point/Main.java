import java.awt.Point;
import java.util.Hashtable;
import java.util.Scanner;
import java.util.Vector;
import javax.swing.JOptionPane;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        // int n = Integer.parseInt(JOptionPane.showInputDialog("Size?"));
        int n = scan.nextInt();
        Vector free = new Vector();
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++)
                if (scan.next().equals("0")) free.addElement(new Point(x, y));
        Hashtable steps = new Hashtable();
        Vector line = new Vector();
        line.add(new Point(1, 1));
        steps.put(new Point(1, 1), new Integer(0));
        while (line.size() > 0) {
            Point p = (Point) line.remove(0);
            for (Object o : free) {
                if (p.distanceSq((Point) o) == 1.0 && !steps.containsKey(o)) {
                    steps.put(o, (Integer) steps.get(p) + 1);
                    line.add(o);
                }
            }
        }
        System.out.println(steps.getOrDefault(new Point(n - 2, n - 2), "No solution"));
    }
}
