package kata.shared;

import java.io.*;
import java.lang.invoke.*;
import java.nio.charset.*;
import java.util.Set;

/** What a program calls in a shared JVM in place of the methods of these classes. */
public final class StandIns {
  static final Set<String> REPLACED = Set.of("java/lang/IO", "java/lang/invoke/LambdaMetafactory");

  private static BufferedReader lines;  // Java's own would go on reading the first case's input.
  static int hashesForLambdas;

  static void reset() {
    lines = null;
    hashesForLambdas = 0;
  }

  /** Linking a lambda takes identity hashes, which the program never sees. */
  public static CallSite metafactory(MethodHandles.Lookup caller, String name, MethodType factory,
      MethodType erased, MethodHandle body, MethodType exact) throws LambdaConversionException {
    int before = Host.nextHash();
    CallSite site = LambdaMetafactory.metafactory(caller, name, factory, erased, body, exact);
    hashesForLambdas += Host.nextHash() - before + 1;
    return site;
  }

  public static void println() { System.out.println(); }

  public static void println(Object value) { System.out.println(value); }

  public static void print(Object value) {
    System.out.print(value);
    System.out.flush();
  }

  public static String readln(String prompt) {
    print(prompt);
    return readln();
  }

  public static String readln() {
    if (lines == null) {
      String encoding = System.getProperty("stdin.encoding", "UTF-8");
      lines = new BufferedReader(new InputStreamReader(System.in, Charset.forName(encoding)));
    }
    try {
      return lines.readLine();
    } catch (IOException error) {
      throw new IOError(error);
    }
  }
}
