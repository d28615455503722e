package kata.junit;

import java.lang.reflect.*;
import java.util.*;
import java.util.regex.*;
import org.junit.platform.commons.support.*;
import org.junit.platform.engine.*;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.*;
import org.junit.platform.launcher.core.*;

/** Runs JUnit 5's classes in one launch. It uses only what the first releases have too. */
final class JUnit5 implements Runner.Driver, TestExecutionListener {
  private static final Pattern SEGMENT = Pattern.compile("\\[([\\w-]+):([^\\]]*)\\]");

  private final Set<String> begun = new HashSet<>();
  private final Deque<String> steps = new ArrayDeque<>(List.of(""));
  private Report report;
  private TestPlan plan;

  public void run(List<Class<?>> classes, Report report) {
    this.report = report;
    LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
    for (Class<?> type : classes) {
      boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
      if (!isInner && !Modifier.isAbstract(type.getModifiers()))
        request.selectors(DiscoverySelectors.selectClass(type));
    }
    request.filters(EngineFilter.includeEngines("junit-jupiter"));
    request.configurationParameter("junit.jupiter.execution.parallel.enabled", "false");
    if (!report.leftOut.isEmpty()) {
      request.configurationParameter("junit.jupiter.extensions.autodetection.enabled", "true");
      request.filters((PostDiscoveryFilter) part ->
          FilterResult.includedIf(!isLeftOut(test(part.getUniqueId().toString(), ""))));
    }
    LauncherFactory.create().execute(request.build(), this);
  }

  public void testPlanExecutionStarted(TestPlan plan) {
    this.plan = plan;
  }

  public void executionStarted(TestIdentifier part) {
    Report.Test test = test(part);
    if (part.isTest()) {
      begun.add(part.getUniqueId());
      if (!(Runner.isSkipping = report.isLeftOut(test))) report.start(test);
    } else {
      steps.push(test.method().isEmpty() ? test.type() : test.function());
      report.step(steps.peek());
    }
  }

  public void executionFinished(TestIdentifier part, TestExecutionResult result) {
    Throwable failure = result.getThrowable().orElse(null);
    boolean isSkipped = result.getStatus() == TestExecutionResult.Status.ABORTED;
    if (part.isTest()) {
      if (!report.isLeftOut(test(part))) report.end(test(part), failure, isSkipped);
    } else {
      if (failure != null) endAll(part, failure, isSkipped);
      steps.pop();
    }
    report.step(steps.peek());
  }

  public void executionSkipped(TestIdentifier part, String reason) {
    endAll(part, null, true);
    report.step(steps.peek());
  }

  /** For the tests that could not begin. A method stands for the runs that it has not made. */
  private void endAll(TestIdentifier part, Throwable failure, boolean isSkipped) {
    if (!begun.add(part.getUniqueId())) return;
    Report.Test test = test(part);
    if (test.method().isEmpty()) {
      for (TestIdentifier child : plan.getChildren(part)) endAll(child, failure, isSkipped);
    } else if (part.isTest() || !isSkipped || plan.getChildren(part).isEmpty()) {
      if (!part.isTest()) test = new Report.Test(test.type(), test.method(), "", "", test.code());
      report.start(test);
      report.end(test, failure, isSkipped);
    }
  }

  private boolean isLeftOut(Report.Test test) {
    for (String name : report.leftOut)
      if (test.type().equals(name) || test.type().startsWith(name + "$")) return true;
    return report.isLeftOut(test);
  }

  private Report.Test test(TestIdentifier part) {
    return test(part.getUniqueId(), part.getDisplayName());
  }

  /** A unique id is such as `[engine:junit-jupiter]/[class:A]/[test-template:f(int)]/[...:#1]`. */
  private Report.Test test(String uniqueId, String title) {
    String type = "", signature = "", run = "";
    for (Matcher segment = SEGMENT.matcher(uniqueId); segment.find(); ) {
      String kind = segment.group(1), value = segment.group(2);
      if (value.startsWith("#")) run += "#" + (Integer.parseInt(value.substring(1)) - 1);
      else if (kind.startsWith("nested-class")) type += "$" + value;
      else if (kind.startsWith("class")) type = value;
      else if (!kind.equals("engine")) signature = value;
    }
    String method = signature.replaceFirst("\\(.*", "");
    List<Method> namesakes = methods(type, method);
    if (namesakes.size() > 1) run = "#" + signature.substring(method.length()) + run;
    return new Report.Test(type, method, run, title, namesakes.isEmpty() ? null : namesakes.get(0));
  }

  /** The tests of that name. */
  private static List<Method> methods(String type, String name) {
    try {
      return name.isEmpty() ? List.of() : ReflectionSupport.findMethods(
          Class.forName(type, false, JUnit5.class.getClassLoader()),
          each -> each.getName().equals(name) && each.getAnnotations().length > 0,
          HierarchyTraversalMode.TOP_DOWN);
    } catch (ClassNotFoundException inherited) {  // A nested class of a superclass.
      return List.of();
    }
  }
}
