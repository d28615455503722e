package kata.io;

import java.io.*;
import java.util.Locale;

/** Stands in for java.io.Console, which Java gives only to a program that has a terminal. */
public final class Console implements Flushable {
  private static final Console THE_ONE = new Console();
  private final PrintWriter writer = new PrintWriter(System.out, true) {
    public void write(String text, int start, int length) {
      super.write(text, start, length);
      flush();
    }
  };

  public static Console console() { return THE_ONE; }
  public boolean isTerminal() { return true; }
  public java.nio.charset.Charset charset() { return java.nio.charset.StandardCharsets.UTF_8; }
  public Reader reader() { return new InputStreamReader(System.in, charset()); }
  public PrintWriter writer() { return writer; }
  public void flush() { writer.flush(); }

  public Console format(Locale locale, String format, Object... values) {
    System.out.printf(locale, format, values);
    return this;
  }
  public Console format(String format, Object... values) {
    return format(Locale.getDefault(), format, values);
  }
  public Console printf(Locale locale, String format, Object... values) {
    return format(locale, format, values);
  }
  public Console printf(String format, Object... values) { return format(format, values); }

  /** It takes no more than the line, as the program may also read System.in in other ways. */
  public String readLine() {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try {
      int next = System.in.read();
      if (next < 0) return null;
      for (; next >= 0 && next != '\n'; next = System.in.read()) line.write(next);
    } catch (IOException error) {
      throw new IOError(error);
    }
    return line.toString(charset()).replaceFirst("\r$", "");
  }
  public String readLine(String format, Object... values) {
    return format(format, values).readLine();
  }
  public char[] readPassword() {
    String line = readLine();
    return line == null ? null : line.toCharArray();
  }
  public char[] readPassword(String format, Object... values) {
    return format(format, values).readPassword();
  }
}
