import java.util.Scanner;

public class Main
{
    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        int n = Integer.parseInt(in.nextLine().trim());
        String cells = "";
        for (int i = 0; i < n; i++) cells += in.nextLine().replace(" ", "");
        System.out.println(Flood.answer(cells, n));
    }
}
