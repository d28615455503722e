import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextInt()) {
            int side = input.nextInt();
            String piece = input.next();
            int teams = side;
            if (side > 1) {
                if (piece.equals("N")) {
                    teams = side == 2 ? 1 : 2;
                } else if (piece.equals("K")) {
                    teams = 4;
                } else if (piece.equals("B")) {
                    teams = 2;
                }
            }
            System.out.println(teams);
        }
    }
}
