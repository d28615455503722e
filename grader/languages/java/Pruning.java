import java.util.*;
import javax.tools.*;

/**
 * Compiles a source that has switches, without the arms that do not compile. Trying again here is
 * far quicker than in a new process. See explain/source/mutants/switches.py.
 */
class Pruning implements DiagnosticListener<JavaFileObject> {
  static final List<String> FLAGS = List.of(
      "-Xmaxerrs", "5000", "-XDshould-stop.ifError=FLOW", "-XDstringConcat=inline", "-g:none",
      "-sourcepath", "");
  static final String START = "/*arm ", END = "/*end*/", NOTHING = "kata.mutants.KataMutants.nothing()";
  final Map<Source, TreeSet<Integer>> faulty = new HashMap<>(); // Where such arms start.

  public void report(Diagnostic<? extends JavaFileObject> error) {
    if (error.getKind() != Diagnostic.Kind.ERROR || !(error.getSource() instanceof Source)) return;
    Source source = (Source) error.getSource();
    String name = source.name, text = source.text;
    int lineEnd = text.indexOf('\n', (int) error.getPosition()), start = text.lastIndexOf(START, lineEnd);
    boolean isInArm = start >= 0 && text.indexOf('\n', text.indexOf(END, start)) >= lineEnd;
    if (!faulty.containsKey(source)) faulty.put(source, new TreeSet<>());
    if (!isInArm || faulty.get(source).add(start))
      System.err.append(name).append(':').append(Long.toString(error.getLineNumber())).println(": error");
  }

  /** Whether it has emptied any arm. Every line keeps its number. */
  boolean prune() {
    boolean hasPruned = false;
    for (var each : faulty.entrySet()) {
      StringBuilder text = new StringBuilder(each.getKey().text);
      for (int start : each.getValue().descendingSet()) {
        int end = text.indexOf(END, start) + END.length();
        String breaks = text.substring(start, end).replaceAll("[^\n]+", "");
        text.replace(start, end, text.charAt(start - 1) == '(' ? NOTHING.concat(breaks) : breaks);
        hasPruned = true;
      }
      each.getKey().text = text.toString();
    }
    faulty.clear();
    return hasPruned;
  }
}
