import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        while (keyboard.hasNext()) {
            int size = keyboard.nextInt();
            String piece = keyboard.next();
            int teams;
            if (size == 1) {
                teams = 1;
            } else if (piece == "K") {
                teams = 4;
            } else if (piece == "N") {
                teams = size == 2 ? 1 : 2;
            } else {
                teams = size;
            }
            System.out.println(teams);
        }
    }
}
