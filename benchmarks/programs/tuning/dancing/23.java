import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextInt()) {
            int size = input.nextInt();
            String piece = input.next();
            int teams = size;
            if (piece.equals("K") && size >= 2) {
                teams = 4;
            } else if (piece.equals("N") && size >= 3) {
                teams = 2;
            } else if (piece.equals("N")) {
                teams = 1;
            } else if (piece.equals("B") && size >= 2) {
                teams = 2;
            }
            System.out.println(teams);
        }
    }
}
