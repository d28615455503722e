import java.io.*;
import java.nio.charset.StandardCharsets;
import kata.shared.ConstantPool;

/** Makes a compiled class use kata.io.Console, by editing the constants that name Java's own. */
class ConsolePatch {
  static final String REAL = "java/io/Console", OURS = "kata/io/Console";  // The same length.

  /** A class that only asks whether there is a console is still told that there is none. */
  static boolean isNeeded(byte[] code) {
    return latin(code).contains("\1\0" + (char) REAL.length() + REAL);
  }

  static byte[] applied(byte[] code) throws IOException {
    String renamed = latin(code).replace("L" + REAL + ";", "L" + OURS + ";")
        .replace("\1\0" + (char) REAL.length() + REAL, "\1\0" + (char) OURS.length() + OURS);
    ConstantPool pool = new ConstantPool(renamed.getBytes(StandardCharsets.ISO_8859_1));
    for (int method : pool.all(ConstantPool.METHOD))
      if (pool.owner(method).equals("java/lang/System") && pool.name(method).equals("console"))
        pool.redirect(method, OURS);
    return pool.classFile();
  }

  static String latin(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }
}
