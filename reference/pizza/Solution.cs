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
        while (guests < 1 || guests > 50)
        {
            Console.WriteLine("That will not work.");
            guests = Ask("How many guests? ");
        }

        int each = Ask("Slices each? ");

        const int slicesPerPizza = 8;
        int needed = guests * each;
        int pizzas = needed / slicesPerPizza;
        if (needed % slicesPerPizza > 0)
        {
            pizzas++;
        }
        int leftOver = pizzas * slicesPerPizza - needed;

        Console.WriteLine("Pizzas: " + pizzas);
        Console.WriteLine("Left over: " + leftOver);
    }
}
