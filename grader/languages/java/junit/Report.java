package kata.junit;

import java.io.*;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.*;

/** Writes the events of kinds/suites/events.py. No static field leads to it, or so to the token. */
final class Report {
  private static final int LONGEST_TEXT = 6000, MOST_FRAMES = 60;

  /** `run` is empty unless a method has several. `title` is any name that it is given to show. */
  record Test(String type, String method, String run, String title, Method code) {
    String function() { return type + "." + method; }
    String id() { return function() + run; }
  }

  final Set<String> leftOut;
  private final OutputStream out;
  private final String token;
  private final Map<String, String> files;  // By class.
  private long began;

  Report(OutputStream out, String token, Set<String> leftOut, Map<String, String> files) {
    this.out = out;
    this.token = token;
    this.leftOut = leftOut;
    this.files = files;
  }

  String fileOf(String type) {
    return files.getOrDefault(type.split("\\$", -1)[0], "");
  }

  boolean isLeftOut(Test test) {
    return leftOut.contains(test.id()) || leftOut.contains(test.function());
  }

  void step(String id) {
    send("step", "id", id);
  }

  void start(Test test) {
    Object weight = graded(test.code, "points", "max_score", "maxScore", "marks");
    Object seen = graded(test.code, "visibility"), title = graded(test.code, "name");
    boolean isTitled = title != null && !title.toString().matches("(?i)unnamed.*|#.*|");
    send("start", "id", test.id(), "function", test.run.isEmpty() ? "" : test.function(),
        "name", isTitled && test.run.isEmpty() ? title.toString() : test.title,
        "file", fileOf(test.type), "weight", weight instanceof Number ? weight : null,
        "hidden", seen != null && !seen.toString().equalsIgnoreCase("visible"));
    Equality.take();
    began = System.nanoTime();
  }

  /** With no `failure`, it has passed unless it `isSkipped`. */
  void end(Test test, Throwable failure, boolean isSkipped) {
    double seconds = (System.nanoTime() - began) / 1000 / 1e6;
    if (failure == null || isSkipped) {
      Equality.Use use = Objects.requireNonNullElse(Equality.take(), new Equality.Use("", false));
      send("end", "id", test.id(), "status", isSkipped ? "skipped" : "passed", "seconds", seconds,
          "always_equal", use.type(), "to_stranger", use.isStranger());
      return;
    }
    send("end", "id", test.id(), "status", failure instanceof AssertionError ? "failed" : "error",
        "message", message(failure), "trace", trace(failure), "seconds", seconds);
    stopTimedOutThreads();
  }

  void broken(String type, Throwable failure) {
    send("broken", "file", fileOf(type), "message", message(failure), "trace", trace(failure));
  }

  /** The fields are names and values in turn. */
  synchronized void send(String event, Object... fields) {
    StringBuilder line = new StringBuilder("\n").append(token).append("{\"event\":\"");
    line.append(event).append('"');
    for (int at = 0; at < fields.length; at += 2) {
      if (fields[at + 1] == null) continue;
      line.append(",\"").append(fields[at]).append("\":");
      if (fields[at + 1] instanceof String text) quote(text, line);
      else line.append(fields[at + 1]);
    }
    try {
      out.write(line.append("}\n").toString().getBytes("UTF-8"));
    } catch (IOException closed) {
      Runtime.getRuntime().halt(1);
    }
  }

  /** The places that are in the program or the suite. */
  static String frames(StackTraceElement[] stack, Map<String, String> files) {
    Set<String> places = new LinkedHashSet<>();
    for (StackTraceElement frame : stack) {
      String file = files.get(frame.getClassName());
      if (file != null && frame.getLineNumber() > 0 && places.size() < MOST_FRAMES)
        places.add(file + ":" + frame.getLineNumber() + " ");
    }
    return String.join("", places);
  }

  private String trace(Throwable failure) {
    StringBuilder trace = new StringBuilder();
    for (Throwable each : causes(failure)) trace.insert(0, frames(each.getStackTrace(), files));
    return trace.toString();
  }

  private static String message(Throwable failure) {
    StringBuilder message = new StringBuilder();
    for (Throwable each : causes(failure)) {
      String text;
      try {
        boolean speaks = each instanceof AssertionError && each.getMessage() != null;
        text = speaks && !each.getMessage().isBlank() ? each.getMessage() : each.toString();
      } catch (RuntimeException | StackOverflowError unprintable) {
        text = each.getClass().getName();
      }
      if (message.length() == 0) message.append(text);
      else if (text != null && message.indexOf(text) < 0) message.append("\nCaused by: " + text);
    }
    return message.toString();
  }

  private static List<Throwable> causes(Throwable failure) {
    List<Throwable> causes = new ArrayList<>();
    for (; failure != null && causes.size() < 6; failure = failure.getCause()) causes.add(failure);
    return causes;
  }

  /** A value of the `@GradedTest` of jgrade, of Gradescope's sample or of a course's own. */
  private static Object graded(Method method, String... names) {
    for (Annotation each : method == null ? new Annotation[0] : method.getAnnotations()) {
      if (!each.annotationType().getSimpleName().equals("GradedTest")) continue;
      for (String name : names) {
        try {
          Method value = each.annotationType().getMethod(name);
          value.setAccessible(true);
          return value.invoke(each);
        } catch (ReflectiveOperationException absent) {
          continue;
        }
      }
    }
    return null;
  }

  /** JUnit leaves them running, at the cost of the later tests' time. Java 20 cannot stop them. */
  private static void stopTimedOutThreads() {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (!thread.getName().matches("Time-limited test|junit-timeout-thread.*")) continue;
      try {
        if (thread.isInterrupted()) Thread.class.getMethod("stop").invoke(thread);
      } catch (ReflectiveOperationException unsupported) {
        return;
      }
    }
  }

  private static void quote(String text, StringBuilder line) {
    line.append('"');
    for (char each : text.substring(0, Math.min(text.length(), LONGEST_TEXT)).toCharArray()) {
      if (each >= ' ' && each != '"' && each != '\\') line.append(each);
      else line.append("\\u").append(Integer.toHexString(0x10000 + each), 1, 5);
    }
    line.append('"');
  }
}
