package kata.junit;

import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;

/** Notices when a test relies on an `equals` of the program's that is true of everything. */
public final class Equality {
  /** `isStranger` says whether the other object is of none of the program's classes. */
  record Use(String type, boolean isStranger) {}

  private static final String WORD = Long.toHexString(System.nanoTime());
  private static final List<Object> STRANGERS = List.of(new Object(), WORD, List.of(WORD));
  private static final List<Object> ODD_VALUES = List.of((byte) 113, '\u0007', true, WORD);
  private static final Map<Class<?>, Boolean> equalsAll = new ConcurrentHashMap<>();
  private static final Set<Thread> probing = ConcurrentHashMap.newKeySet();
  private static Set<String> program = Set.of(), known = Set.of();
  private static volatile Use use;

  /** Both are names of classes. `known` has the suite's too. */
  static void watch(Collection<String> program, Set<String> known) {
    Equality.program = new HashSet<>(program);
    Equality.known = known;
  }

  /** What has been noticed since the last call, or null. */
  static Use take() {
    Use found = use;
    use = null;
    return found;
  }

  /** EqualsHooks puts a call of this at the start of each `equals`. */
  public static void asked(Object self, Object other) {
    if (other == null || other == self || use != null) return;
    Class<?> type = self.getClass();
    boolean isStranger = other.getClass() != type && !program.contains(other.getClass().getName());
    if (!isStranger && !equalsAll.getOrDefault(type, true)) return;
    if (!probing.add(Thread.currentThread())) return;
    try {
      if (!isStranger && !equalsAll.containsKey(type)) equalsAll.put(type, claimsAll(self));
      boolean isSuspect = isStranger ? claimsAny(self) : equalsAll.get(type);
      if (isSuspect && isAskedByTest() && claims(self, other))
        use = new Use(type.getName().replaceAll(".*[.$](?=\\D)", ""), isStranger);
    } finally {
      probing.remove(Thread.currentThread());
    }
  }

  private static boolean isAskedByTest() {
    return StackWalker.getInstance().walk(frames -> frames
        .filter(frame -> known.contains(frame.getClassName()) && !frame.getMethodName().equals("equals"))
        .findFirst().map(frame -> !program.contains(frame.getClassName())).orElse(true));
  }

  private static boolean claimsAny(Object self) {
    for (Object stranger : STRANGERS) if (claims(self, stranger)) return true;
    return false;
  }

  /** One that is careless with strangers may still tell its own class's objects apart. */
  private static boolean claimsAll(Object self) {
    for (Object stranger : STRANGERS) if (!claims(self, stranger)) return false;
    try {
      return claims(self, oddOne(self.getClass()));
    } catch (ReflectiveOperationException | LinkageError cannotBeMade) {
      return true;
    }
  }

  private static boolean claims(Object self, Object other) {
    try {
      return self.equals(other);
    } catch (RuntimeException | StackOverflowError | AssertionError refused) {
      return false;
    }
  }

  /** An object that no constructor has made, with unlikely values in its fields. */
  private static Object oddOne(Class<?> type) throws ReflectiveOperationException {
    Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
    unsafe.setAccessible(true);
    Method allocate = unsafe.getType().getMethod("allocateInstance", Class.class);
    Object odd = allocate.invoke(unsafe.get(null), type);
    for (; program.contains(type.getName()); type = type.getSuperclass())
      for (Field field : type.getDeclaredFields())
        if (!Modifier.isStatic(field.getModifiers())) fill(odd, field);
    return odd;
  }

  private static void fill(Object odd, Field field) {
    field.setAccessible(true);
    for (Object value : ODD_VALUES) {
      try {
        field.set(odd, value);
        return;
      } catch (IllegalArgumentException | IllegalAccessException unfit) {
        continue;
      }
    }
  }
}
