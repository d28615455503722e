import java.util.Scanner;

public class Main {
    public static int leastTeams(int size, String piece) {
        if (size == 1) {
            return 1;
        } else if (piece == "K") {
            return 4;
        } else if (piece == "N") {
            if (size < 3) {
                return 1;
            }
            return 2;
        }
        return size;
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        while (keyboard.hasNext()) {
            int size = keyboard.nextInt();
            String piece = keyboard.next();
            System.out.println(leastTeams(size, piece));
        }
    }
}
