// Work out how many pizzas to order.

import java.util.Scanner;

public class Solution {
    // Asks the question, and returns the whole number that the user types.
    static int ask(Scanner input, String question) {
        System.out.print(question);
        return input.nextInt();
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int guests = ask(input, "How many guests? ");
        while (guests < 1 || guests > 50) {
            System.out.println("That will not work.");
            guests = ask(input, "How many guests? ");
        }

        int each = ask(input, "Slices each? ");

        final int slicesPerPizza = 8;
        int needed = guests * each;
        int pizzas = needed / slicesPerPizza;
        if (needed % slicesPerPizza > 0) {
            pizzas++;
        }
        int leftOver = pizzas * slicesPerPizza - needed;

        System.out.println("Pizzas: " + pizzas);
        System.out.println("Left over: " + leftOver);
    }
}
