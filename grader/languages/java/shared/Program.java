package kata.shared;

import java.io.IOException;
import java.lang.reflect.*;
import java.util.*;
import java.util.jar.*;

/** The classes in a program's jar, which each case loads anew so that static fields start afresh. */
final class Program {
  private static final int INSTANCE_MAIN_SINCE = 25;
  private static final String HARNESS = "kata/calls/Calls";  // It is the grader's, so it is trusted.
  private final Map<String, byte[]> classes = new HashMap<>();
  private final String mainClass;
  private final boolean hasHarness;

  /** Throws if the program cannot share a JVM. */
  Program(String path, boolean hasHarness) throws IOException, ClassNotFoundException {
    this.hasHarness = hasHarness;
    Map<String, ConstantPool> pools = new HashMap<>();
    try (JarFile jar = new JarFile(path, false)) {
      mainClass = jar.getManifest().getMainAttributes().getValue("Main-Class");
      for (JarEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.endsWith(".class"))
          pools.put(name.substring(0, name.lastIndexOf('.')),
              new ConstantPool(jar.getInputStream(entry).readAllBytes()));
      }
    }
    Set<String> own = new HashSet<>(pools.keySet());
    if (hasHarness) own.removeAll(withNestedClasses(HARNESS, pools));
    for (String name : own)
      if (isInAnothersPackage(name) || !AllowList.allows(pools.get(name), own))
        throw new UnsupportedOperationException(name);
    for (var each : pools.entrySet()) {
      ConstantPool pool = each.getValue();
      for (int method : pool.all(ConstantPool.METHOD))
        if (StandIns.REPLACED.contains(pool.owner(method))) pool.redirect(method, "kata/shared/StandIns");
      classes.put(each.getKey().replace('/', '.'), pool.classFile());
    }
    if (hasHarness) {
      ClassLoader loader = new Loader();
      for (String name : own) refuseOverloads(loader.loadClass(name.replace('/', '.')));
    }
  }

  private static List<String> withNestedClasses(String outer, Map<String, ConstantPool> pools)
      throws IOException {
    ConstantPool pool = pools.get(outer);
    List<String> names = new ArrayList<>();
    for (int type : pool.all(ConstantPool.CLASS))
      if (pool.className(type).startsWith(outer)) names.add(pool.className(type));
    return names;
  }

  /** There it could hide a class that the grader uses, or be one that a fresh JVM does not load. */
  private static boolean isInAnothersPackage(String type) {
    String name = type.substring(0, Math.max(0, type.lastIndexOf('/'))).replace('/', '.');
    if (name.isEmpty()) return false;
    for (Module module : ModuleLayer.boot().modules())
      if (module.getPackages().contains(name)) return true;
    return name.equals("kata.shared") || name.equals("kata.calls");
  }

  /** The harness calls the first method that fits, and their order may differ between JVMs. */
  private static void refuseOverloads(Class<?> type) {
    List<Executable> all = new ArrayList<>(Arrays.asList(type.getDeclaredMethods()));
    all.addAll(Arrays.asList(type.getDeclaredConstructors()));
    for (Executable one : all)
      for (Executable other : all)
        if (one != other && one.getName().equals(other.getName())
            && (one.isVarArgs() || one.getParameterCount() == other.getParameterCount())
            && !one.isSynthetic() && !other.isSynthetic())
          throw new UnsupportedOperationException(one.getName());
  }

  private final class Loader extends ClassLoader {
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] code = classes.get(name);
      if (code == null) return super.loadClass(name, resolve);
      Class<?> known = findLoadedClass(name);
      return known != null ? known : defineClass(name, code, 0, code.length);
    }
  }

  /** A new copy of the method that starts the program. None of its classes is initialised yet. */
  Method load() throws ReflectiveOperationException {
    ClassLoader loader = new Loader();
    for (String name : classes.keySet()) {
      // The JVM hashes the classes in a lambda's type. That must not count as the program's doing.
      Class<?> type = loader.loadClass(name);
      Objects.hash(type, type.arrayType(), type.arrayType().arrayType());
    }
    Class<?> type = loader.loadClass(hasHarness ? HARNESS.replace('/', '.') : mainClass);
    Method start = hasHarness ? type.getDeclaredMethod("answer", String[].class) : main(type);
    start.setAccessible(true);
    return start;
  }

  /** Throws unless it is certain that Java's launcher would choose the same method. */
  private static Method main(Class<?> type) throws NoSuchMethodException {
    Method main = null;
    for (Method each : type.getDeclaredMethods()) {
      if (!each.getName().equals("main")) continue;
      if (main != null) throw new NoSuchMethodException("main is overloaded");
      main = each;
    }
    if (main == null || main.getReturnType() != void.class) throw new NoSuchMethodException("main");
    int flags = main.getModifiers();
    boolean takesArguments = Arrays.equals(main.getParameterTypes(), new Class<?>[] {String[].class});
    boolean isClassic = takesArguments && Modifier.isPublic(flags) && Modifier.isStatic(flags);
    boolean isModern = Runtime.version().feature() >= INSTANCE_MAIN_SINCE
        && (takesArguments || main.getParameterCount() == 0) && !Modifier.isPrivate(flags)
        && type.getSuperclass() == Object.class && type.getInterfaces().length == 0
        && !Modifier.isPrivate(type.getDeclaredConstructor().getModifiers());
    if (!isClassic && !isModern) throw new NoSuchMethodException("main");
    return main;
  }

  /** False if it is a harness, and gives an exit status other than 0. */
  static boolean run(Method start) throws ReflectiveOperationException {
    Object owner = null;
    if (!Modifier.isStatic(start.getModifiers())) {
      Constructor<?> constructor = start.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      owner = constructor.newInstance();
    }
    Object[] arguments = Arrays.copyOf(new Object[] {new String[0]}, start.getParameterCount());
    Object status = start.invoke(owner, arguments);
    return status == null || status.equals(0);
  }
}
