package kata.shared;

import java.io.*;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;

/**
 * Runs a jar on many inputs in one JVM. run/shared.py describes the exchange. It may give up at any
 * point, as the other cases are then run in the usual way. It has no lambda and no + of strings,
 * since the first of either costs more than ten cases.
 */
public final class Host {
  // Compiled methods have smaller frames, so the stack is a small part of what a fresh JVM has.
  private static final int STACK_BYTES = 512 << 10;
  // The JDK takes identity hashes itself when it first does something, but not when it does it again.
  private static final int TRIES = 3;
  private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
  private static final OutputStream ERR = new FileOutputStream(FileDescriptor.err);

  public static void main(String[] args) throws Exception {
    Program program = new Program(args[0], args[args.length - 1].equals("--harness"));
    System.setProperty("java.class.path", args[0]);  // A harness reads it.
    DataInputStream request = new DataInputStream(System.in);
    byte[] mark = request.readNBytes(request.readInt());
    for (int left = request.readInt(); left > 0; left--) {
      byte[] input = request.readNBytes(request.readInt());
      for (int tries = 1; ; tries++) {
        Case run = new Case(program.load(), input);
        Thread thread = new Thread(null, run, "main", STACK_BYTES);
        thread.start();
        thread.join();
        report(mark, !run.endedWell ? "failed" : run.tookHashes ? "again" : "ended");
        if (!run.endedWell || !run.tookHashes) break;
        if (tries == TRIES) return;
      }
    }
  }

  private static void report(byte[] mark, String ending) throws IOException {
    long used = ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    OUT.write(mark);
    OUT.write(String.join(" ", ending, Long.toString(used), "\n").getBytes(StandardCharsets.UTF_8));
  }

  /** With -XX:hashCode=3, the JVM numbers objects in the order in which they are first hashed. */
  static int nextHash() { return System.identityHashCode(new Object()); }

  private static final class Case implements Runnable {
    final Method main;
    final byte[] input;
    boolean endedWell;
    // Identity hashes are not those of a fresh JVM. They decide what `toString` gives for an array,
    // and the order of a HashMap whose keys are enums or have no `hashCode`.
    boolean tookHashes;

    Case(Method main, byte[] input) {
      this.main = main;
      this.input = input;
    }

    public void run() {
      Stream out = new Stream(OUT);
      System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
      System.setOut(new PrintStream(out, true, StandardCharsets.UTF_8));
      System.setErr(new PrintStream(new Stream(ERR), true, StandardCharsets.UTF_8));
      StandIns.reset();
      int before = nextHash();
      try {
        if (!Program.run(main)) return;
      } catch (ReflectiveOperationException | LinkageError crash) {
        return;
      }
      tookHashes = nextHash() - before - StandIns.hashesForLambdas != 1;
      endedWell = !out.holdsBytes();  // How many of those are lost depends on the JDK's buffer.
    }
  }

  /** It writes to the real stream, so that printing takes as long as it would in a fresh JVM. */
  private static final class Stream extends BufferedOutputStream {
    Stream(OutputStream real) { super(real); }

    boolean holdsBytes() { return count > 0; }

    public void close() throws IOException { flush(); }
  }
}
