package kata.junit;

/** Comparisons that must fail. */
final class Canaries {
  static void check(Report report) {
    String word = Long.toHexString(System.nanoTime());
    if (assertJAccepts(word, word + "!") || assertJAccepts(1, 2))
      report.send("defeated", "message", "runner");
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
