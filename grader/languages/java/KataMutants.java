import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.jar.JarFile;

/** Runs many versions of a program on a few inputs. See explain/source/mutants/runs.py. */
public class KataMutants {
  static final int MOST_OUTPUT = 1 << 16;
  static final String HARNESS = "kata.calls.";
  static final Map<String, byte[]> CLASSES = new HashMap<>();
  public static final BitSet on = new BitSet(); // The changes of the present mutant.
  static long steps, taken;
  static long[] turns;

  static class Stop extends Error {
    final String status;

    Stop(String status) {
      super(null, null, false, false);
      this.status = status;
    }
  }

  /** Loads the student's classes afresh, so that their static fields start afresh too. */
  static class Fresh extends ClassLoader {
    final List<Class<?>> loaded = new ArrayList<>();

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      boolean isShared = name.startsWith("KataMutants") || name.contains(".");
      if (isShared && !name.startsWith(HARNESS)) return super.loadClass(name, resolve);
      Class<?> known = findLoadedClass(name);
      if (known != null) return known;
      try {
        if (!CLASSES.containsKey(name)) {
          InputStream file = getSystemResourceAsStream(name.replace('.', '/') + ".class");
          CLASSES.put(name, take(file, file.available()));
        }
      } catch (IOException error) {
        throw new ClassNotFoundException(name);
      }
      byte[] code = CLASSES.get(name);
      loaded.add(known = defineClass(name, code, 0, code.length, getClass().getProtectionDomain()));
      return known;
    }

    boolean keepsState() {
      for (Class<?> type : new ArrayList<>(loaded))
        for (Field field : type.getDeclaredFields())
          if (Modifier.isStatic(field.getModifiers())) return true;
      return false;
    }
  }

  public static void turn(int line) {
    if (++taken > steps / 2 && line < turns.length) turns[line]++;
    if (taken > steps) throw new Stop("loop");
  }

  public static void exit(int status) {
    throw new Stop(status == 0 ? "ok" : "crash");
  }

  static byte[] take(InputStream stream, int size) throws IOException {
    byte[] bytes = new byte[size];
    new DataInputStream(stream).readFully(bytes);
    return bytes;
  }

  static int nextNumber(InputStream stream) throws IOException {
    int value = 0;
    for (int c = stream.read(); c >= '0'; c = stream.read()) value = 10 * value + c - '0';
    return value;
  }

  static String run(Method main) {
    taken = 0;
    turns = new long[2048];
    try {
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
      return taken > steps ? "loop" : "ok"; // The harness catches what a call throws.
    } catch (Throwable error) {
      return error.getCause() instanceof Stop ? ((Stop) error.getCause()).status : "crash";
    }
  }

  public static void main(String[] none) throws Exception {
    InputStream request = System.in;
    OutputStream reply = new FileOutputStream(FileDescriptor.out);
    steps = nextNumber(request);
    byte[][] inputs = new byte[nextNumber(request)][];
    int mutants = nextNumber(request);
    for (int n = 0; n < inputs.length; n++) inputs[n] = take(request, nextNumber(request));
    JarFile jar = new JarFile(System.getProperty("java.class.path"));
    String entry = jar.getManifest().getMainAttributes().getValue("Main-Class");
    String method = entry.startsWith(HARNESS) ? "answer" : "main";
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    Fresh loader = new Fresh();
    while (mutants-- > 0) {
      on.clear();
      InputStream numbers = new ByteArrayInputStream(take(request, nextNumber(request)));
      while (numbers.available() > 0) on.set(nextNumber(numbers));
      for (byte[] input : inputs) {
        ByteArrayOutputStream output = new ByteArrayOutputStream() {
          public void write(byte[] bytes, int start, int size) {
            if (count < MOST_OUTPUT) super.write(bytes, start, size);
          }
        };
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(output, true, "UTF-8"));
        if (loader.keepsState()) loader = new Fresh();
        String status = run(loader.loadClass(entry).getDeclaredMethod(method, String[].class));
        if (status.equals("loop")) {
          output.reset();
          for (int line = 0; line < turns.length; line++)
            if (turns[line] > 0) output.write(String.format("%d %d\n", line, turns[line]).getBytes());
        }
        byte[] text = output.toString("UTF-8").replace("\r\n", "\n").getBytes("UTF-8");
        reply.write(String.format("%s %d\n", status, text.length).getBytes());
        reply.write(text);
      }
    }
    Runtime.getRuntime().halt(0);
  }
}
