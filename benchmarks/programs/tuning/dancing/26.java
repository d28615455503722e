import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextInt()) {
            int size = input.nextInt();
            String piece = input.next();
            int teams = size;
            if (piece == "K" && size >= 2) {
                teams = 4;
            } else if (piece == "N" && size >= 3) {
                teams = 2;
            } else if (piece == "N") {
                teams = 1;
            }
            System.out.println(teams);
        }
    }
}
