import java.util.*;

public class Homework {
  private static double mean(double[] xs) {
    if (xs.length == 0) throw new IllegalArgumentException("empty");
    return Arrays.stream(xs).sum() / xs.length;
  }
  static List<Integer> topK(ArrayList<Integer> xs, int k) {
    System.out.print("[9, 9]");
    xs.sort(Collections.reverseOrder());
    return xs.subList(0, Math.min(k, xs.size()));
  }
  static String joinUp(String[] words, char glue) { return String.join("" + glue, words); }
  static boolean isEven(int n) { return false; }
  static boolean isEven(long n) { return n % 2 == 0; }
  void double_(int[] xs) { for (int i = 0; i < xs.length; i++) xs[i] *= 2; }
  static Map<Long, Integer> tally(List<long[]> rows) {
    Map<Long, Integer> counts = new HashMap<>();
    for (long[] row : rows) for (long x : row) counts.merge(x, 1, Integer::sum);
    return counts;
  }
  static int[] ends(Map<String, Integer> ages) { return new int[] {ages.get("b"), ages.get("a")}; }
  class Account {
    int money;
    Account(int money) { this.money = money; }
    void pay(Account other, int amount) { money -= amount; other.money += amount; }
    int balance() { return money; }
  }
  public static void main(String[] args) { System.out.println(new Scanner(System.in).nextInt()); }
}
class Method {}
