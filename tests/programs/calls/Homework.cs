Console.WriteLine(int.Parse(Console.ReadLine()));
static bool IsEven(long n) => n % 2 == 0;

class Homework {
  static double Mean(List<double> xs) {
    if (xs.Count == 0) throw new ArgumentException("empty");
    return xs.Sum() / xs.Count;
  }
  static IEnumerable<T> TopK<T>(T[] xs, int k) => xs.OrderByDescending(x => x).Take(k);
  static string JoinUp(string[] words, char glue, int unused = 0) => string.Join(glue, words);
  static void Double(int[] xs) { for (int i = 0; i < xs.Length; i++) xs[i] *= 2; }
  static Dictionary<int, int> Tally(int[][] rows) =>
    rows.SelectMany(row => row).GroupBy(x => x).ToDictionary(g => g.Key, g => g.Count());
  static (int, int) Ends(IDictionary<string, int> ages) => (ages.Values.Min(), ages.Values.Max());
}
class Account<T> {
  public decimal Balance { get; private set; }
  Account(decimal money) { Balance = money; }
  void Pay(Account<T> other, decimal amount) { Balance -= amount; other.Balance += amount; }
}
class Type {}
