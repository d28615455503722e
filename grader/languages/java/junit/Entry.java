package kata.junit;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;

/** A row of the plan that the grader gives the build, or of the index that the build leaves. */
record Entry(String role, String name, String text) {
  static List<Entry> read(Path file) throws IOException {
    String[] words = Files.readString(file).split("\0", -1);
    List<Entry> entries = new ArrayList<>();
    for (int at = 0; at + 2 < words.length; at += 3)
      entries.add(new Entry(words[at], words[at + 1], words[at + 2]));
    return entries;
  }

  static void write(Path file, List<Entry> entries) throws IOException {
    StringBuilder words = new StringBuilder();
    for (Entry entry : entries)
      for (String word : List.of(entry.role, entry.name, entry.text))
        words.append(word.replace('\0', ' ')).append('\0');
    Files.write(file, words.toString().getBytes("UTF-8"));
  }

  static List<String> names(List<Entry> entries, String role) {
    List<String> names = new ArrayList<>();
    for (Entry entry : entries) if (entry.role.equals(role)) names.add(entry.name);
    return names;
  }
}
