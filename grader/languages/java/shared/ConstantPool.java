package kata.shared;

import java.io.*;
import java.nio.ByteBuffer;
import java.util.*;

/** The constants of a class file, which name all that it uses. See section 4.4 of the JVM
 *  specification. A constant is known by its index. */
public final class ConstantPool {
  public static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10,
      INTERFACE_METHOD = 11;
  // The bytes that follow each kind of constant's tag.
  private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  private final ByteBuffer file;
  private final int[] places;
  private final ByteArrayOutputStream added = new ByteArrayOutputStream();
  private int end = 10;

  public ConstantPool(byte[] code) {
    file = ByteBuffer.wrap(code.clone());
    places = new int[file.getChar(8)];
    for (int index = 1; index < places.length; index++) {
      int tag = file.get(places[index] = end);
      end += 1 + SIZES[tag] + (tag == TEXT ? file.getChar(end + 1) : 0);
      if (tag == LONG || tag == DOUBLE) index++;
    }
  }

  /** The constants that have any of these tags. */
  public List<Integer> all(int... tags) {
    List<Integer> found = new ArrayList<>();
    for (int index = 1; index < places.length; index++)
      for (int tag : tags)
        if (places[index] > 0 && file.get(places[index]) == tag) found.add(index);
    return found;
  }

  public String text(int index) throws IOException {
    int start = places[index] + 1;
    return DataInputStream.readUTF(
        new DataInputStream(new ByteArrayInputStream(file.array(), start, end - start)));
  }

  public String className(int type) throws IOException { return text(part(type, 0)); }
  public String owner(int member) throws IOException { return className(part(member, 0)); }
  public String name(int member) throws IOException { return text(part(part(member, 1), 0)); }
  public String descriptor(int member) throws IOException { return text(part(part(member, 1), 1)); }

  /** Makes the code use the member of the same name in another class. */
  public void redirect(int member, String owner) throws IOException {
    int count = file.getChar(8);
    DataOutputStream out = new DataOutputStream(added);
    out.write(TEXT);
    out.writeUTF(owner);
    out.write(CLASS);
    out.writeShort(count);
    file.putChar(8, (char) (count + 2));
    file.putChar(places[member] + 1, (char) (count + 1));
  }

  public byte[] classFile() {
    return ByteBuffer.allocate(file.capacity() + added.size()).put(file.array(), 0, end)
        .put(added.toByteArray()).put(file.array(), end, file.capacity() - end).array();
  }

  private int part(int index, int which) { return file.getChar(places[index] + 1 + 2 * which); }
}
