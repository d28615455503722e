package kata.junit;

import com.sun.source.util.JavacTask;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import javax.tools.*;

/** Compiles as many of some sources as will compile. */
final class Javac {
  private static final Pattern ERROR = Pattern.compile("(?m)^(.+?):\\d+: error: |^\\d+ errors?$");
  private static final List<String> FLAGS = List.of("-g", "-nowarn", "-proc:none");

  record Compiled(String name, String file, ByteArrayOutputStream code) {}

  /** `errors` has the compiler's text for each file that was left out. */
  record Output(List<Compiled> classes, Map<String, String> errors) {
    void write(Path folder) throws IOException {
      Files.createDirectories(folder);
      for (Compiled each : classes) {
        Path file = folder.resolve(each.name.replace('.', '/') + ".class");
        Files.createDirectories(file.getParent());
        Files.write(file, each.code.toByteArray());
      }
    }
  }

  /** Its message is the compiler's text. */
  static final class Refusal extends Exception {
    Refusal(String text) { super(text); }
  }

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files =
      compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);

  void use(List<String> classPath) throws IOException {
    List<File> places = new ArrayList<>();
    for (String place : classPath) places.add(new File(place));
    files.setLocation(StandardLocation.CLASS_PATH, places);
    files.setLocation(StandardLocation.SOURCE_PATH, List.of());
  }

  boolean knows(String type) throws IOException {
    return files.getJavaFileForInput(StandardLocation.CLASS_PATH, type, JavaFileObject.Kind.CLASS)
        != null;
  }

  JavacTask parser(String name, String text) {
    List<JavaFileObject> sources = List.of(source(name, text));
    return (JavacTask) compiler.getTask(new StringWriter(), files, null, FLAGS, null, sources);
  }

  /** `texts` are by file name. An error in one that is `needed` is a refusal. */
  Output compile(Map<String, String> texts, Collection<String> needed) throws Refusal {
    Map<String, String> left = new LinkedHashMap<>(texts), errors = new LinkedHashMap<>();
    while (!left.isEmpty()) {
      StringWriter printed = new StringWriter();
      List<Compiled> classes = new ArrayList<>();
      if (attempt(left, printed, classes)) return new Output(classes, errors);
      Map<String, String> found = byFile(printed.toString());
      found.keySet().retainAll(left.keySet());
      if (found.isEmpty()) throw new Refusal(printed.toString());
      for (var each : found.entrySet()) each.setValue(cause(each.getValue(), errors));
      Set<String> fatal = new LinkedHashSet<>();
      for (String name : found.keySet()) if (needed.contains(name)) fatal.add(found.get(name));
      if (!fatal.isEmpty()) throw new Refusal(String.join("", fatal));
      errors.putAll(found);
      left.keySet().removeAll(found.keySet());
    }
    return new Output(new ArrayList<>(), errors);
  }

  /** A file that misses a class which was left out has the error of that class. */
  static String cause(String error, Map<String, String> earlier) {
    for (var each : earlier.entrySet()) {
      String name = Pattern.quote(stem(each.getKey()));
      if (Pattern.compile("(?m)^ +symbol: +\\w+ " + name + "$|: error: package " + name + " ")
          .matcher(error).find()) return each.getValue();
    }
    return error;
  }

  static String stem(String file) {
    return file.substring(file.lastIndexOf('/') + 1).replaceFirst("\\.java$", "");
  }

  private static Map<String, String> byFile(String printed) {
    Map<String, String> errors = new LinkedHashMap<>();
    Matcher next = ERROR.matcher(printed);
    for (boolean isFound = next.find(); isFound; ) {
      String file = next.group(1);
      int start = next.start(), end = (isFound = next.find()) ? next.start() : printed.length();
      if (file != null) errors.merge(file, printed.substring(start, end), String::concat);
    }
    return errors;
  }

  private boolean attempt(Map<String, String> texts, Writer printed, List<Compiled> classes) {
    List<JavaFileObject> sources = new ArrayList<>();
    for (var each : texts.entrySet()) sources.add(source(each.getKey(), each.getValue()));
    JavaFileManager toMemory = new ForwardingJavaFileManager<JavaFileManager>(files) {
      public JavaFileObject getJavaFileForOutput(Location place, String type,
          JavaFileObject.Kind kind, FileObject from) {
        Compiled made = new Compiled(type, from.getName(), new ByteArrayOutputStream());
        classes.add(made);
        return new SimpleJavaFileObject(new File(type).toURI(), kind) {
          public OutputStream openOutputStream() { return made.code; }
        };
      }
    };
    return compiler.getTask(printed, toMemory, null, FLAGS, null, sources).call();
  }

  /** As in any other kata, a public class need not be named after its file. */
  private static JavaFileObject source(String name, String text) {
    return new SimpleJavaFileObject(new File(name).toURI(), JavaFileObject.Kind.SOURCE) {
      public String getName() { return name; }
      public CharSequence getCharContent(boolean lenient) { return text; }
      public boolean isNameCompatible(String type, Kind kind) {
        return !type.contains("-") || type.equals(stem(name));
      }
    };
  }
}
