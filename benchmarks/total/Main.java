import java.util.*;

public class Main {
  static int total(int[] numbers) {
    int sum = 0;
    for (int number : numbers) sum += number;
    return sum;
  }

  public static void main(String[] args) {
    String[] words = new Scanner(System.in).nextLine().split(" ");
    int[] numbers = new int[words.length];
    for (int i = 0; i < words.length; i++) numbers[i] = Integer.parseInt(words[i]);
    System.out.println(total(numbers));
  }
}
