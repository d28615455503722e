// Questions about a list of temperatures.

class Program
{
    public static int Warmest(int[] readings)
    {
        int best = readings[0];
        foreach (int reading in readings)
        {
            if (reading > best)
            {
                best = reading;
            }
        }
        return best;
    }

    public static double Average(int[] readings)
    {
        double total = 0; // A double, so that the division keeps its fraction.
        foreach (int reading in readings)
        {
            total += reading;
        }
        return total / readings.Length;
    }

    public static int CountAbove(int[] readings, int limit)
    {
        int count = 0;
        foreach (int reading in readings)
        {
            if (reading > limit)
            {
                count++;
            }
        }
        return count;
    }

    public static int[] Changes(int[] readings)
    {
        int days = readings.Length;
        int[] rises = new int[days - 1];
        for (int day = 1; day < days; day++)
        {
            rises[day - 1] = readings[day] - readings[day - 1];
        }
        return rises;
    }
}
