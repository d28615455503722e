package kata.shared;

import static kata.shared.ConstantPool.*;

import java.io.IOException;
import java.util.*;

/**
 * The parts of the JDK that a program may name and still share a JVM. None of them keeps anything
 * for a later case or shows the host: there are no threads, files, properties, reflection or stack
 * traces. There is no clock or chance either, since a case that fails here is given a second run.
 */
final class AllowList {
  /** Each package, and then its classes. Any of its exceptions and errors is allowed too. */
  private static final Set<String> CLASSES = qualified('/', """
      java/lang Appendable AutoCloseable Boolean Byte CharSequence Character Cloneable Comparable
        Double Enum Float Integer Iterable Long Math Number Object Readable Record Short StrictMath
        String StringBuffer StringBuilder Throwable Void IO
      java/io BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter
        ByteArrayInputStream ByteArrayOutputStream Closeable DataInputStream Flushable InputStream
        InputStreamReader OutputStream OutputStreamWriter PrintStream PrintWriter Reader
        Serializable StreamTokenizer StringReader StringWriter Writer
      java/math BigDecimal BigInteger MathContext RoundingMode
      java/nio/charset Charset StandardCharsets
      java/text DecimalFormat DecimalFormatSymbols NumberFormat
      java/util AbstractMap AbstractMap$SimpleEntry AbstractMap$SimpleImmutableEntry ArrayDeque
        ArrayList Arrays BitSet Collection Collections Comparator Deque DoubleSummaryStatistics
        EnumMap EnumSet Enumeration HashMap HashSet Hashtable IntSummaryStatistics Iterator
        LinkedHashMap LinkedHashSet LinkedList List ListIterator Locale LongSummaryStatistics Map
        Map$Entry NavigableMap NavigableSet Objects Optional OptionalDouble OptionalInt OptionalLong
        PriorityQueue Queue Scanner Set SortedMap SortedSet Stack StringJoiner StringTokenizer
        TreeMap TreeSet Vector
      java/util/regex MatchResult Matcher Pattern
      java/util/stream Collector Collectors DoubleStream IntStream LongStream Stream
      """);
  private static final String FUNCTIONS = "java/util/function/";

  /** Other classes, each with its only allowed members. `exit` ends the host, as it should. */
  private static final Set<String> MEMBERS = qualified('.', """
      java/lang/System in out err arraycopy lineSeparator exit
      java/lang/Class desiredAssertionStatus
      java/lang/invoke/LambdaMetafactory metafactory
      java/lang/invoke/StringConcatFactory makeConcatWithConstants
      java/lang/runtime/ObjectMethods bootstrap
      java/lang/runtime/SwitchBootstraps typeSwitch enumSwitch
      """);

  /** Those classes, and two that the compiler names with them. None can be extended. */
  private static final Set<String> FINAL_CLASSES = qualified('/', """
      java/lang System Class
      java/lang/invoke LambdaMetafactory StringConcatFactory MethodHandles MethodHandles$Lookup
      java/lang/runtime ObjectMethods SwitchBootstraps
      """);

  /** Members of the allowed classes that are refused. The order of a `Set.of` is random. */
  private static final Set<String> REFUSED = qualified('.', """
      java/lang/Boolean getBoolean
      java/lang/Integer getInteger
      java/lang/Long getLong
      java/lang/Math random
      java/lang/StrictMath random
      java/lang/String intern
      java/util/Collections shuffle
      java/util/Locale setDefault
      java/util/Map of ofEntries copyOf
      java/util/Set of copyOf
      java/util/stream/Collectors toUnmodifiableMap toUnmodifiableSet
      """);

  /** These are refused in any class, as the program's own may inherit them. */
  private static final Set<String> REFUSED_NAMES = Set.of("getClass", "getDeclaringClass",
      "getStackTrace", "describeConstable", "resolveConstantDesc", "wait", "notify", "notifyAll",
      "isProbablePrime");

  /** `own` are the names of all the program's classes. */
  static boolean allows(ConstantPool pool, Set<String> own) throws IOException {
    for (int text : pool.all(TEXT))
      if (pool.text(text).equals("finalize")) return false;  // It would run during a later case.
    for (int type : pool.all(CLASS))
      if (!mayBeNamed(pool.className(type), own)) return false;
    for (int member : pool.all(FIELD, METHOD, INTERFACE_METHOD)) {
      String owner = pool.owner(member), name = pool.name(member);
      String whole = String.join(".", owner, name);
      if (MEMBERS.contains(whole)) continue;
      if (!(owner.startsWith("[") || own.contains(owner) || isAllowed(owner))) return false;
      if (REFUSED.contains(whole) || isRefused(owner, name, pool.descriptor(member))) return false;
    }
    return true;
  }

  private static boolean isRefused(String owner, String name, String descriptor) {
    boolean opensFile = name.equals("<init>") && owner.startsWith("java/io/Print")
        && descriptor.startsWith("(Ljava/lang/String;");
    boolean readsStack = name.equals("printStackTrace") && !descriptor.equals("()V");
    boolean seeks = name.startsWith("skip") && descriptor.matches("\\(.\\)[IJV]");  // Past a file's end.
    return opensFile || readsStack || seeks || name.startsWith("parallel")
        || REFUSED_NAMES.contains(name);
  }

  /** A class that is named can be extended, and then its members are used as the subclass's. */
  private static boolean mayBeNamed(String type, Set<String> own) {
    if (type.startsWith("["))
      return !type.endsWith(";") || mayBeNamed(type.substring(type.indexOf('L') + 1, type.length() - 1), own);
    return own.contains(type) || isAllowed(type) || FINAL_CLASSES.contains(type);
  }

  private static boolean isAllowed(String type) {
    if (CLASSES.contains(type) || type.startsWith(FUNCTIONS)) return true;
    String folder = type.substring(0, type.lastIndexOf('/') + 1);
    return (type.endsWith("Exception") || type.endsWith("Error")) && CLASSES.contains(folder);
  }

  /** A word with a slash is a prefix, both by itself and for the words that follow it. */
  private static Set<String> qualified(char separator, String table) {
    Set<String> names = new HashSet<>();
    String prefix = "";
    for (StringTokenizer words = new StringTokenizer(table); words.hasMoreTokens(); ) {
      String word = words.nextToken();
      if (word.contains("/")) names.add(prefix = word.concat(String.valueOf(separator)));
      else names.add(prefix.concat(word));
    }
    return names;
  }
}
