import java.io.*;
import java.math.*;
import java.util.*;
import java.util.stream.*;

/** Makes an archive of the classes that small programs use, from which the JVM starts sooner. */
public class Archive {
  static final String LIST = "classes.txt", SAMPLE = ".driver/sample.jar";

  public static void main(String[] args) throws Exception {
    if (args.length > 0) {
      doWhatProgramsDo();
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
    command.addAll(0, Arrays.asList(program, "-Xmx128m", "-XX:-UsePerfData"));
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
