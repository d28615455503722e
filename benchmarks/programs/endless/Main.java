import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        int number = new Scanner(System.in).nextInt(), total = 0;
        while (number >= 0) {
            total += number % 10;
            number /= 10;
        }
        System.out.println(total);
    }
}
