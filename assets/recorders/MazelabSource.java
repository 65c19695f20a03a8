import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.util.*;
import java.util.regex.Pattern;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/** The text of a Java program, what the compiler knows about it, and the text that is to be inserted into it. */
class MazelabSource {
    /** Mazelab writes a letter of a class's name as `_d55c` if it is not ASCII, because the name is a file's name too. */
    private static final Pattern ESCAPED_CLASS = Pattern.compile("\\w*_[0-9a-f]{4}\\w*");

    final CompilationUnitTree unit;
    private final String text;
    private final JavacTask task;
    private final Trees trees;
    /** The new text for each place. Several pieces for one place keep the order in which they came. */
    private final TreeMap<Integer, String> insertions = new TreeMap<>();

    MazelabSource(String text, JavacTask task) throws IOException {
        this.text = text;
        this.task = task;
        trees = Trees.instance(task);
        unit = task.parse().iterator().next();
        task.analyze();
    }

    int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    long line(Tree tree) {
        return unit.getLineMap().getLineNumber(start(tree));
    }

    /** The line with a method's name. An annotation such as `@Override` may stand on a line before it. */
    long lineOfName(MethodTree method) {
        return unit.getLineMap().getLineNumber(Math.max(start(method), end(method.getReturnType())));
    }

    /** The space keeps the new text apart from a word before it, as in `return!found`. */
    void insert(int place, String piece) {
        insertions.put(place, insertions.getOrDefault(place, "") + " " + piece);
    }

    String changedText() {
        StringBuilder changed = new StringBuilder(text);
        for (int place : insertions.descendingKeySet()) changed.insert(place, insertions.get(place));
        return changed.toString();
    }

    /** The tree's source on one line, as a string of Java. */
    String nameOf(Tree tree) {
        String name = text.substring(start(tree), end(tree)).replaceAll("\\s*[\r\n]\\s*", " ");
        name = ESCAPED_CLASS.matcher(name).replaceAll(found -> ownSpelling(found.group()));
        return '"' + name.substring(0, Math.min(name.length(), 200)).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** Gives a class its own letters back. A word that only looks like such a name stays as it is. */
    private String ownSpelling(String word) {
        if (!Pattern.compile("\\b(class|interface|enum|record)\\s+" + word + "\\b").matcher(text).find()) return word;
        return Pattern.compile("_([0-9a-f]{4})").matcher(word).replaceAll(found -> String.valueOf((char) Integer.parseInt(found.group(1), 16)));
    }

    TypeMirror typeOf(Tree tree) {
        return trees.getTypeMirror(new TreePath(new TreePath(unit), tree));
    }

    Element elementOf(Tree tree) {
        return trees.getElement(new TreePath(new TreePath(unit), tree));
    }

    /** The class of an expression's value, or null if it is a number or an array. */
    private TypeElement classOf(Tree tree) {
        TypeMirror type = typeOf(tree);
        boolean hasClass = type != null && (type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.TYPEVAR);
        Element found = hasClass ? task.getTypes().asElement(task.getTypes().erasure(type)) : null;
        return found instanceof TypeElement ? (TypeElement) found : null;
    }

    boolean isA(Tree tree, String className) {
        TypeMirror wanted = task.getTypes().erasure(task.getElements().getTypeElement(className).asType());
        return classOf(tree) != null && task.getTypes().isSubtype(task.getTypes().erasure(typeOf(tree)), wanted);
    }

    /** Mazelab takes the `package` line out of the program, so only the program's own classes have no package. */
    boolean hasOwnClass(Tree tree) {
        return classOf(tree) != null && task.getElements().getPackageOf(classOf(tree)).isUnnamed();
    }

    boolean returnsNothing(LambdaExpressionTree lambda) {
        for (Element member : task.getElements().getAllMembers(classOf(lambda))) {
            if (member.getModifiers().contains(Modifier.ABSTRACT) && member instanceof ExecutableElement
                    && ((ExecutableElement) member).getReturnType().getKind() == TypeKind.VOID) return true;
        }
        return false;
    }

    /** Constants must stay as they are. Java treats `while (true)` and `case 1 + 1` in special ways. */
    boolean isConstant(Tree tree) {
        if (tree instanceof LiteralTree) return true;
        if (tree instanceof ParenthesizedTree) return isConstant(((ParenthesizedTree) tree).getExpression());
        if (tree instanceof TypeCastTree) return isConstant(((TypeCastTree) tree).getExpression());
        if (tree instanceof UnaryTree) return isConstant(((UnaryTree) tree).getExpression());
        if (tree instanceof BinaryTree) {
            return isConstant(((BinaryTree) tree).getRightOperand()) && isConstant(((BinaryTree) tree).getLeftOperand());
        }
        if (tree instanceof ConditionalExpressionTree) {
            ConditionalExpressionTree choice = (ConditionalExpressionTree) tree;
            return isConstant(choice.getCondition()) && isConstant(choice.getTrueExpression()) && isConstant(choice.getFalseExpression());
        }
        Element element = isName(tree) || tree instanceof VariableTree ? elementOf(tree) : null;
        return element instanceof VariableElement && ((VariableElement) element).getConstantValue() != null;
    }

    /** Whether the tree is like `queue`, `this.queue` or `Math`. */
    static boolean isName(Tree tree) {
        return tree instanceof IdentifierTree || (tree instanceof MemberSelectTree && isName(((MemberSelectTree) tree).getExpression()));
    }

    /** Whether the tree is a name that stands for a value, and not for a class. */
    boolean isVariable(Tree tree) {
        return isName(tree) && elementOf(tree) instanceof VariableElement && !nameOf(tree).endsWith("super\"");
    }

    static ExpressionTree unwrapped(ExpressionTree tree) {
        return tree instanceof ParenthesizedTree ? unwrapped(((ParenthesizedTree) tree).getExpression()) : tree;
    }
}
