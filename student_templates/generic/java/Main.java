import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static void solve(List<String> lines) {
        // TODO: work out the answer from the lines, and show it with System.out.println().
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        List<String> lines = new ArrayList<>();
        while (input.hasNextLine()) {
            lines.add(input.nextLine());
        }
        solve(lines);
    }
}
