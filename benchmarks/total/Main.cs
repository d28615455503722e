class Program
{
    static int Total(int[] numbers)
    {
        int sum = 0;
        foreach (int number in numbers) sum += number;
        return sum;
    }

    static void Main()
    {
        Console.WriteLine(Total(Array.ConvertAll(Console.ReadLine().Split(' '), int.Parse)));
    }
}
