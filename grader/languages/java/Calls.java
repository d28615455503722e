// In a package of its own, so that a student's class named List or Stack is not seen here.
package kata.calls;

import java.io.*;
import java.lang.reflect.*;
import java.math.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Makes one call to a student's code. kinds/calls/protocol.py and steps.py describe the exchange.
 * It has no lambda and no + of strings, as the first of either costs more than the rest of a case.
 */
public class Calls {
  // Literals, which take a type when they are passed.
  static class Items extends ArrayList<Object> {}
  static class Members extends Items {}
  static class Pairs extends LinkedHashMap<Object, Object> {}
  static class Variable {
    Object value;
  }

  static class Unfit extends Exception {}
  static class Problem extends RuntimeException {
    Problem(String what, String name) {
      super(String.join(" ", what, name));
    }
  }

  static final int MOST_DEPTH = 150, MOST_DIGITS = 100_000; // As in load/values.py.
  static final int MOST_CAUSES = 8; // Of one exception. They may form a circle.
  static final int MOST_WATCHED = 5000; // Items in all, so that watching arguments takes no real time.
  static final Map<String, Variable> variables = new HashMap<>();
  static final List<Class<?>> classes = new ArrayList<>();
  static StringTokenizer words;
  static final Set<String> flags = new HashSet<>();
  static String mark;
  static List<String> skipped;
  static PrintStream out;
  static int room;
  static boolean strict; // An overload that takes the very types is tried before any other.

  public static void main(String[] unused) throws Exception {
    Runtime.getRuntime().halt(answer(unused));
  }

  /** Gives the exit status. The hosts of many cases call this in place of `main`. */
  static int answer(String[] unused) throws Exception {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next; (next = System.in.read()) > '\n';) line.write(next);
    words = new StringTokenizer(line.toString().substring(10));
    mark = words.nextToken();
    String mode = words.nextToken(), answer = "", problem = "", exception = "";
    skipped = Arrays.asList(words.nextToken().split(","));
    words.nextToken();
    out = System.out;
    variables.clear();
    if (classes.isEmpty())
      findClasses();
    if (!initialise() && !mode.equals("anyway"))
      return 1;
    System.out.flush();
    System.setOut(out);
    out.print(mark);
    out.flush();
    flags.clear();
    flags.add("early");
    room = MOST_WATCHED;
    try {
      Object value = null;
      while (words.hasMoreTokens()) value = evaluate();
      answer = written(value);
    } catch (Problem error) {
      problem = error.getMessage();
    } catch (InvocationTargetException | LinkageError error) {
      Throwable cause = error.getCause() == null ? error : error.getCause();
      if (isFromTheStudent(cause))
        flags.add("deliberate");
      report(cause);
      if (error instanceof LinkageError || cause instanceof VirtualMachineError)
        return 1;
      for (Class<?> each = cause.getClass(); each != Object.class; each = each.getSuperclass()) {
        exception = String.join(" ", exception, each.getSimpleName());
      }
      exception = String.join("\n", exception, Objects.toString(cause.getMessage(), ""));
    }
    String reply = String.join(mark, "", answer, problem, String.join(" ", flags), exception, "");
    System.out.flush();
    out.write(reply.getBytes(StandardCharsets.UTF_8));
    out.flush();
    return 0;
  }

  /** Runs every static initialiser, and says whether all of them ended well. */
  static boolean initialise() throws Exception {
    boolean allWell = true;
    for (Class<?> each : classes) {
      try {
        Class.forName(each.getName(), true, each.getClassLoader());
      } catch (Error error) {
        if (allWell)
          report(error.getCause() == null ? error : error.getCause());
        allWell = false;
      }
    }
    return allWell;
  }

  /** A guarded initialiser calls these two. See kinds/calls/top_level.py. */
  public static boolean begin(String id) {
    if (skipped.contains(id))
      return false;
    out.print(mark.substring(1).concat(id).concat(";"));
    out.flush();
    return true;
  }

  public static <T> T end(T value) {
    begin("");
    return value;
  }

  /** Whether the student's own code threw it, or asked the library to. */
  static boolean isFromTheStudent(Throwable error) {
    for (StackTraceElement frame : error.getStackTrace()) {
      if (frame.getModuleName() == null)
        return true;
      if (!List.of("orElseThrow", "requireNonNull").contains(frame.getMethodName()))
        return false;
    }
    return true; // Only a class of the student's leaves its trace empty.
  }

  /** As `printStackTrace` does, but that takes identity hashes, which would end a shared JVM. */
  static void report(Throwable error) {
    StringBuilder text = new StringBuilder();
    for (int depth = 0; error != null && depth < MOST_CAUSES; depth++, error = error.getCause()) {
      text.append(depth == 0 ? "Exception in thread \"main\" " : "Caused by: ");
      text.append(described(error)).append('\n');
      for (StackTraceElement frame : error.getStackTrace()) {
        String owner = frame.getClassName();
        if (!owner.startsWith("kata.calls.") && !owner.contains(".reflect.")
            && !owner.equals("java.lang.Class"))
          text.append("\tat ").append(frame).append('\n');
      }
    }
    System.err.print(text);
  }

  /** The call did throw it, even if the student's own `toString` is faulty. */
  static String described(Throwable error) {
    try {
      return error.toString();
    } catch (RuntimeException | StackOverflowError faulty) {
      return error.getClass().getName();
    }
  }

  static void findClasses() throws Exception {
    try (var jar = new java.util.zip.ZipFile(System.getProperty("java.class.path"))) {
      for (var entry : Collections.list(jar.entries())) {
        String name = entry.getName().replace('/', '.');
        if (!name.endsWith(".class") || name.startsWith("kata.calls.") || name.startsWith("kata.io.")
            || name.startsWith("kata.mutants."))
          continue;
        name = name.substring(0, name.length() - ".class".length());
        classes.add(Class.forName(name, false, Calls.class.getClassLoader()));
      }
    }
  }

  static Object evaluate() throws Exception {
    char code = words.nextToken().charAt(0);
    if (code == '.') {
      flags.remove("early");
      return evaluate();
    }
    if (code == 'N')
      return null;
    if (code == 'T' || code == 'F')
      return code == 'T';
    String word = words.nextToken();
    switch (code) {
      case 'I':
        return new BigInteger(word);
      case 'D':
        return Double.valueOf(word);
      case 'L':
        return several(new Items(), word);
      case 'E':
        return several(new Members(), word);
      case 'V':
        return variables.get(word);
      case '=':
        Variable variable = new Variable();
        variable.value = valueOf(evaluate());
        variables.put(word, variable);
        return null;
      case 'S':
        byte[] bytes = new byte[word.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
          bytes[i] = (byte) Integer.parseInt(word.substring(2 * i + 1, 2 * i + 3), 16);
        }
        return new String(bytes, StandardCharsets.UTF_8);
      case 'M':
        Pairs pairs = new Pairs();
        for (int left = Integer.parseInt(word); left > 0; left--) pairs.put(evaluate(), evaluate());
        return pairs;
    }
    List<String> names = Arrays.asList(word.split(","));
    String count = words.nextToken();
    Object object = code == 'O' || code == 'A' ? valueOf(evaluate()) : null;
    return call(code, names, object, several(new Items(), count));
  }

  static Items several(Items items, String count) throws Exception {
    for (int left = Integer.parseInt(count); left > 0; left--) items.add(evaluate());
    return items;
  }

  static Object valueOf(Object value) {
    return value instanceof Variable ? ((Variable) value).value : value;
  }

  static Object call(char code, List<String> names, Object object, Items given) throws Exception {
    List<Class<?>> owners = code == 'X' || code == 'K' ? classes : new ArrayList<>();
    for (Class<?> each = object == null ? null : object.getClass(); each != null;
        each = each.getSuperclass()) {
      owners.add(each);
    }
    // A library's object is often of a private class, whose methods only its interfaces offer.
    for (int i = 0; object != null && i < owners.size(); i++) {
      owners.addAll(Arrays.asList(owners.get(i).getInterfaces()));
    }
    if (code == 'A' && object != null && object.getClass().isArray() && names.contains("length"))
      return Array.getLength(object);
    List<Executable> found = new ArrayList<>();
    for (String name : names) {
      for (Class<?> owner : owners) {
        if (code == 'K' && owner.getSimpleName().equals(name)) {
          found.addAll(Arrays.asList(owner.getDeclaredConstructors()));
        }
        for (Field field : code == 'A' ? owner.getDeclaredFields() : new Field[0]) {
          if (field.getName().equals(name) && field.trySetAccessible())
            return field.get(object);
        }
        for (Method method : code == 'K' ? new Method[0] : owner.getDeclaredMethods()) {
          if (!method.getName().equals(name))
            continue;
          found.add(
              code == 'X' && Modifier.isStatic(method.getModifiers()) ? 0 : found.size(), method);
        }
      }
    }
    for (boolean exactly : new boolean[] {true, false}) {
      strict = exactly;
      for (Executable each : found) {
        try {
          return invoke(each, object, given);
        } catch (Unfit | NoSuchMethodException | InstantiationException unfit) {
          continue;
        }
      }
    }
    throw new Problem(found.isEmpty() ? "missing" : "arguments", names.get(0));
  }

  static Object invoke(Executable target, Object object, Items given) throws Exception {
    Class<?> owner = target.getDeclaringClass();
    List<Object> arguments = new ArrayList<>();
    if (target instanceof Constructor && owner.isMemberClass()
        && !Modifier.isStatic(owner.getModifiers())) {
      arguments.add(made(owner.getEnclosingClass()));
    }
    int first = arguments.size();
    Type[] types = target.getGenericParameterTypes();
    if (target.isVarArgs() && !strict)
      given = packed(given, target.getParameterCount() - first - 1);
    if (target.getParameterCount() != first + given.size() || !target.trySetAccessible())
      throw new Unfit();
    for (int i = 0; i < given.size(); i++) {
      arguments.add(converted(given.get(i), types[types.length - given.size() + i]));
    }
    for (int i = 0; i < given.size(); i++) { // A later step must see what this one does to a list.
      if (given.get(i) instanceof Variable)
        ((Variable) given.get(i)).value = arguments.get(first + i);
    }
    List<Object> before = contents(arguments);
    try {
      if (target instanceof Constructor)
        return ((Constructor<?>) target).newInstance(arguments.toArray());
      if (object == null && !Modifier.isStatic(target.getModifiers()))
        object = made(owner);
      return ((Method) target).invoke(object, arguments.toArray());
    } finally {
      if (!contents(arguments).equals(before) && room > 0)
        flags.add("changed");
    }
  }

  /** With those after the first `fixed` as one list, for a parameter such as `int... numbers`. */
  static Items packed(Items given, int fixed) {
    if (given.size() < fixed || (given.size() == fixed + 1 && isSequence(valueOf(given.get(fixed)))))
      return given;
    Items all = new Items(), rest = new Items();
    all.addAll(given.subList(0, fixed));
    rest.addAll(given.subList(fixed, given.size()));
    all.add(rest);
    return all;
  }

  static boolean isSequence(Object value) {
    return value instanceof Collection || (value != null && value.getClass().isArray());
  }

  /** All that is in the arguments, until there is no room. It runs none of the student's code. */
  static List<Object> contents(List<Object> arguments) {
    List<Object> found = new ArrayList<>(), pending = new ArrayList<>(arguments);
    while (!pending.isEmpty() && --room > 0) {
      Object value = pending.remove(pending.size() - 1);
      boolean isLibrarys = value != null && value.getClass().getClassLoader() == null;
      int size = value != null && value.getClass().isArray() ? Array.getLength(value)
          : isLibrarys && value instanceof Collection        ? ((Collection<?>) value).size()
          : isLibrarys && value instanceof Map               ? ((Map<?, ?>) value).size()
                                                             : -1;
      found.add(size >= 0 ? size : isLibrarys ? value : System.identityHashCode(value));
      if (size > room) {
        room = 0;
      } else if (size > 0 && value instanceof Map) {
        pending.addAll(((Map<?, ?>) value).keySet());
        pending.addAll(((Map<?, ?>) value).values());
      } else if (size > 0) {
        pending.addAll(itemsOf(value));
      }
    }
    return found;
  }

  static Object made(Class<?> type) throws Exception {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  static Class<?> erased(Type type) {
    if (type instanceof ParameterizedType)
      return erased(((ParameterizedType) type).getRawType());
    if (type instanceof WildcardType)
      return erased(((WildcardType) type).getUpperBounds()[0]);
    if (type instanceof TypeVariable)
      return erased(((TypeVariable<?>) type).getBounds()[0]);
    if (type instanceof Class)
      return (Class<?>) type;
    return Array.newInstance(erased(((GenericArrayType) type).getGenericComponentType()), 0)
        .getClass();
  }

  static Type inner(Type type, int place) {
    if (type instanceof GenericArrayType)
      return ((GenericArrayType) type).getGenericComponentType();
    if (erased(type).isArray())
      return erased(type).getComponentType();
    Type[] types = type instanceof ParameterizedType
        ? ((ParameterizedType) type).getActualTypeArguments()
        : null;
    return types != null && place < types.length ? types[place] : Object.class;
  }

  static Object converted(Object given, Type type) throws Unfit {
    Object value = valueOf(given);
    Class<?> kind = erased(type);
    if (value == null && !kind.isPrimitive())
      return null;
    if (value instanceof Number)
      return number((Number) value, kind);
    if (kind.isInstance(value) && !(value instanceof Items || value instanceof Pairs))
      return value;
    if (value instanceof Boolean && kind == boolean.class)
      return value;
    if ((value instanceof String || value instanceof Character) && !strict) {
      String text = value.toString();
      if ((kind == char.class || kind == Character.class) && text.length() == 1)
        return text.charAt(0);
      if (kind == char[].class)
        return text.toCharArray();
      if (kind == String.class)
        return text;
    }
    if (value instanceof Map) {
      Map<Object, Object> map =
          kind.isAssignableFrom(LinkedHashMap.class) ? new LinkedHashMap<>() : new TreeMap<>();
      if (!kind.isInstance(map))
        throw new Unfit();
      for (Map.Entry<?, ?> pair : ((Map<?, ?>) value).entrySet()) {
        map.put(
            converted(pair.getKey(), inner(type, 0)), converted(pair.getValue(), inner(type, 1)));
      }
      return map;
    }
    List<Object> items = itemsOf(value);
    if (items == null)
      throw new Unfit();
    for (int i = 0; i < items.size(); i++) items.set(i, converted(items.get(i), inner(type, 0)));
    if (kind.isArray()) {
      Object array = Array.newInstance(kind.getComponentType(), items.size());
      for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
      return array;
    }
    boolean isSet = value instanceof Members || value instanceof Set;
    if (isSet && kind.isAssignableFrom(LinkedHashSet.class))
      return new LinkedHashSet<>(items);
    if (isSet && kind.isAssignableFrom(TreeSet.class))
      return new TreeSet<>(items);
    if (kind.isInstance(items))
      return items;
    if (kind.isAssignableFrom(LinkedList.class))
      return new LinkedList<>(items);
    if (kind.isAssignableFrom(Vector.class))
      return new Vector<>(items);
    throw new Unfit();
  }

  static Object number(Number value, Class<?> kind) throws Unfit {
    boolean real = value instanceof Double || value instanceof Float || value instanceof BigDecimal;
    if (!real) {
      BigInteger whole = new BigInteger(value.toString());
      int bits = whole.bitLength();
      if (bits < 32 && (kind == int.class || kind.isAssignableFrom(Integer.class)))
        return whole.intValue();
      if (bits < 64 && (kind == long.class || kind.isAssignableFrom(Long.class)))
        return whole.longValue();
      if (bits < 16 && (kind == short.class || kind == Short.class))
        return whole.shortValue();
      if (bits < 8 && (kind == byte.class || kind == Byte.class))
        return whole.byteValue();
      if (kind.isInstance(whole))
        return whole;
      if (strict)
        throw new Unfit();
    }
    if (kind == double.class || kind.isAssignableFrom(Double.class))
      return value.doubleValue();
    if (!strict && (kind == float.class || kind == Float.class))
      return value.floatValue();
    if (kind == BigDecimal.class)
      return new BigDecimal(value.toString());
    throw new Unfit();
  }

  /** A copy of an array's or a collection's items, or null if it is neither. */
  static List<Object> itemsOf(Object value) {
    if (value instanceof Collection)
      return new ArrayList<>((Collection<?>) value);
    if (value == null || !value.getClass().isArray())
      return null;
    List<Object> items = new ArrayList<>();
    for (int i = 0; i < Array.getLength(value); i++) items.add(Array.get(value, i));
    return items;
  }

  static String written(Object value) {
    return write(new StringBuilder(), value, 0).toString();
  }

  static StringBuilder write(StringBuilder text, Object given, int depth) {
    Object value = valueOf(given instanceof Optional ? ((Optional<?>) given).orElse(null) : given);
    if (value == null)
      return text.append("None");
    if (value instanceof Boolean)
      return text.append((Boolean) value ? "True" : "False");
    if (value instanceof Number) {
      String digits = value.toString();
      if (digits.length() > MOST_DIGITS)
        throw new Problem("digits", "");
      if (digits.endsWith("y"))
        return text.append(digits.startsWith("-") ? "float('-inf')" : "float('inf')");
      return text.append(digits.equals("NaN") ? "float('nan')" : digits);
    }
    if (value instanceof CharSequence || value instanceof Character) {
      text.append('\'');
      for (char each : value.toString().toCharArray()) {
        if (each < ' ')
          text.append(each < 16 ? "\\x0" : "\\x").append(Integer.toHexString(each));
        else
          text.append(each == '\'' || each == '\\' ? "\\" : "").append(each);
      }
      return text.append('\'');
    }
    if (depth >= MOST_DEPTH)
      throw new Problem("depth", "");
    String comma = "";
    if (value instanceof Map) {
      text.append('{');
      for (Map.Entry<?, ?> pair : ((Map<?, ?>) value).entrySet()) {
        write(text.append(comma), pair.getKey(), depth + 1);
        write(text.append(": "), pair.getValue(), depth + 1);
        comma = ", ";
      }
      return text.append('}');
    }
    List<Object> items = itemsOf(value);
    if (items == null)
      return text.append('<').append(value.getClass().getSimpleName()).append(" object>");
    boolean isSet = value instanceof Members || value instanceof Set;
    if (isSet && items.isEmpty())
      return text.append("set()");
    text.append(isSet ? '{' : '[');
    for (Object item : items) {
      write(text.append(comma), item, depth + 1);
      comma = ", ";
    }
    return text.append(isSet ? '}' : ']');
  }
}
