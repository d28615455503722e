package kata.shared;

import java.io.IOException;
import java.lang.reflect.*;
import java.util.*;
import java.util.jar.*;

/** The classes in a program's jar, which each case loads anew so that static fields start afresh. */
final class Program {
  private static final int INSTANCE_MAIN_SINCE = 25;
  private final Map<String, byte[]> classes = new HashMap<>();
  private final String mainClass;

  /** Throws if the program cannot share a JVM. */
  Program(String path) throws IOException {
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
    for (var each : pools.entrySet()) {
      ConstantPool pool = each.getValue();
      boolean hidesAnother = each.getKey().startsWith("java") && each.getKey().contains("/")
          || each.getKey().startsWith("kata/shared/");
      if (hidesAnother || !AllowList.allows(pool, pools.keySet()))
        throw new UnsupportedOperationException(each.getKey());
      for (int method : pool.all(ConstantPool.METHOD))
        if (StandIns.REPLACED.contains(pool.owner(method))) pool.redirect(method, "kata/shared/StandIns");
      classes.put(each.getKey().replace('/', '.'), pool.classFile());
    }
  }

  /** A new copy of `main`, whose class has not been initialised. */
  Method load() throws ReflectiveOperationException {
    ClassLoader loader = new ClassLoader() {
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = classes.get(name);
        if (code == null) return super.loadClass(name, resolve);
        Class<?> known = findLoadedClass(name);
        return known != null ? known : defineClass(name, code, 0, code.length);
      }
    };
    for (String name : classes.keySet()) {
      // The JVM hashes the classes in a lambda's type. That must not count as the program's doing.
      Class<?> type = loader.loadClass(name);
      Objects.hash(type, type.arrayType(), type.arrayType().arrayType());
    }
    return main(loader.loadClass(mainClass));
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
    main.setAccessible(true);
    return main;
  }

  static void run(Method main) throws ReflectiveOperationException {
    Object owner = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      owner = constructor.newInstance();
    }
    main.invoke(owner, Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
  }
}
