import java.io.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Makes a compiled class use kata.io.Console, by editing the constants that name Java's own. */
class ConsolePatch {
  static final String REAL = "java/io/Console", OURS = "kata/io/Console";  // The same length.
  static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
  // The bytes that follow each kind of constant's tag. See section 4.4 of the JVM specification.
  static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  /** A class that only asks whether there is a console is still told that there is none. */
  static boolean isNeeded(byte[] code) {
    return latin(code).contains("\1\0" + (char) REAL.length() + REAL);
  }

  static byte[] applied(byte[] code) throws IOException {
    String renamed = latin(code).replace("L" + REAL + ";", "L" + OURS + ";")
        .replace("\1\0" + (char) REAL.length() + REAL, "\1\0" + (char) OURS.length() + OURS);
    ByteBuffer file = ByteBuffer.wrap(renamed.getBytes(StandardCharsets.ISO_8859_1));
    int count = file.getChar(8), end = 10;
    int[] places = new int[count];
    for (int index = 1; index < count; index++) {
      int tag = file.get(places[index] = end);
      end += 1 + SIZES[tag] + (tag == TEXT ? file.getChar(end + 1) : 0);
      if (tag == LONG || tag == DOUBLE) index++;
    }
    for (int place : places) {
      if (place == 0 || file.get(place) != METHOD) continue;
      int owner = places[file.getChar(places[file.getChar(place + 1)] + 1)];
      int name = places[file.getChar(places[file.getChar(place + 3)] + 1)];
      if (renamed.startsWith("\1\0\20java/lang/System", owner)
          && renamed.startsWith("\1\0\7console", name)) file.putChar(place + 1, (char) (count + 1));
    }
    file.putChar(8, (char) (count + 2));  // Two constants are added: our class's name, and it.
    ByteArrayOutputStream patched = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(patched);
    out.write(file.array(), 0, end);
    out.write(TEXT);
    out.writeUTF(OURS);
    out.write(CLASS);
    out.writeShort(count);
    out.write(file.array(), end, code.length - end);
    return patched.toByteArray();
  }

  static String latin(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }
}
