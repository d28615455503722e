package kata.junit;

import java.io.*;
import java.nio.file.Path;
import java.util.*;

/** Runs what Builder made. The arguments are its index and the classes that drive JUnit. */
public final class Runner {
  /** Runs those of the classes that hold its kind of test. */
  interface Driver {
    void run(List<Class<?>> classes, Report report) throws Exception;
  }

  /** Whether the test that has just begun is to be left out, though JUnit could not be told so. */
  static volatile boolean isSkipping;

  public static void main(String[] args) {
    PrintStream errors = System.err;
    try {
      InputStream in = new BufferedInputStream(new FileInputStream(FileDescriptor.in));
      run(args, in, new FileOutputStream(FileDescriptor.out), true);
    } catch (Throwable fatal) {  // Such as running out of memory, which JUnit 5 does not survive.
      errors.println(fatal);
      Runtime.getRuntime().halt(1);
    }
    Runtime.getRuntime().halt(0);  // The program's threads are not waited for.
  }

  /** KataMutants calls this in place of `main`. */
  static void answer(String[] args) throws Exception {
    run(args, System.in, System.out, false);
  }

  static void run(String[] args, InputStream in, OutputStream out, boolean isAlone) throws Exception {
    List<String> request;
    try (in) {  // Once it is closed, the program cannot read it again.
      request = Arrays.asList(new String(in.readAllBytes(), "UTF-8").split("\r?\n"));
    }
    run(Entry.read(Path.of(args[0])), request, Arrays.asList(args).subList(1, args.length), out, isAlone);
  }

  /** It `isAlone` if it has the process to itself. */
  static void run(List<Entry> index, List<String> request, List<String> drivers, OutputStream out,
      boolean isAlone) throws Exception {
    Map<String, String> files = new HashMap<>();
    for (Entry each : index)
      if (List.of("work", "test", "helper").contains(each.role())) files.put(each.name(), each.text());
    Report report = new Report(out, request.get(0),
        new HashSet<>(request.subList(2, request.size())), files);
    if (isAlone) watchForExit(System.err, files);
    Equality.watch(Entry.names(index, "work"), files.keySet());
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(discarding());
    System.setErr(discarding());

    List<Class<?>> classes = new ArrayList<>();
    for (Entry each : index) {
      if (each.role().equals("broken"))
        report.send("broken", "file", each.name(), "status", "uncompiled", "message", each.text());
      if (each.role().equals("defeated")) report.send("defeated", "message", each.name());
      if (each.role().equals("test") && !report.leftOut.contains(each.text()))
        classes.add(Class.forName(each.name(), false, Runner.class.getClassLoader()));
    }
    classes.removeIf(type -> type.isAnonymousClass() || type.isLocalClass());
    if (!classes.isEmpty()) {
      for (String name : drivers) {
        Object driver = Class.forName("kata.junit." + name).getDeclaredConstructor().newInstance();
        ((Driver) driver).run(classes, report);
      }
      Canaries.check(report);
    }
    report.send("done");
  }

  /** Unlike `OutputStream.nullOutputStream`, it may be closed and then used. */
  private static PrintStream discarding() {
    return new PrintStream(new OutputStream() {
      public void write(int one) {}
      public void write(byte[] many, int start, int length) {}
    });
  }

  /** Says where `System.exit` was called. */
  private static void watchForExit(PrintStream errors, Map<String, String> files) {
    Runtime.getRuntime().addShutdownHook(new Thread() {
      public void run() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values())
          for (StackTraceElement frame : stack)
            if (frame.getClassName().equals("java.lang.Runtime") && frame.getMethodName().equals("exit"))
              errors.println("System.exit at " + Report.frames(stack, files));
        Runtime.getRuntime().halt(0);
      }
    });
  }
}
