package kata.mutants;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;

/** What probes call. See explain/source/search/probes.py and formulas.py. */
public class KataFormula {
  static final int MOST_SITES = 64, MOST_VISITS = 32, PRIME = 1000003, LONG_TEXT = 1000;
  static final int CONSTANT = 0, TERM = 1, OWN = 2;
  static final Map<Integer, Integer> visits = new HashMap<>();
  static final ArrayDeque<Object[]> frames = new ArrayDeque<>();
  static int[] words;

  static boolean records(int site) {
    if (KataMutants.words != words) {
      words = KataMutants.words;
      visits.clear();
      frames.clear();
    }
    return words[0] < 0 && visits.getOrDefault(site - site % MOST_SITES, 0) <= MOST_VISITS;
  }

  public static boolean wants(int site, int term) {
    if (records(site)) return true;
    for (int n = 1; n < words.length; n += 2)
      if (words[n] == TERM && words[n + 1] == term) return true;
    return false;
  }

  /** The first term only lets a probe put a comma before each of the others. */
  public static int enter(int site, Object... terms) {
    if (records(site)) visits.put(site, visits.getOrDefault(site, 0) + 1);
    if (words[0] >= 0) frames.push(terms);
    if (!records(site)) return site;
    StringBuilder line = new StringBuilder().append(site);
    for (int n = 1; n < terms.length; n++) write(line, terms[n]);
    KataMutants.note(line.append('\n').toString());
    return site;
  }

  public static <T> T second(int site, T value) {
    return value;
  }

  static boolean isWhole(Object value) {
    return value instanceof Integer || value instanceof Long || value instanceof Short;
  }

  static boolean isDecimal(Object value) {
    return value instanceof Double || value instanceof Float;
  }

  static void write(StringBuilder line, Object value) {
    boolean isText = value instanceof String || value instanceof Character;
    line.append(' ').append(value instanceof Boolean ? 'b' : isWhole(value) ? 'i'
        : isDecimal(value) ? 'f' : isText ? 's' : value == null ? '-' : 'o');
    if (isDecimal(value)) line.append(number(value));
    else line.append((long) number(value));
  }

  static double number(Object value) {
    if (isWhole(value) || isDecimal(value)) return ((Number) value).doubleValue();
    if (value instanceof Boolean) return (Boolean) value ? 1 : 0;
    if (value instanceof Character) return (Character) value;
    long code = 0;
    String text = value instanceof String ? (String) value : "";
    for (int n = 0; n < Math.min(text.length(), LONG_TEXT); n++)
      code = (code * 131 + text.charAt(n)) % PRIME;
    return code;
  }

  static boolean replaces(int site, Object value) {
    if (records(site)) {
      StringBuilder line = new StringBuilder().append(-site);
      write(line, value);
      KataMutants.note(line.append('\n').toString());
    }
    return words[0] == site && !frames.isEmpty();
  }

  static double evaluate(double own) {
    Object[] terms = frames.pop();
    double[] stack = new double[words.length];
    int size = 0;
    for (int n = 1; n < words.length; n += 2) {
      int what = words[n], number = words[n + 1];
      if (what > OWN) stack[--size - 1] = apply(number, stack[size - 1], stack[size]);
      else stack[size++] = what == CONSTANT ? number : what == TERM ? number(terms[number + 1]) : own;
    }
    return stack[0];
  }

  static double apply(int operator, double a, double b) {
    switch (operator) {
      case 0: return a + b;
      case 1: return a - b;
      case 2: return a * b;
      case 3: return b == 0 ? 0 : a / b;
      case 4: return b == 0 ? 0 : Math.floor(a / b);
      case 5: return b == 0 ? 0 : a - b * Math.floor(a / b);
      case 6: return Math.min(a, b);
      case 7: return Math.max(a, b);
      case 8: return a < b ? 1 : 0;
      case 9: return a <= b ? 1 : 0;
      case 10: return a > b ? 1 : 0;
      case 11: return a >= b ? 1 : 0;
      case 12: return a == b ? 1 : 0;
      case 13: return a != b ? 1 : 0;
      case 14: return a != 0 && b != 0 ? 1 : 0;
      default: return a != 0 || b != 0 ? 1 : 0;
    }
  }

  public static boolean at(int site, boolean value) {
    return replaces(site, value) ? evaluate(value ? 1 : 0) != 0 : value;
  }

  public static char at(int site, char value) {
    return replaces(site, value) ? (char) evaluate(value) : value;
  }

  public static int at(int site, int value) {
    return replaces(site, value) ? (int) evaluate(value) : value;
  }

  public static long at(int site, long value) {
    return replaces(site, value) ? (long) evaluate(value) : value;
  }

  public static float at(int site, float value) {
    return replaces(site, value) ? (float) evaluate(value) : value;
  }

  public static double at(int site, double value) {
    return replaces(site, value) ? evaluate(value) : value;
  }

  @SuppressWarnings("unchecked")
  public static <T> T at(int site, T value) {
    if (!replaces(site, value)) return value;
    double result = evaluate(number(value));
    if (value instanceof Integer) return (T) Integer.valueOf((int) result);
    if (value instanceof Long) return (T) Long.valueOf((long) result);
    if (value instanceof Boolean) return (T) Boolean.valueOf(result != 0);
    return value instanceof Double ? (T) Double.valueOf(result) : value;
  }
}
