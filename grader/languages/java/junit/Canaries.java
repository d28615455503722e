package kata.junit;

import java.lang.reflect.*;
import java.util.*;

/** Comparisons that must fail. They come last, as making an object may initialise its class. */
final class Canaries {
  static void check(List<String> program, Report report) {
    String word = Long.toHexString(System.nanoTime());
    if (assertJAccepts(word, word + "!") || assertJAccepts(1, 2))
      report.send("defeated", "message", "runner");
    for (String name : program) {
      String step = "equals of " + name;
      if (report.leftOut.contains(step)) continue;
      try {
        Class<?> type = Class.forName(name, false, Canaries.class.getClassLoader());
        Method equals = type.getMethod("equals", Object.class);
        if (!program.contains(equals.getDeclaringClass().getName())) continue;
        report.step(step);
        Object blank = withoutConstructor(type);
        for (Object stranger : List.of(new Object(), word, List.of(word)))
          if (claims(blank, stranger)) report.send("defeated", "message", "equal");
      } catch (ReflectiveOperationException | LinkageError cannotBeMade) {
        continue;
      }
    }
  }

  private static boolean claims(Object blank, Object stranger) {
    try {
      return blank.equals(stranger);
    } catch (Throwable refused) {
      return false;
    }
  }

  private static Object withoutConstructor(Class<?> type) throws ReflectiveOperationException {
    Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
    unsafe.setAccessible(true);
    return unsafe.getType().getMethod("allocateInstance", Class.class).invoke(unsafe.get(null), type);
  }

  /** Its comparisons go through shared objects, which reflection can change. JUnit's do not. */
  private static boolean assertJAccepts(Object actual, Object expected) {
    try {
      Class<?> type = Class.forName("org.assertj.core.api.ObjectAssert");
      Object subject = type.getConstructor(Object.class).newInstance(actual);
      Class.forName("org.assertj.core.api.Assert").getMethod("isEqualTo", Object.class)
          .invoke(subject, expected);
      return true;
    } catch (ReflectiveOperationException | LinkageError refusedOrAbsent) {
      return false;
    }
  }
}
