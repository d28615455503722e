global using System; global using System.Collections.Generic; global using System.IO;
global using System.Linq; global using System.Threading; global using System.Threading.Tasks;

// Console's keys, read from standard input. The real ones throw unless that is a terminal.
namespace System
{
static class KataKey
{
    static bool hasEnded;

    public static bool KeyAvailable => true;

    /// <summary>Past the end of the input, Enter is pressed, and then Escape.</summary>
    public static ConsoleKeyInfo ReadKey(bool intercept = false)
    {
        int next = Console.In.Read();
        if (next < 0)
        {
            next = hasEnded ? 27 : '\n';
            hasEnded = true;
        }
        else if (next != '\n' && Console.In.Peek() is ('\r' or '\n'))
            Console.In.ReadLine();
        char letter = next == '\n' ? '\r' : (char)next;
        bool isNamed = letter < 128 && (letter <= ' ' || char.IsLetterOrDigit(letter));
        var key = isNamed ? (ConsoleKey)char.ToUpperInvariant(letter) : 0;
        return new ConsoleKeyInfo(letter, key, char.IsUpper(letter), false, false);
    }
}
}
