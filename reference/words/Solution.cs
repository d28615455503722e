// Three small functions on strings.

class Program
{
    public static int CountVowels(string text)
    {
        int count = 0;
        foreach (char letter in text)
        {
            if ("aeiouAEIOU".Contains(letter))
            {
                count++;
            }
        }
        return count;
    }

    public static string Initials(string name)
    {
        int length = name.Length;
        string letters = "";
        for (int i = 0; i < length; i++)
        {
            if (i == 0 || name[i - 1] == ' ')
            {
                letters += char.ToUpperInvariant(name[i]);
            }
        }
        return letters;
    }

    public static bool IsPalindrome(string word)
    {
        int length = word.Length;
        for (int i = 0; i < length / 2; i++)
        {
            if (char.ToLowerInvariant(word[i]) != char.ToLowerInvariant(word[length - 1 - i]))
            {
                return false;
            }
        }
        return true;
    }
}
