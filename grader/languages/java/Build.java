import java.io.*; import java.lang.reflect.*; import java.net.*; import java.nio.file.*;
import java.util.*; import java.util.jar.*; import javax.tools.*;
public class Build {
  static JavaFileObject source(String name) throws IOException {
    String text = new String(Files.readAllBytes(Paths.get(name)), "UTF-8");
    // A file with no class around its `main` lends its name to one.
    boolean bare = java.util.regex.Pattern.compile("(?m)^void main").matcher(text).find();
    URI uri = new File(bare ? name.replaceAll("[^\\w/](?!java$)", "_") : name).toURI();
    return new SimpleJavaFileObject(uri, JavaFileObject.Kind.SOURCE) {
      public String getName() { return name; }
      public CharSequence getCharContent(boolean lenient) { return text; }
      public boolean isNameCompatible(String type, Kind kind) { return !type.contains("-"); }
    };
  }
  public static void main(String[] names) throws Exception {
    List<JavaFileObject> sources = new ArrayList<>();
    for (String name : names) sources.add(source(name));
    Map<String, Boolean> inMainFile = new TreeMap<>();
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(
        javac.getStandardFileManager(null, null, null)) {
      public JavaFileObject getJavaFileForOutput(Location place, String type,
          JavaFileObject.Kind kind, FileObject from) throws IOException {
        inMainFile.put(type, from == sources.get(0));
        return super.getJavaFileForOutput(place, type, kind, null);
      }
    };
    File out = Files.createDirectories(Paths.get(".classes")).toFile();
    List<String> flags = Arrays.asList("-d .classes -cp .classes -nowarn -proc:none".split(" "));
    if (!javac.getTask(null, files, null, flags, null, sources).call()) System.exit(1);
    ClassLoader loader = new URLClassLoader(new URL[] {out.toURI().toURL()}, null);
    TreeMap<Integer, String> mains = new TreeMap<>();
    for (String name : inMainFile.keySet()) {
      Class<?> type = Class.forName(name, false, loader);
      for (Method method : type.getDeclaredMethods()) {
        if (!method.toString().matches(".*void .*\\.main\\((java.lang.String\\[])?\\).*")) continue;
        int rank = (inMainFile.get(name) ? 4 : 0) + 2 * method.getParameterCount();
        mains.putIfAbsent(rank + (type.getModifiers() & Modifier.PUBLIC), name);
      }
    }
    if (mains.isEmpty()) {
      System.err.println(names[0] + ": error: no class has `public static void main(String[] args)`");
      System.exit(1);
    }
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest.getMainAttributes().putValue("Class-Path", ".classes/");
    manifest.getMainAttributes().putValue("Main-Class", mains.lastEntry().getValue());
    new JarOutputStream(new FileOutputStream("program.jar"), manifest).close();
  }
}
