// Work out how many pizzas to order.

import java.util.Scanner;

public class Main {
    // Asks the question, and returns the whole number that the user types.
    static int ask(Scanner input, String question) {
        System.out.print(question);
        return input.nextInt();
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int guests = ask(input, "How many guests? ");
        // TODO: while that number will not do, say so and ask again.

        int each = ask(input, "Slices each? ");

        // TODO: work out these two from `guests` and `each`.
        int pizzas = 0;
        int leftOver = 0;

        System.out.println("Pizzas: " + pizzas);
        System.out.println("Left over: " + leftOver);
    }
}
