import java.io.*;
import java.math.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/** Makes an archive of the classes that javac and small programs use, so that both start sooner. */
public class Archive {
  static final String LIST = "classes.txt", SAMPLE = ".driver/sample.jar";
  static final String SOURCE = """
      import java.util.*;
      class Sample {
        public static void main(String[] args) throws Exception {
          List<Integer> all = new ArrayList<>(List.of(new Scanner(System.in).nextInt()));
          all.sort((a, b) -> a > b ? -1 : (int) Math.abs(1.5 * b));
          for (int n : all) while (n-- > 0) System.out.println("n " + new int[] {n}[0]);
          if (args.length > 0) all.add(switch (0) { default -> {
            try { yield 1; } catch (RuntimeException error) { yield null; } } });
        }
      }""";

  public static void main(String[] args) throws Exception {
    if (args.length > 0) {
      doWhatProgramsDo();
      Files.writeString(Path.of("Sample.java"), SOURCE);
      Build.main(new String[] {"Sample.java"});
      return;
    }
    byte[] own = Archive.class.getResourceAsStream("Archive.class").readAllBytes();
    Build.writeJar(SAMPLE, "Archive", Map.of("Archive.class", own));  // Just as a submission is.
    java("-XX:+UseSerialGC", "-XX:DumpLoadedClassList=" + LIST, "-jar", SAMPLE, "sample");
    // Only G1 can write objects to an archive. Newer JVMs can read them with any collector.
    java("-XX:+UseG1GC", "-Xshare:dump", "-XX:SharedClassListFile=" + LIST,
        "-XX:SharedArchiveFile=.driver/classes.jsa");
  }

  /** A failure is ignored, as programs run without the archive too. */
  static void java(String... words) throws Exception {
    List<String> command = new ArrayList<>(Arrays.asList(words));
    String program = System.getProperty("java.home") + "/bin/java";
    command.addAll(0, Arrays.asList(program, "-Xmx128m", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"));
    new ProcessBuilder(command).inheritIO().start().waitFor();
  }

  static void doWhatProgramsDo() throws IOException {
    Scanner scanner = new Scanner(new ByteArrayInputStream("1 2 2.5 a b\nc\n".getBytes()));
    double sum = scanner.nextInt() + scanner.nextLong() + scanner.nextDouble();
    while (scanner.hasNext()) scanner.next();
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    new StreamTokenizer(reader).nextToken();
    List<String> words = new ArrayList<>(Arrays.asList(" b a ".trim().split("\\s+")));
    words.add(new StringTokenizer("c d").nextToken().replaceAll("[a-c]", "e"));
    words.sort(Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder()));
    Map<String, Integer> counts = new TreeMap<>(new LinkedHashMap<>(new HashMap<>()));
    words.forEach(word -> counts.merge(word, 1, Integer::sum));
    counts.entrySet().stream().filter(each -> each.getValue() > 0).map(Map.Entry::getKey)
        .sorted().collect(Collectors.toList()).stream().collect(Collectors.joining(" "));
    int[] numbers = Stream.of("2", "1").mapToInt(Integer::parseInt).toArray();
    Arrays.sort(numbers);
    new PriorityQueue<>(new ArrayDeque<>(new LinkedList<>(new TreeSet<>(new HashSet<>(words)))));
    PrintWriter writer = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
    writer.println(new BigDecimal(BigInteger.TEN.pow(30)) + " " + counts);
    writer.println("sum " + IntStream.of(numbers).sum());
    writer.flush();
    System.out.printf("%d %5s %.2f%n", numbers[0], Arrays.toString(numbers), sum);
  }
}
