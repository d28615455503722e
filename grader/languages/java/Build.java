import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.jar.*;
import java.util.zip.CRC32;
import javax.tools.*;

/** Compiles sources, whatever their files are called, into program.jar. The first is the main one.
 *  Jars and classes among them go on the class path. */
public class Build {
  static final Path CLASSES = Paths.get(".classes");
  static final Set<String> LIBRARIES = new LinkedHashSet<>();
  static Pruning pruning;

  public static void main(String[] given) throws Exception {
    List<Source> sources = new ArrayList<>();
    for (String name : given) {
      if (name.equals("--prune")) pruning = new Pruning();
      else if (isPrepared(name)) continue;
      else if (name.endsWith(".jar")) LIBRARIES.add(name);
      else if (name.endsWith(".class")) LIBRARIES.add("./");
      else sources.add(Source.read(name));
    }
    Map<String, Boolean> inMainFile = compile(sources);
    String main = mainClass(inMainFile);
    if (main == null) {
      System.err.println(sources.get(0).name + ": error: no class has `public static void main(String[] args)`");
      System.exit(1);
    }
    Map<String, byte[]> files = new TreeMap<>();
    for (String name : inMainFile.keySet()) {
      String file = name.replace('.', '/') + ".class";
      files.put(file, Files.readAllBytes(CLASSES.resolve(file)));
    }
    boolean usesConsole = false;
    for (byte[] code : files.values()) usesConsole |= ConsolePatch.isNeeded(code);
    if (usesConsole) {
      for (var each : files.entrySet()) each.setValue(ConsolePatch.applied(each.getValue()));
      addPrepared("kata/io/", files);
    }
    if (pruning != null) addPrepared("kata/mutants/", files);
    writeJar("program.jar", main, files);
  }

  /** Whether it is a source of the grader's that was compiled along with this one. */
  static boolean isPrepared(String name) {
    return name.startsWith("kata/") && new File(".driver", name.replace(".java", ".class")).exists();
  }

  static void addPrepared(String folder, Map<String, byte[]> files) throws IOException {
    for (File each : new File(".driver", folder).listFiles())
      files.put(folder + each.getName(), Files.readAllBytes(each.toPath()));
  }

  /** Each class that was made, and whether it is in the main file. */
  static Map<String, Boolean> compile(List<Source> sources) throws IOException {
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
    Files.createDirectories(CLASSES);
    String path = pruning == null ? ".classes" : ".classes" + File.pathSeparator + ".driver";
    for (String library : LIBRARIES) path += File.pathSeparator + library;
    List<String> flags = new ArrayList<>(List.of("-d", ".classes", "-cp", path, "-nowarn", "-proc:none"));
    if (pruning != null) flags.addAll(Pruning.FLAGS);
    while (!javac.getTask(null, files, pruning, flags, null, sources).call())
      if (pruning == null || !pruning.prune()) System.exit(1);
    return inMainFile;
  }

  /** One in the main file is preferred, then one whose `main` takes arguments, then a public one. */
  static String mainClass(Map<String, Boolean> inMainFile) throws Exception {
    List<URL> places = new ArrayList<>(List.of(CLASSES.toUri().toURL()));
    for (String library : LIBRARIES) places.add(new File(library).toURI().toURL());
    ClassLoader loader = new URLClassLoader(places.toArray(new URL[0]), null);
    TreeMap<Integer, String> mains = new TreeMap<>();
    for (String name : inMainFile.keySet()) {
      Class<?> type = Class.forName(name, false, loader);
      for (Method method : type.getDeclaredMethods()) {
        if (!method.toString().matches(".*void .*\\.main\\((java.lang.String\\[])?\\).*")) continue;
        int rank = (inMainFile.get(name) ? 4 : 0) + 2 * method.getParameterCount();
        mains.putIfAbsent(rank + (type.getModifiers() & Modifier.PUBLIC), name);
      }
    }
    return mains.isEmpty() ? null : mains.lastEntry().getValue();
  }

  /** Nothing is compressed, as the program starts sooner that way. */
  static void writeJar(String path, String main, Map<String, byte[]> files) throws Exception {
    String classPath = "./";  // For getResource.
    for (String library : LIBRARIES) classPath += " " + new URI(null, null, library, null).toASCIIString();
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest.getMainAttributes().putValue("Class-Path", classPath);
    manifest.getMainAttributes().putValue("Main-Class", main);
    try (JarOutputStream jar = new JarOutputStream(new FileOutputStream(path), manifest)) {
      for (var file : files.entrySet()) {
        CRC32 checksum = new CRC32();
        checksum.update(file.getValue());
        JarEntry entry = new JarEntry(file.getKey());
        entry.setMethod(JarEntry.STORED);
        entry.setSize(file.getValue().length);
        entry.setCrc(checksum.getValue());
        jar.putNextEntry(entry);
        jar.write(file.getValue());
      }
    }
  }
}
