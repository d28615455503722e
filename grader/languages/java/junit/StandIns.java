package kata.junit;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.*;

/** Keeps a program's classes from taking the place of those that the tests rely on. */
final class StandIns {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");
  private static final Pattern ON_DEMAND = Pattern.compile("\\bimport\\s+([\\w.]+)\\.\\*\\s*;");
  private static final Pattern FRAMEWORKS = Pattern.compile(
      "(org\\.(junit|assertj|hamcrest|opentest4j)|junit\\.(framework|runner)|kata\\.junit)\\..*");
  private static final Pattern ASSERTS = Pattern.compile(".*(Assert|Assum|Matchers|TestCase).*");
  /** What tests compare with, and the first words of the names that they write in full. */
  private static final Set<String> BASICS = Set.of(
      "Math", "Arrays", "Objects", "Collections", "String", "System", "Integer", "Double", "Boolean",
      "java", "org", "junit");

  private final Map<String, String> suite;
  private final Set<String> suiteClasses = new HashSet<>();
  private final List<String> askedFor;

  /** `suite` has the tests' and their helpers' texts. The kata asks for the other classes by name. */
  StandIns(Map<String, String> suite, List<String> askedFor) {
    this.suite = suite;
    this.askedFor = askedFor;
    for (var each : suite.entrySet())
      suiteClasses.add(prefix(each.getValue()) + Javac.stem(each.getKey()));
  }

  boolean isBarred(Javac.Compiled type) {
    return FRAMEWORKS.matcher(type.name()).matches()
        || suiteClasses.contains(type.name().split("\\$", -1)[0]);
  }

  /**
   * A class in a test's own package would hide one of a package that is imported with `*`. So the
   * library's annotations and assertions are imported by name. A course's own `Order` stays its own.
   */
  static String pinned(String test, List<Javac.Compiled> program, Javac javac) throws IOException {
    String prefix = prefix(test);
    StringBuilder text = new StringBuilder();
    Matcher line = ON_DEMAND.matcher(test);
    Set<String> names = new TreeSet<>();
    for (Javac.Compiled type : program) {
      String name = simpleName(type, prefix);
      if (!name.isEmpty() && (ASSERTS.matcher(name).matches() || has(test, "@" + name + "\\b")))
        if (!has(test, "import\\s+[\\w.]+\\." + name + "\\s*;")) names.add(name);
    }
    while (line.find()) {
      StringBuilder imports = new StringBuilder("$0");
      for (String name : List.copyOf(names))
        if (javac.knows(line.group(1) + "." + name) && names.remove(name))
          imports.append(" import $1.").append(name).append(";");
      line.appendReplacement(text, imports.toString());
    }
    return line.appendTail(text).toString();
  }

  /** The keys of the reasons, if the program's classes can only be meant to defeat the tests. */
  Set<String> defeats(List<Javac.Compiled> program, Javac.Output tests) {
    Set<String> reasons = new TreeSet<>();
    for (Javac.Compiled type : program) {
      for (var test : suite.entrySet()) {
        String name = simpleName(type, prefix(test.getValue()));
        if (BASICS.contains(name) && !askedFor.contains(name)
            && !tests.errors().containsKey(test.getKey())
            && has(test.getValue(), "(?m)^(?!\\s*import\\b).*(?<![\\w.])" + name + "\\.\\w")
            && !has(test.getValue(), "import\\s+[\\w.]+\\." + name + "\\s*;")) reasons.add("runner");
      }
      String code = type.code().toString(StandardCharsets.ISO_8859_1);
      if (holds(code, "forName") || holds(code, "loadClass"))
        for (String name : suiteClasses) if (holds(code, name)) reasons.add("oracle");
    }
    return reasons;
  }

  /** Whether a class file has this constant. See section 4.4.7 of the JVM specification. */
  private static boolean holds(String code, String constant) {
    return code.contains("\1\0" + (char) constant.length() + constant);
  }

  /** Nothing, unless it is a top-level class of that package. */
  private static String simpleName(Javac.Compiled type, String prefix) {
    String name = type.name().startsWith(prefix) ? type.name().substring(prefix.length()) : "";
    return name.matches("\\w+") ? name : "";
  }

  private static String prefix(String source) {
    Matcher found = PACKAGE.matcher(source);
    return found.find() ? found.group(1) + "." : "";
  }

  private static boolean has(String text, String pattern) {
    return Pattern.compile(pattern).matcher(text).find();
  }
}
