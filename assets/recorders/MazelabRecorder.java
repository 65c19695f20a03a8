import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import java.io.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeMirror;
import javax.tools.*;

/**
 * Makes and compiles the copy of a Java program that reports what it does. README.md describes the events.
 *
 * Text is only ever inserted, and never a line break, so every line keeps its number. This class changes methods,
 * fields and statements, and MazelabExpressions changes the expressions in them.
 */
public class MazelabRecorder extends MazelabExpressions {
    /** Containers call these methods very often, and their lines would hide the search. */
    private static final String SILENT_METHODS = "<init>|compareTo|compare|equals|hashCode";

    private MazelabRecorder(MazelabSource source) {
        super(source);
    }

    /** Compiles the copy of program.java, and says whether that worked. */
    public static boolean compile(List<String> givenOptions) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileManager files = compiler.getStandardFileManager(null, null, null);
        List<String> options = new ArrayList<>(givenOptions);
        Collections.addAll(options, "-cp", "classes" + File.pathSeparator + System.getProperty("java.class.path"));
        String text = new String(Files.readAllBytes(Paths.get("program.java")), "UTF-8");
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        MazelabSource source = new MazelabSource(text, (JavacTask) compiler.getTask(null, files, messages, options, null, asFile(text)));
        // The compiler says best what is wrong with a program that has errors of its own, so that one is left unchanged.
        if (messages.getDiagnostics().stream().noneMatch(message -> message.getKind() == Diagnostic.Kind.ERROR)) {
            new MazelabRecorder(source).scan(source.unit.getTypeDecls(), null);
        }
        return compiler.getTask(null, files, null, options, null, asFile(source.changedText())).call();
    }

    private static List<JavaFileObject> asFile(String text) {
        return Collections.singletonList(new SimpleJavaFileObject(URI.create("string:///program.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return text;
            }
        });
    }

    private String lineOf(Tree tree) {
        return EVENTS + "line(" + source.line(tree) + ")";
    }

    /** The statement that reports a variable's value. A variable that is called `_` has no name, and cannot be read. */
    private String reportOf(String kind, VariableTree variable) {
        Name name = variable.getName();
        return name.length() == 0 ? "" : EVENTS + "report(\"" + kind + "\", \"" + name + "\", " + name + ");";
    }

    /** The trees from `first` on that are one declaration, such as `int r = 0, c = 0;`. They all start in one place. */
    private List<VariableTree> declaredTogether(List<? extends Tree> trees, int first) {
        List<VariableTree> variables = new ArrayList<>();
        for (Tree tree : trees.subList(first, trees.size())) {
            if (!(tree instanceof VariableTree) || source.start(tree) != source.start(trees.get(first))) break;
            variables.add((VariableTree) tree);
        }
        return variables;
    }

    // Classes and methods

    @Override
    public Void visitClass(ClassTree tree, Void nothing) {
        List<? extends Tree> members = tree.getMembers();
        for (int at = 0; at < members.size(); ) {
            Tree member = members.get(at);
            List<VariableTree> fields = declaredTogether(members, at);
            if (!fields.isEmpty()) fields(fields);
            else if (member instanceof BlockTree) initialiser(member, member, ((BlockTree) member).isStatic(), "", () -> visit(member));
            else visit(member);
            at += Math.max(1, fields.size());
        }
        return null;
    }

    private void fields(List<VariableTree> fields) {
        VariableTree first = fields.get(0);
        Element field = source.elementOf(first);
        TypeElement owner = (TypeElement) field.getEnclosingElement();
        boolean isStatic = field.getModifiers().contains(Modifier.STATIC);
        boolean isInner = owner.getNestingKind().isNested() && !owner.getModifiers().contains(Modifier.STATIC);
        // Java allows no block for the reports in these places.
        if (field.getKind() != ElementKind.FIELD || owner.getKind().isInterface() || (isStatic && isInner)) return;
        String reports = "";
        long line = source.line(first);
        for (VariableTree each : fields) {
            if (each.getInitializer() == null) continue;
            if (each != first && source.line(each.getInitializer()) > line) {
                line = source.line(each.getInitializer());
                reports += lineOf(each.getInitializer()) + ";";
            }
            reports += reportOf("outer", each);
        }
        if (!reports.isEmpty()) initialiser(first, fields.get(fields.size() - 1), isStatic, reports, () -> scan(fields, null));
    }

    /** Puts a block before these members and another after them. Java runs fields and blocks in the order of the source. */
    private void initialiser(Tree first, Tree last, boolean isStatic, String reports, Runnable changeInside) {
        String opening = isStatic ? "static { " : "{ ";
        source.insert(source.start(first), opening + EVENTS + "beginFields(" + source.line(first) + "); }");
        changeInside.run();
        source.insert(source.end(last), opening + reports + EVENTS + "endFields(); }");
    }

    @Override
    public Void visitVariable(VariableTree tree, Void nothing) {
        return scan(tree.getInitializer(), null);
    }

    @Override
    public Void visitMethod(MethodTree tree, Void nothing) {
        if (tree.getBody() == null || tree.getName().toString().matches(SILENT_METHODS)) return null;
        function(tree.getName(), source.lineOfName(tree), tree.getParameters(), tree.getBody(), () -> visit(tree.getBody()));
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree tree, Void nothing) {
        if (source.isA(tree, "java.util.Comparator")) return null;
        Tree body = tree.getBody();
        function("", source.line(tree), tree.getParameters(), body, () -> {
            if (body instanceof BlockTree) {
                visit(body);
                return;
            }
            source.insert(source.start(body), "{ " + lineOf(body) + (source.returnsNothing(tree) ? ";" : "; return "));
            visit(body);
            source.insert(source.end(body), "; }");
        });
        return null;
    }

    private void function(CharSequence name, long line, List<? extends VariableTree> parameters, Tree body, Runnable changeInside) {
        // A lambda may not reuse a name of the method round it, so the name has the body's place in it.
        String call = "$call" + source.start(body);
        source.insert(source.start(body), "{ " + EVENTS + "Call " + call + " = " + EVENTS + "call(\"" + name + "\", " + line + "); try {");
        for (VariableTree parameter : parameters) source.insert(source.start(body), reportOf("set", parameter));
        changeInside.run();
        source.insert(source.end(body), "} catch (java.lang.Throwable $error) { " + call + ".error = $error; throw $error; }"
            + " finally { " + EVENTS + "leave(" + call + "); } }");
    }

    // Statements

    private void statements(List<? extends StatementTree> statements) {
        for (int at = 0; at < statements.size(); ) {
            StatementTree statement = statements.get(at), inner = statement;
            while (inner instanceof LabeledStatementTree) inner = ((LabeledStatementTree) inner).getStatement();
            if (needsLine(inner)) source.insert(source.start(statement), lineOf(inner) + ";");
            if (inner instanceof EnhancedForLoopTree) source.insert(source.start(statement), "int " + turnOf(inner) + " = 0;");
            List<VariableTree> variables = declaredTogether(statements, at);
            if (variables.isEmpty()) visit(statement);
            scan(variables, null);
            for (VariableTree variable : variables) {
                if (variable.getInitializer() != null) source.insert(source.end(variables.get(variables.size() - 1)), reportOf("set", variable));
            }
            at += Math.max(1, variables.size());
        }
    }

    /** Some loops report their line before each turn, and the first turn needs no second report. */
    private static boolean needsLine(StatementTree tree) {
        if (tree instanceof ForLoopTree) return !((ForLoopTree) tree).getInitializer().isEmpty() || !((ForLoopTree) tree).getUpdate().isEmpty();
        return !(tree instanceof WhileLoopTree || tree instanceof DoWhileLoopTree || tree instanceof BlockTree
            || tree instanceof EmptyStatementTree || tree instanceof ClassTree);
    }

    /** A body may have no braces of its own, so it is given some. */
    private void body(StatementTree tree, String reports) {
        source.insert(source.start(tree), "{ " + reports);
        statements(Collections.singletonList(tree));
        source.insert(source.end(tree), "}");
    }

    @Override
    public Void visitBlock(BlockTree tree, Void nothing) {
        statements(tree.getStatements());
        return null;
    }

    @Override
    public Void visitCase(CaseTree tree, Void nothing) {
        if (tree.getStatements() != null) {
            statements(tree.getStatements());
            return null;
        }
        // This case has an arrow. Java 11 has no such cases and no `getBody`, so the method is found by its name.
        try {
            Tree body = (Tree) CaseTree.class.getMethod("getBody").invoke(tree);
            if (body instanceof StatementTree) body((StatementTree) body, "");
            else visit(body);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
        return null;
    }

    @Override
    public Void visitIf(IfTree tree, Void nothing) {
        condition(tree.getCondition());
        body(tree.getThenStatement(), "");
        if (tree.getElseStatement() != null) body(tree.getElseStatement(), "");
        return null;
    }

    /** Makes a loop's condition report a line first. If the condition is constant, it gives the report for the body to make. */
    private String loopCondition(ExpressionTree tree, String line) {
        if (tree == null || source.isConstant(tree)) return line + ";";
        ExpressionTree inner = MazelabSource.unwrapped(tree);
        // With `|| true`, the compiler still knows which variables the condition has assigned when the loop ends.
        source.insert(source.start(inner), "(" + line + " || true) && (");
        condition(inner);
        source.insert(source.end(inner), ")");
        return "";
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree tree, Void nothing) {
        body(tree.getStatement(), loopCondition(tree.getCondition(), lineOf(tree)));
        return null;
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree tree, Void nothing) {
        body(tree.getStatement(), source.isConstant(tree.getCondition()) ? lineOf(tree) + ";" : "");
        loopCondition(tree.getCondition(), lineOf(tree.getCondition()));
        return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree tree, Void nothing) {
        for (StatementTree first : tree.getInitializer()) {
            if (first instanceof VariableTree) loopVariable((VariableTree) first);
            else visit(first);
        }
        // The line is reported by the first part that runs after a turn.
        if (tree.getUpdate().isEmpty()) {
            body(tree.getStatement(), loopCondition(tree.getCondition(), lineOf(tree)));
            return null;
        }
        if (tree.getCondition() != null) condition(tree.getCondition());
        source.insert(source.start(tree.getUpdate().get(0)), lineOf(tree) + ",");
        scan(tree.getUpdate(), null);
        body(tree.getStatement(), "");
        return null;
    }

    /** No statement can follow a declaration at the start of a `for`, so its value is seen on the way in. */
    private void loopVariable(VariableTree variable) {
        ExpressionTree value = variable.getInitializer();
        if (value == null || value instanceof NewArrayTree || isFunction(value) || source.isConstant(variable)) {
            visit(value);
            return;
        }
        TypeMirror type = source.elementOf(variable).asType();
        // `char letter = 65` is allowed, but an argument needs the cast.
        String cast = type.getKind().isPrimitive() ? "(" + type + ")" : "";
        source.insert(source.start(value), seeing(type) + "(" + EVENTS + "assign(\"set\", \"" + variable.getName() + "\", 0), " + cast + "(");
        visit(value);
        source.insert(source.end(value), "))");
    }

    /** The name of the variable that counts the turns of a loop over a container. */
    private String turnOf(Tree loop) {
        return "$turn" + source.start(loop);
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void nothing) {
        ExpressionTree container = tree.getExpression();
        Name item = tree.getVariable().getName();
        String name = MazelabSource.isName(container) ? source.nameOf(container) : "null";
        visit(container);
        body(tree.getStatement(), EVENTS + "turn(" + source.line(tree) + ", " + name + ", " + turnOf(tree) + "++, "
            + (item.length() == 0 ? "null" : item) + ");" + reportOf("set", tree.getVariable()));
        return null;
    }
}
