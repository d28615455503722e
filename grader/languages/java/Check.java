import com.sun.source.util.JavacTask;
import java.io.File;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/** Compiles each repair of a source file in that file's place. It prints any errors, and then a
 *  form feed. Its arguments are the program's sources and jars, and then the repairs. */
public class Check {
  static final String PREFIX = "kata_repair_\\d+_";

  public static void main(String[] given) throws Exception {
    List<String> sources = new ArrayList<>(), repairs = new ArrayList<>();
    String path = ".";
    for (String name : given) {
      if (name.matches("(.*/)?" + PREFIX + ".*")) repairs.add(name);
      else if (name.endsWith(".java")) sources.add(name);
      else path += File.pathSeparator + name;
    }
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    JavaFileManager files = javac.getStandardFileManager(null, null, null);
    List<String> flags = List.of("-cp", path, "-sourcepath", "", "-nowarn", "-proc:none");
    for (String repair : repairs) {
      Path original = Path.of(repair.replaceFirst(PREFIX, ""));
      List<JavaFileObject> units = new ArrayList<>(List.of(Source.read(repair)));
      for (String name : sources)
        if (!Files.isSameFile(Path.of(name), original)) units.add(Source.read(name));
      DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
      JavacTask task = (JavacTask) javac.getTask(null, files, said, flags, null, units);
      task.parse();
      if (errors(said).isEmpty()) task.analyze();
      System.out.print(errors(said) + "\f");
      System.out.flush();
    }
  }

  static String errors(DiagnosticCollector<JavaFileObject> said) {
    String text = "";
    for (var each : said.getDiagnostics())
      if (each.getKind() == Diagnostic.Kind.ERROR) text += each + "\n";
    return text;
  }
}
