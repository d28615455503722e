package kata.mutants;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.jar.JarFile;

/**
 * The host of a Java program's mutants. See explain/source/mutants/batch.py. Its arguments are the
 * main class, or a jar that names it, and then the program's own.
 */
public final class KataMutants {
  static final int CRASH = 256, LOOP = 257, MOST_SITES = 4096, MOST_BYTES = 1 << 18;
  public static final int[] on = new int[MOST_SITES]; // The edit that is on at each site, or 0.
  public static int[] words = {};
  static final StringBuilder notes = new StringBuilder();
  static final Map<Integer, long[]> turns = new HashMap<>();
  static final Map<String, byte[]> classes = new HashMap<>();
  static long steps = Long.MAX_VALUE, taken;
  static int exitStatus;
  static final InputStream batch = System.in;
  static final OutputStream replies = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
  static BufferedReader lines;
  static Fresh loader = new Fresh();

  public static void note(String text) {
    if (notes.length() < MOST_BYTES) notes.append(text);
  }

  public static void turn(int loop) {
    if (++taken <= steps / 2) return;
    if (!turns.containsKey(loop)) turns.put(loop, new long[1]);
    turns.get(loop)[0]++;
    if (taken > steps) throw new Stop();
  }

  public static void exit(int status) {
    if (exitStatus < 0) exitStatus = status & 255;
    throw new Stop();
  }

  /** Stands in for a value that did not compile. See Pruning.java. */
  public static <T> T nothing() { return null; }

  /** In place of IO.readln, which would go on reading the first trial's input. */
  public static String readln(Object... prompt) {
    for (Object each : prompt) System.out.print(each);
    if (lines == null) lines = new BufferedReader(new InputStreamReader(System.in));
    try {
      return lines.readLine();
    } catch (IOException error) {
      throw new IOError(error);
    }
  }

  static final class Stop extends Error {
    Stop() { super(null, null, false, false); }
  }

  /** Loads the program's classes afresh, so that their static fields start afresh too. */
  static final class Fresh extends ClassLoader {
    final List<Class<?>> loaded = new ArrayList<>();

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      Class<?> known = findLoadedClass(name);
      if (known != null) return known;
      if (!classes.containsKey(name)) classes.put(name, codeOf(name));
      byte[] code = classes.get(name);
      if (code == null) return super.loadClass(name, resolve);
      known = defineClass(name, code, 0, code.length, getClass().getProtectionDomain());
      if (!name.startsWith("kata.") || name.startsWith("kata.io.")) loaded.add(known);
      return known;
    }

    /** Null for a class that all trials share: the host's, or a library's. */
    static byte[] codeOf(String name) throws ClassNotFoundException {
      if (name.startsWith("java.") || name.startsWith("kata.mutants.")) return null;
      URL place = getSystemResource(name.replace('.', '/').concat(".class"));
      if (place == null) return null;
      boolean isOwn = place.getProtocol().equals("file") || place.getPath().contains("/program.jar!");
      if (!isOwn && !name.startsWith("kata.")) return null;
      try (InputStream file = place.openStream()) {
        return file.readAllBytes();
      } catch (IOException error) {
        throw new ClassNotFoundException(name);
      }
    }

    boolean keepsState() {
      for (Class<?> type : new ArrayList<>(loaded))
        for (Field field : type.getDeclaredFields())
          if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) return true;
      return false;
    }
  }

  static final class Output extends ByteArrayOutputStream {
    public void write(byte[] bytes, int start, int size) {
      if (count < MOST_BYTES && exitStatus < 0) super.write(bytes, start, size);
    }
  }

  /** Gives a line at a time, and notes how much had been printed by then. */
  static final class Typed extends InputStream {
    final byte[] text;
    final Output output;
    final List<Integer> reads;
    int position, lineEnd;
    boolean hasEnded;

    Typed(byte[] text, Output output, List<Integer> reads) {
      this.text = text;
      this.output = output;
      this.reads = reads;
    }

    public int available() { return lineEnd - position; }

    public int read() {
      if (position == lineEnd && !hasEnded) {
        reads.add(output.size());
        hasEnded = position == text.length;
        while (lineEnd < text.length && text[lineEnd++] != '\n') continue;
      }
      return hasEnded ? -1 : text[position++] & 255;
    }

    public int read(byte[] into, int start, int size) {
      int count = 0;
      for (int next; count < size && (count == 0 || available() > 0) && (next = read()) >= 0; )
        into[start + count++] = (byte) next;
      return count == 0 && size > 0 ? -1 : count;
    }
  }

  static final class Input {
    final boolean isTyped = number() > 0;
    final byte[] stdin = content();
    final List<String> args = new ArrayList<>();
    final Map<Path, byte[]> files = new HashMap<>();
    final List<Path> collect = new ArrayList<>();

    Input() throws IOException {
      for (long n = number(); n > 0; n--) args.add(text());
      for (long n = number(); n > 0; n--) files.put(Path.of(text()).toAbsolutePath(), content());
      for (long n = number(); n > 0; n--) collect.add(Path.of(text()));
    }
  }

  static long number() throws IOException {
    long value = 0, sign = 1;
    for (int next; (next = batch.read()) > ' '; ) {
      if (next == '-') sign = -1;
      else value = 10 * value + next - '0';
    }
    return sign * value;
  }

  static byte[] content() throws IOException { return batch.readNBytes((int) number()); }

  static String text() throws IOException { return new String(content(), StandardCharsets.UTF_8); }

  static void put(long number) throws IOException {
    replies.write(Long.toString(number).getBytes());
    replies.write(' ');
  }

  static void put(byte[] content) throws IOException {
    put(content.length);
    replies.write(content);
  }

  /** A harness has `answer`, which returns where its `main` would end the process. */
  static Method entry(Class<?> type) throws NoSuchMethodException {
    String name = type.getName().startsWith("kata.") ? "answer" : "main";
    for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}})
      for (Class<?> each = type; each != null; each = each.getSuperclass())
        for (Method method : each.getDeclaredMethods())
          if (method.getName().equals(name) && Arrays.equals(method.getParameterTypes(), parameters))
            return method;
    throw new NoSuchMethodException(name);
  }

  static int run(Class<?> type, List<String> args) {
    int threads = Thread.activeCount();
    try {
      Method method = entry(type);
      Object owner = null;
      if (!Modifier.isStatic(method.getModifiers())) {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        owner = constructor.newInstance();
      }
      method.setAccessible(true);
      Object[] given = {args.toArray(new String[0])};
      Object status = method.invoke(owner, Arrays.copyOf(given, method.getParameterCount()));
      if (Thread.activeCount() > threads)
        for (Thread each : Thread.getAllStackTraces().keySet())
          if (!each.isDaemon() && each != Thread.currentThread()) each.join(1000);
      return status instanceof Integer ? (Integer) status : 0;
    } catch (Throwable error) {
      return CRASH;
    }
  }

  static void reply(Input input, int ending, Output output, List<Integer> reads) throws IOException {
    StringBuilder loops = new StringBuilder();
    for (var each : turns.entrySet())
      loops.append(each.getKey()).append(' ').append(each.getValue()[0]).append('\n');
    put(taken > steps ? LOOP : exitStatus >= 0 ? exitStatus : ending);
    put(taken);
    put(taken > steps ? loops.toString().getBytes() : output.toByteArray());
    put(notes.toString().getBytes(StandardCharsets.UTF_8));
    put(reads.size());
    for (int each : reads) put(each);
    for (Path each : input.collect) {
      put(Files.isRegularFile(each) ? 1 : 0);
      if (Files.isRegularFile(each)) put(Files.readAllBytes(each));
      each.toFile().delete();
    }
    for (Path each : input.files.keySet()) each.toFile().delete();
    replies.flush();
  }

  static void readSwitches() throws IOException {
    steps = number();
    words = new int[(int) number()];
    for (int n = 0; n < words.length; n++) words[n] = (int) number();
    Arrays.fill(on, 0);
    for (long n = number(); n > 0; n--) on[(int) number()] = (int) number();
    taken = 0;
    exitStatus = -1;
    lines = null;
    notes.setLength(0);
    turns.clear();
  }

  public static void main(String[] given) throws Exception {
    String main = given[0];
    if (main.endsWith(".jar"))
      main = new JarFile(main).getManifest().getMainAttributes().getValue("Main-Class");
    while (batch.read() >= 0) {
      number(); // The rest of the mode, which makes no difference here.
      runBatch(main, Arrays.asList(given).subList(1, given.length));
      if (Thread.activeCount() > 1) break; // What a trial has left running would slow the next batch.
      replies.write(System.getenv("KATA_END").getBytes());
      replies.flush();
    }
    Runtime.getRuntime().halt(0);
  }

  static void runBatch(String main, List<String> ownArgs) throws Exception {
    Input[] inputs = new Input[(int) number()];
    for (int n = 0; n < inputs.length; n++) inputs[n] = new Input();
    for (long trials = number(); trials > 0; trials--) {
      Input input = inputs[(int) number()];
      readSwitches();
      for (var each : input.files.entrySet()) {
        Files.createDirectories(each.getKey().getParent());
        Files.write(each.getKey(), each.getValue());
      }
      Output output = new Output();
      List<Integer> reads = new ArrayList<>();
      System.setIn(input.isTyped ? new Typed(input.stdin, output, reads) : new ByteArrayInputStream(input.stdin));
      System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
      System.setErr(new PrintStream(OutputStream.nullOutputStream()));
      if (loader.keepsState()) loader = new Fresh();
      Thread.currentThread().setContextClassLoader(loader);
      List<String> args = new ArrayList<>(ownArgs);
      args.addAll(input.args);
      reply(input, run(loader.loadClass(main), args), output, reads);
    }
  }
}
