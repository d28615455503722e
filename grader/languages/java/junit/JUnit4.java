package kata.junit;

import java.lang.reflect.*;
import java.util.*;
import org.junit.runner.*;
import org.junit.runner.manipulation.*;
import org.junit.runner.notification.*;
import org.junit.runners.Suite;

/** Runs JUnit 4's classes, and JUnit 3's, one at a time. */
final class JUnit4 implements kata.junit.Runner.Driver {
  public void run(List<Class<?>> classes, Report report) {
    List<Class<?>> chosen = new ArrayList<>(classes);
    chosen.removeIf(type -> !holdsTests(type));
    for (Class<?> type : List.copyOf(chosen)) chosen.removeAll(members(type));
    for (Class<?> type : chosen) {
      if (report.leftOut.contains(type.getName())) continue;
      report.step(type.getName());  // Parameters are made with the runner.
      org.junit.runner.Runner runner = Request.aClass(type).getRunner();
      Listener listener = new Listener(type, runner.getDescription(), report);
      try {
        if (!report.leftOut.isEmpty()) listener.filter().apply(runner);
      } catch (NoTestsRemainException nothing) {
        continue;
      }
      JUnitCore core = new JUnitCore();
      core.addListener(listener);
      core.run(runner);
    }
  }

  private static boolean holdsTests(Class<?> type) {
    if (Modifier.isAbstract(type.getModifiers()) && members(type).isEmpty()) return false;
    if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) return false;
    if (type.isAnnotationPresent(RunWith.class)) return true;
    if (junit.framework.TestCase.class.isAssignableFrom(type)) return true;
    for (Class<?> each = type; each != null; each = each.getSuperclass())
      for (Method method : each.getDeclaredMethods())
        if (method.isAnnotationPresent(org.junit.Test.class)) return true;
    return false;
  }

  /** The classes that it runs as a suite, and that so need no run of their own. */
  private static List<Class<?>> members(Class<?> type) {
    Suite.SuiteClasses listed = type.getAnnotation(Suite.SuiteClasses.class);
    RunWith with = type.getAnnotation(RunWith.class);
    if (with == null) return List.of();
    if (with.value().getSimpleName().equals("Enclosed")) return List.of(type.getClasses());
    return listed == null ? List.of() : List.of(listed.value());
  }

  @RunListener.ThreadSafe
  private static final class Listener extends RunListener {
    private final Class<?> type;
    private final Report report;
    private final Map<Description, Report.Test> tests = new HashMap<>();
    private final Map<String, Integer> runs = new HashMap<>();
    private final Set<Description> begun = new HashSet<>();
    private Description current;
    private Throwable failure;
    private boolean isSkipped;

    Listener(Class<?> type, Description whole, Report report) {
      this.type = type;
      this.report = report;
      for (Description each : leaves(whole)) test(each);  // Numbered before any is left out.
    }

    Filter filter() {
      return new Filter() {
        public String describe() { return "all but those left out"; }
        public boolean shouldRun(Description part) {
          for (Description each : leaves(part))
            if (!report.isLeftOut(test(each)) && !report.leftOut.contains(test(each).type()))
              return true;
          return false;
        }
      };
    }

    public void testStarted(Description description) {
      if (isUnloadable(description)) return;
      begun.add(current = description);
      failure = null;
      isSkipped = false;
      report.start(test(description));
    }

    public void testFailure(Failure found) {
      if (found.getDescription().equals(current)) {
        if (failure == null) failure = found.getException();
      } else if (isUnloadable(found.getDescription())) {
        report.broken(test(found.getDescription()).type(), found.getException());
      } else {
        endAll(found.getDescription(), found.getException(), false);
      }
    }

    public void testAssumptionFailure(Failure found) {
      if (found.getDescription().equals(current)) isSkipped = true;
      else endAll(found.getDescription(), null, true);
    }

    public void testFinished(Description description) {
      if (!description.equals(current)) return;
      report.end(test(description), failure, isSkipped && failure == null);
      report.step(type.getName());
      current = null;
    }

    /** For the tests that a class's set-up has kept from running. */
    private void endAll(Description part, Throwable cause, boolean skips) {
      for (Description each : leaves(part)) {
        if (each.getAnnotation(org.junit.Ignore.class) != null || !begun.add(each)) continue;
        report.start(test(each));
        report.end(test(each), cause, skips);
      }
      report.step(type.getName());
    }

    private static boolean isUnloadable(Description description) {
      return "initializationError".equals(description.getMethodName());
    }

    private Report.Test test(Description description) {
      if (tests.containsKey(description)) return tests.get(description);
      Class<?> owner = ownerOf(description);
      String shown = Objects.toString(description.getMethodName(), description.getDisplayName());
      String method = shown.replaceFirst("(?s)[^\\p{javaJavaIdentifierPart}].*", "");
      String run = "";
      if (!method.equals(shown))
        run = "#" + (runs.merge(owner.getName() + "." + method, 1, Integer::sum) - 1);
      Method code = null;
      for (Method each : owner.getMethods()) if (each.getName().equals(method)) code = each;
      String title = shown.substring(method.length());
      tests.put(description, new Report.Test(owner.getName(), method, run, title, code));
      return tests.get(description);
    }

    /** `getTestClass` would initialise it, and so run the program too early. */
    private Class<?> ownerOf(Description description) {
      try {
        String name = description.getClassName();
        return report.fileOf(name).isEmpty() ? type : Class.forName(name, false, type.getClassLoader());
      } catch (ClassNotFoundException onlyALabel) {
        return type;
      }
    }

    private static List<Description> leaves(Description part) {
      List<Description> leaves = new ArrayList<>();
      if (part.isTest()) leaves.add(part);
      for (Description child : part.getChildren()) leaves.addAll(leaves(child));
      return leaves;
    }
  }
}
