import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) {
            int size = input.nextInt();
            String piece = input.next();
            int teams = size;
            if (piece == "K") {
                teams = size == 1 ? 1 : 4;
            } else if (piece == "N") {
                teams = size <= 2 ? 1 : 2;
            }
            System.out.println(teams);
        }
    }
}
