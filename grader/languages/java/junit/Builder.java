package kata.junit;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/**
 * Compiles the program, and then the tests against it, so that the program cannot use the tests.
 * A kata's file that does not compile is left out. The index lists those and all the classes.
 */
public final class Builder {
  static final Path HOME = Path.of(".suite");
  static final String SOURCES = ".driver/junit/";

  /** The arguments are the class path of the libraries. */
  public static void main(String[] libraries) throws Exception {
    try {
      build(Entry.read(HOME.resolve("plan")), Arrays.asList(libraries));
    } catch (Javac.Refusal refusal) {
      System.err.write(refusal.getMessage().getBytes(StandardCharsets.UTF_8));
      System.exit(1);
    }
  }

  static void build(List<Entry> plan, List<String> libraries) throws Exception {
    Javac javac = new Javac();
    List<String> path = new ArrayList<>(libraries);
    path.add(".driver");
    javac.use(path);
    buildDrivers(plan, javac);

    path.add(libraries.size(), ".");  // For classes that the kata supplies already compiled.
    javac.use(path);
    List<String> work = Entry.names(plan, "work"), tests = Entry.names(plan, "test");
    Javac.Output program = buildProgram(read(plan, "supplied", "work"), work, javac);
    Map<String, String> suite = read(plan, "test", "helper");
    StandIns standIns = new StandIns(suite, Entry.names(plan, "named"));
    program.classes().removeIf(each -> work.contains(each.file()) && standIns.isBarred(each));
    List<Javac.Compiled> own = new ArrayList<>(program.classes());
    own.removeIf(each -> !work.contains(each.file()));
    program.write(HOME.resolve("main"));

    for (var each : suite.entrySet()) each.setValue(StandIns.pinned(each.getValue(), own, javac));
    path.add(libraries.size(), HOME.resolve("main").toString());
    javac.use(path);
    Javac.Output built = javac.compile(suite, List.of());
    built.write(HOME.resolve("tests"));

    List<Entry> index = new ArrayList<>();
    for (Javac.Compiled each : own) index.add(new Entry("work", each.name(), each.file()));
    for (String file : suite.keySet()) {
      String role = tests.contains(file) ? "test" : "helper", error = built.errors().get(file);
      for (Javac.Compiled each : built.classes())
        if (each.file().equals(file)) index.add(new Entry(role, each.name(), file));
      if (error != null && tests.contains(file))
        index.add(new Entry("broken", file, Javac.cause(error, program.errors())));
    }
    for (String reason : standIns.defeats(own, built)) index.add(new Entry("defeated", reason, ""));
    Entry.write(HOME.resolve("index"), index);
  }

  /** Any error is told of the source as the student wrote it. */
  private static Javac.Output buildProgram(Map<String, String> texts, List<String> work, Javac javac)
      throws Exception {
    Map<String, String> hooked = new LinkedHashMap<>(texts);
    for (String name : work) hooked.put(name, EqualsHooks.added(name, texts.get(name), javac));
    try {
      return javac.compile(hooked, work);
    } catch (Javac.Refusal refusal) {
      if (hooked.equals(texts)) throw refusal;
      return javac.compile(texts, work);
    }
  }

  /** JUnit 5's comes with those of its extensions that this release of JUnit can compile. */
  private static void buildDrivers(List<Entry> plan, Javac javac) throws Exception {
    Map<String, String> texts = read(plan, "driver");
    List<String> needed = List.copyOf(texts.keySet());
    if (texts.containsKey(SOURCES + "JUnit5.java"))
      for (String name : List.of("SkipRun.java", "SkipDynamic.java"))
        texts.put(SOURCES + name, Files.readString(Path.of(SOURCES + name)));
    Javac.Output drivers = javac.compile(texts, needed);
    drivers.write(HOME.resolve("harness"));
    List<String> extensions = new ArrayList<>();
    for (Javac.Compiled each : drivers.classes())
      if (!needed.contains(each.file())) extensions.add(each.name());
    Path services = Files.createDirectories(HOME.resolve("harness/META-INF/services"));
    Files.write(services.resolve("org.junit.jupiter.api.extension.Extension"), extensions);
  }

  private static Map<String, String> read(List<Entry> plan, String... roles) throws IOException {
    Map<String, String> texts = new LinkedHashMap<>();
    for (String role : roles)
      for (String name : Entry.names(plan, role)) {
        String text = new String(Files.readAllBytes(Path.of(name)), StandardCharsets.UTF_8);
        texts.put(name, text.startsWith("\uFEFF") ? text.substring(1) : text);
      }
    return texts;
  }
}
