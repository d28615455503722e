// Work out how many pizzas to order.

using System;

static class Program
{
    // Asks the question, and returns the whole number that the user types.
    static int Ask(string question)
    {
        Console.Write(question);
        return int.Parse(Console.ReadLine() ?? "");
    }

    static void Main()
    {
        int guests = Ask("How many guests? ");
        // TODO: while that number will not do, say so and ask again.

        int each = Ask("Slices each? ");

        // TODO: work out these two from `guests` and `each`.
        int pizzas = 0;
        int leftOver = 0;

        Console.WriteLine("Pizzas: " + pizzas);
        Console.WriteLine("Left over: " + leftOver);
    }
}
