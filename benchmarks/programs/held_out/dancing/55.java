import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextInt()) {
            int side = input.nextInt();
            String piece = input.next();
            int teams = side;
            if (side > 1) {
                if (piece.equals("K")) {
                    teams = side == 2 ? 1 : 2;
                } else if (piece.equals("N")) {
                    teams = 4;
                }
            }
            System.out.println(teams);
            input.close();
            return;
        }
    }
}
