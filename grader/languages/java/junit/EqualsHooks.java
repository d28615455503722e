package kata.junit;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.util.*;
import javax.lang.model.element.Modifier;

/** Makes each `equals` of a program tell Equality when it is called. Every line stays in place. */
final class EqualsHooks {
  static String added(String name, String text, Javac javac) throws IOException {
    if (!(text.contains("equals") && text.contains("Object") || text.contains("\\u"))) return text;
    JavacTask task = javac.parser(name, text);
    CompilationUnitTree unit = task.parse().iterator().next();
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    TreeMap<Integer, String> hooks = new TreeMap<>(Comparator.reverseOrder());
    new TreeScanner<Void, Void>() {
      public Void visitMethod(MethodTree method, Void nothing) {
        if (isEquals(method))
          hooks.put((int) positions.getStartPosition(unit, method.getBody()) + 1,
              "kata.junit.Equality.asked(this, " + method.getParameters().get(0).getName() + ");");
        return super.visitMethod(method, nothing);
      }
    }.scan(unit, null);
    StringBuilder hooked = new StringBuilder(text);
    for (var hook : hooks.entrySet()) hooked.insert(hook.getKey(), hook.getValue());
    return hooked.toString();
  }

  private static boolean isEquals(MethodTree method) {
    return method.getName().contentEquals("equals") && method.getBody() != null
        && !method.getModifiers().getFlags().contains(Modifier.STATIC)
        && method.getParameters().size() == 1
        && method.getParameters().get(0).getType().toString().matches("(.*\\W)?Object");
  }
}
