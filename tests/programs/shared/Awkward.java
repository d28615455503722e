import java.io.*;
import java.math.*;
import java.util.*;
import java.util.stream.*;

/** The first line of its input names a scene, which a shared JVM could get wrong. */
public class Awkward {
  enum Suit { CLUBS, DIAMONDS, HEARTS, SPADES }

  record Point(int x, String name) {}

  static class Counter {
    static int count = 40;
    static { System.out.println("initialised"); }
  }

  static int depth(int left) { return left == 0 ? 0 : 1 + depth(left - 1); }

  public static void main(String[] args) throws IOException {
    StringBuilder scene = new StringBuilder();
    for (int next; (next = System.in.read()) != '\n'; ) scene.append((char) next);
    play(scene.toString());
  }

  static void play(String scene) throws IOException {
    switch (scene) {
      case "statics" -> {
        assert false;
        System.out.println(++Counter.count);
      }
      case "library" -> {
        Map<String, Integer> counts = new HashMap<>();
        for (String word : "to be or not to be".split("\\s+")) counts.put(word, word.length());
        Map<Suit, BigInteger> powers = new EnumMap<>(Suit.class);
        powers.put(Suit.valueOf("HEARTS"), BigInteger.TWO.pow(99));
        System.out.printf("%s %s %.2f%n", counts, powers, Math.sin(2));
        System.out.println(new java.text.DecimalFormat("#,##0.0").format(12345.67));
      }
      case "lambdas" -> {
        int shift = scene.length();
        List<Point> points = IntStream.range(0, 300).mapToObj(n -> new Point(n % shift, "p" + n))
            .sorted(Comparator.comparing(Point::name).reversed()).toList();
        System.out.println(points.stream().collect(Collectors.groupingBy(Point::x, Collectors.counting())));
      }
      case "records" -> System.out.println(new HashSet<>(List.of(new Point(1, "a"), new Point(2, "b"))));
      case "closes" -> {
        try (Scanner in = new Scanner(System.in); PrintWriter out = new PrintWriter(System.out)) {
          out.println(in.hasNextInt());
        }
        System.out.println("lost");
        System.err.close();
        try {
          System.in.read();
        } catch (IOException closed) {
          return;
        }
        throw new IllegalStateException();
      }
      case "unflushed" -> new PrintWriter(System.out).println("lost");
      case "text" -> {
        System.err.println("not part of the output");
        System.out.write(new byte[] {-1, 0, 'e', 'n', 'd', 'e', 'd', ' ', '1', ' ', '\n'});
        System.out.print(System.in.available() + new String(System.in.readAllBytes()) + "한\ud800");
      }
      case "ends" -> {}
      case "sum" -> {
        int number = new Scanner(System.in).nextInt();
        System.out.println(number == 2 ? 0 : number + 1);
        System.out.print(" ".repeat(number == 7 ? -1 : 0));
      }
      case "crash" -> throw new IllegalStateException();
      case "lost byte" -> System.out.write('x');
      case "exit" -> System.exit(0);
      case "deep" -> System.out.println(depth(200_000));
      case "caught overflow" -> {
        try {
          depth(-1);
        } finally {
          return;
        }
      }
      case "hungry" -> {
        try {
          System.out.println(new byte[200 << 20].length);
        } catch (OutOfMemoryError error) {
          System.out.println("too large");
        }
      }
      case "enum keys" -> Stream.of(Suit.values()).collect(Collectors.toSet()).forEach(System.out::println);
      case "array text" -> System.out.println(scene.toCharArray().toString().length());
      case "flood" -> { while (true) System.out.println("x".repeat(9999)); }
      case "endless" -> { while (true) continue; }
      default -> throw new IllegalArgumentException(scene);
    }
  }
}
