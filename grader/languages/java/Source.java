import java.io.*;
import java.nio.file.*;
import java.util.regex.Pattern;
import javax.tools.*;

/** A source file for javac, whose public class need not be named after it. */
class Source extends SimpleJavaFileObject {
  final String name;
  String text;

  Source(String name, String text) {
    super(new File(isBare(text) ? name.replaceAll("[^\\w/](?!java$)", "_") : name).toURI(), Kind.SOURCE);
    this.name = name;
    this.text = text;
  }

  static Source read(String name) throws IOException {
    return new Source(name, new String(Files.readAllBytes(Paths.get(name)), "UTF-8"));
  }

  /** A file with no class around its `main` lends its name to one. */
  static boolean isBare(String text) {
    return Pattern.compile("(?m)^void main").matcher(text).find();
  }

  public String getName() { return name; }

  public CharSequence getCharContent(boolean lenient) { return text; }

  public boolean isNameCompatible(String type, Kind kind) { return !type.contains("-"); }
}
