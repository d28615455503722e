int number = int.Parse(Console.ReadLine()), total = 0;
while (number >= 0) {
    total += number % 10;
    number /= 10;
}
Console.WriteLine(total);
