package kata_trace;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** The probes of a traced program. explain/trace/events.py describes what they print.
 *  Showing a value calls no method of the student's, so objects are shown by their fields. */
public final class Probe {
  static final int MOST_ITEMS = 30, MOST_DEPTH = 5, ROOM = 100, LONGEST_TEXT = 200;
  static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
  static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
  static final List<Probe> FRAMES = new ArrayList<>();
  static final Set<String> ENTERED = new HashSet<>();
  static int stepsLeft = KATA_STEPS, bytesLeft = KATA_BYTES, room;
  static boolean isShowing;

  Class<?> owner;
  Set<String> parameters;

  public static synchronized int frame() {
    Probe frame = new Probe();
    frame.owner = STACK.getCallerClass();
    FRAMES.add(frame);
    ENTERED.add(frame.owner.getName());
    return FRAMES.size() - 1;
  }

  public static int begin(int site, int frame) {
    send('b', site, frame, new Object[0]);
    return site;
  }

  public static void end(int site, int frame, Object... pairs) {
    send('e', site, frame, pairs);
  }

  public static boolean test(int site, int frame, boolean truth, Object... pairs) {
    send(truth ? 't' : 'f', site, frame, pairs);
    return truth;
  }

  static synchronized void send(char letter, int site, int frame, Object[] pairs) {
    if (isShowing) return;
    StringBuilder event = new StringBuilder("\036kata ");
    event.append(letter).append(' ').append(site).append(' ').append(frame);
    try {
      isShowing = true;
      if (letter != 'b') addVariables(event, FRAMES.get(frame), pairs);
      byte[] bytes = event.append('\036').toString().getBytes("UTF-8");
      boolean isOver = (letter != 'b' && --stepsLeft < 0) || (bytesLeft -= bytes.length) < 0;
      System.out.flush();
      OUT.write(isOver ? "\036kata x 0 0\036".getBytes("UTF-8") : bytes);
      if (isOver) Runtime.getRuntime().halt(0);
    } catch (IOException closed) {
      stepsLeft = 0;  // The program has closed its output.
    } finally {
      isShowing = false;
    }
  }

  static void addVariables(StringBuilder event, Probe frame, Object[] pairs) {
    Set<String> locals = new HashSet<>();
    for (int i = 0; i < pairs.length; i += 2) {
      String key = (String) pairs[i];
      locals.add(key.split("#")[0]);
      if (!key.equals("this")) add(event, key, pairs[i + 1]);
      else
        for (Field field : fields(pairs[i + 1].getClass(), false))
          add(event, "this.".concat(field.getName()).concat("#"), read(field, pairs[i + 1]));
    }
    if (frame.parameters == null) frame.parameters = new HashSet<>(locals);
    Class<?> owner = frame.owner;
    // Reading a field of a class that has not run yet would start it early.
    for (; owner != null && ENTERED.contains(owner.getName()); owner = owner.getEnclosingClass())
      for (Field field : fields(owner, true)) {
        String name = field.getName();
        if (frame.parameters.contains(name)) name = String.join(".", owner.getSimpleName(), name);
        else if (!locals.add(name)) continue;  // Under a new name it would seem to have changed.
        add(event, name.concat("#"), read(field, null));
      }
  }

  static void add(StringBuilder event, String key, Object value) {
    event.append('\037').append(key).append('\035');
    int start = event.length();
    room = ROOM;
    try {
      write(event, value, new ArrayList<>());
    } catch (RuntimeException changing) {  // Such as a view of a list that has since changed.
      event.setLength(start);
      event.append('?');
    }
  }

  static void write(StringBuilder to, Object value, List<Object> within) {
    room--;
    Class<?> type = value == null ? Object.class : value.getClass();
    boolean isLibrary = isLibrary(type);
    if (value == null) to.append("null");
    else if (value instanceof Character) quote(to, value.toString(), '\'');
    else if (value instanceof Enum) to.append(((Enum<?>) value).name());
    else if (isLibrary && value instanceof CharSequence) quote(to, value.toString(), '"');
    else if (isLibrary && (value instanceof Number || value instanceof Boolean)) to.append(value);
    else if (type.getName().startsWith("java.time.")) to.append(value);
    else if (isLibrary && value instanceof Throwable) to.append(type.getSimpleName());
    else if (within.size() >= MOST_DEPTH || holds(within, value)) to.append("...");
    else {
      within.add(value);
      writeParts(to, value, isLibrary, within);
      within.remove(within.size() - 1);
    }
  }

  static void writeParts(StringBuilder to, Object value, boolean isLibrary, List<Object> within) {
    Class<?> type = value.getClass();
    if (type.isArray()) {
      List<Object> items = new ArrayList<>();
      for (int i = 0; i < Array.getLength(value) && i <= MOST_ITEMS; i++) items.add(Array.get(value, i));
      list(to.append('['), items, within).append(']');
    } else if (isLibrary && value instanceof Collection) {
      list(to.append('['), (Collection<?>) value, within).append(']');
    } else if (isLibrary && value instanceof Map) {
      list(to.append('{'), ((Map<?, ?>) value).entrySet(), within).append('}');
    } else if (isLibrary && value instanceof Map.Entry) {
      within.remove(within.size() - 1);  // A map and its entries count as one level.
      write(to, ((Map.Entry<?, ?>) value).getKey(), within);
      write(to.append('='), ((Map.Entry<?, ?>) value).getValue(), within);
      within.add(value);
    } else if (isLibrary || type.isSynthetic() || type.isAnonymousClass()) {
      to.append(within.size() > 1 ? "..." : "?");
    } else {
      String separator = "";
      to.append(type.getSimpleName()).append('[');
      for (Field field : fields(type, false)) {
        to.append(separator).append(field.getName()).append('=');
        if (room > 0) write(to, read(field, value), within);
        else to.append("...");
        separator = ", ";
      }
      to.append(']');
    }
  }

  static StringBuilder list(StringBuilder to, Iterable<?> items, List<Object> within) {
    int count = 0;
    for (Object item : items) {
      if (count > 0) to.append(", ");
      if (count++ >= MOST_ITEMS || room <= 0) return to.append("...");
      write(to, item, within);
    }
    return to;
  }

  static void quote(StringBuilder to, String text, char mark) {
    to.append(mark);
    for (char each : text.substring(0, Math.min(text.length(), LONGEST_TEXT)).toCharArray()) {
      int special = "\n\t\r\\".indexOf(each);
      if (special >= 0) to.append('\\').append("ntr\\".charAt(special));
      else if (each == mark) to.append('\\').append(mark);
      else if (each < ' ') to.append('\\').append(Integer.toOctalString(each));
      else to.append(each);
    }
    to.append(mark).append(text.length() > LONGEST_TEXT ? "..." : "");
  }

  /** Those that the student declared. Static ones are the class's own. */
  static List<Field> fields(Class<?> type, boolean areStatic) {
    List<Field> found = new ArrayList<>();
    if (type == null || isLibrary(type)) return found;
    if (!areStatic) found.addAll(fields(type.getSuperclass(), false));
    for (Field field : type.getDeclaredFields())
      if (Modifier.isStatic(field.getModifiers()) == areStatic && !field.isSynthetic()) found.add(field);
    return found;
  }

  static Object read(Field field, Object owner) {
    try {
      field.setAccessible(true);
      return field.get(owner);
    } catch (IllegalAccessException refused) {
      return OUT;  // Like any library's object, it is not shown.
    }
  }

  static boolean isLibrary(Class<?> type) {
    return type.getModule().isNamed();
  }

  /** Asking for hash codes would change those that the program prints. */
  static boolean holds(List<Object> objects, Object value) {
    for (Object each : objects) if (each == value) return true;
    return false;
  }
}
