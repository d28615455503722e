import java.util.Scanner;

class Main {
    static int minimumTeams(int size, String piece) {
        if (piece.equals("R")) {
            return size;
        } else if (piece.equals("B")) {
            return size + size - 1;
        } else if (piece.equals("N")) {
            if (size == 2) {
                return 1;
            }
            return 2;
        }
        return size == 1 ? 1 : 4;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (sc.hasNext()) {
            int size = sc.nextInt();
            String piece = sc.next();
            System.out.println(minimumTeams(size, piece));
        }
        sc.close();
    }
}
