package kata.junit;

import java.io.File;
import java.nio.file.*;
import java.util.*;

/**
 * Compiles the drivers, and archives the classes of javac and JUnit so that both start sooner.
 * The arguments are the installed jars. With none, the kata's own are used, and the build does it.
 */
public final class Prepare {
  private static final String LIST = "classes.txt";

  public static void main(String[] jars) throws Exception {
    if (Boolean.getBoolean("kata.sample")) {
      runSample(List.of(jars));
      return;
    }
    List<String> path = new ArrayList<>(List.of(jars));
    path.add(".driver");
    for (String folder : List.of("harness", "tests", "main"))
      path.add(Files.createDirectories(Builder.HOME.resolve(folder)).toString());
    List<String> sample = new ArrayList<>(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
        "-XX:DumpLoadedClassList=" + LIST, "-Dkata.sample=true",
        "-cp", String.join(File.pathSeparator, path), Prepare.class.getName()));
    sample.addAll(List.of(jars));
    if (java(sample) != 0) System.exit(1);
    Files.move(Builder.HOME.resolve("harness"), Path.of(".driver/harness"));
    // A failure is ignored, as both run without the archive too.
    java(List.of("-XX:+UseSerialGC", "-Xshare:dump", "-Xlog:disable", "-XX:SharedClassListFile=" + LIST,
        "-XX:SharedArchiveFile=.driver/junit.jsa", "-cp", String.join(File.pathSeparator, jars)));
  }

  private static int java(List<String> words) throws Exception {
    List<String> command = new ArrayList<>(words);
    String program = System.getProperty("java.home") + "/bin/java";
    command.addAll(0, List.of(program, "-Xmx512m", "-XX:-UsePerfData"));
    return new ProcessBuilder(command).inheritIO().start().waitFor();
  }

  private static void runSample(List<String> jars) throws Exception {
    Javac javac = new Javac();
    javac.use(jars);
    List<String> drivers = new ArrayList<>();
    List<Entry> plan = new ArrayList<>();
    String check = javac.knows("org.assertj.core.api.Assertions")
        ? "org.assertj.core.api.Assertions.assertThat(java.util.List.of(1)).containsExactly(1);" : "";
    sample(plan, "work", "Sample", "class Sample { static String of(int n) {"
        + " Runnable r = () -> new java.util.ArrayList<String>().add(\"\"); return \"#\" + n; } }");
    if (javac.knows("org.junit.jupiter.api.Test")) {
      drivers.add("JUnit5");
      sample(plan, "test", "Five", "class Five { @org.junit.jupiter.api.Test void plain() {" + check
          + " org.junit.jupiter.api.Assertions.assertEquals(\"\", Sample.of(1)); }"
          + " @org.junit.jupiter.params.ParameterizedTest"
          + " @org.junit.jupiter.params.provider.CsvSource(\"1\") void given(int n) {} }");
    }
    if (javac.knows("org.junit.Test")) {
      drivers.add("JUnit4");
      sample(plan, "test", "Four", "public class Four { @org.junit.Test public void plain() {" + check
          + " org.junit.Assert.assertEquals(\"\", Sample.of(1)); } }");
    }
    for (String driver : drivers) plan.add(new Entry("driver", Builder.SOURCES + driver + ".java", ""));
    Builder.build(plan, jars);
    Runner.run(Entry.read(Builder.HOME.resolve("index")), List.of("sample", "run"), drivers, System.out, true);
  }

  private static void sample(List<Entry> plan, String role, String name, String text) throws Exception {
    plan.add(new Entry(role, Files.writeString(Path.of(name + ".java"), text).toString(), ""));
  }
}
