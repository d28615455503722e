import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.File;
import java.util.*;
import javax.lang.model.element.*;
import javax.tools.*;

/** Prints javac's warnings on the given sources, and a few in the same form that javac lacks. */
public class Lint extends TreePathScanner<Void, Void> {
  final Trees trees;
  final CompilationUnitTree unit;
  final Map<Element, Tree> unused = new LinkedHashMap<>();

  Lint(Trees trees, CompilationUnitTree unit) {
    this.trees = trees;
    this.unit = unit;
  }

  public static void main(String[] given) throws Exception {
    List<JavaFileObject> sources = new ArrayList<>();
    String path = ".";
    for (String name : given) {
      if (name.endsWith(".java")) sources.add(Source.read(name));
      else path += File.pathSeparator + name;
    }
    List<String> flags = List.of("-cp", path, "-sourcepath", "", "-Xlint:all", "-proc:none");
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    JavacTask task = (JavacTask) javac.getTask(null, null, null, flags, null, sources);
    var units = task.parse();
    task.analyze();
    for (CompilationUnitTree unit : units) {
      Lint lint = new Lint(Trees.instance(task), unit);
      lint.scan(unit, null);
      lint.unused.forEach((variable, tree) -> lint.warn(tree, "[unused] " + variable));
    }
  }

  public Void visitVariable(VariableTree tree, Void nothing) {
    Element variable = trees.getElement(getCurrentPath());
    boolean isStatement = getCurrentPath().getParentPath().getLeaf() instanceof BlockTree;
    if (variable != null && isStatement) unused.put(variable, tree);
    return super.visitVariable(tree, nothing);
  }

  public Void visitIdentifier(IdentifierTree tree, Void nothing) {
    unused.remove(trees.getElement(getCurrentPath()));
    return null;
  }

  public Void visitBinary(BinaryTree tree, Void nothing) {
    if (tree.getKind() == Tree.Kind.EQUAL_TO || tree.getKind() == Tree.Kind.NOT_EQUAL_TO) {
      if (isString(tree.getLeftOperand()) && isString(tree.getRightOperand()))
        warn(tree, "[string-identity]");
      if (tree.getRightOperand().getKind() == Tree.Kind.BOOLEAN_LITERAL)
        warn(tree, "[boolean-comparison]");
    }
    return super.visitBinary(tree, nothing);
  }

  public Void visitIf(IfTree tree, Void nothing) {
    if (returnsLiteral(tree.getThenStatement()) && returnsLiteral(tree.getElseStatement()))
      warn(tree, "[needless-if]");
    return super.visitIf(tree, nothing);
  }

  static boolean returnsLiteral(StatementTree tree) {
    return String.valueOf(tree).matches("\\{?\\s*return (true|false);\\s*\\}?");
  }

  boolean isString(Tree tree) {
    Object type = trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
    return String.valueOf(type).equals("java.lang.String");
  }

  void warn(Tree tree, String text) {
    long line = unit.getLineMap().getLineNumber(trees.getSourcePositions().getStartPosition(unit, tree));
    System.out.println(unit.getSourceFile().getName() + ":" + line + ": warning: " + text);
  }
}
