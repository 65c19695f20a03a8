import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.*;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.*;

/**
 * Makes the expressions of a Java program report what they do, through MazelabEvents.
 *
 * An expression is wrapped in a call that sees its value and gives it back. For example, `row[c]` becomes
 * `seeInt(GET, from("row", row, "")[seeInt(KEY, c)])`.
 */
class MazelabExpressions extends TreeScanner<Void, Void> {
    static final String EVENTS = "MazelabEvents.";
    private static final String READING = "get|getOrDefault|charAt|elementAt|contains|containsKey";
    private static final String ADDING = "(add|offer|push|insert)_?(First|Last|Front|Back|front|back)?|en[qQ]ueue|enq|put|append|addElement";
    private static final String TAKING = "(poll|pop|remove|extract|delete)_?(First|Last|Front|Back|front|back|Min|Max)?|de[qQ]ueue|deq|take";
    private static final String PEEKING = "peek(First|Last)?|get(First|Last)|element|first|last|firstElement|lastElement|top|front|back";

    final MazelabSource source;

    MazelabExpressions(MazelabSource source) {
        this.source = source;
    }

    /** A chain such as `this.rows.get(r)[c].cost`. Its root is `this.rows`. */
    private static final class Chain {
        ExpressionTree root;
        /** The name of the field for each link, or "" where the link has a key. */
        final LinkedList<String> fields = new LinkedList<>();
        final LinkedList<ExpressionTree> keys = new LinkedList<>();
        /** These are the arguments that are no keys, such as the second one of `getOrDefault`. */
        final List<ExpressionTree> others = new ArrayList<>();

        void addKeyAtFront(ExpressionTree key) {
            fields.addFirst("");
            keys.addFirst(key);
        }
    }

    void visit(Tree tree) {
        scan(tree, null);
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        return tree instanceof ExpressionTree && source.isConstant(tree) ? null : super.scan(tree, nothing);
    }

    /** The method of MazelabEvents that gives a value of this type back with the same type. */
    static String seeing(TypeMirror type) {
        String name = type.getKind().name();
        if (type.getKind().isPrimitive()) return EVENTS + "see" + name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
        boolean isBoxed = type.toString().matches("java\\.lang\\.(Integer|Long|Double|Character|Boolean)");
        return EVENTS + (isBoxed ? "seeBoxed" + type.toString().substring("java.lang.".length()) : "see");
    }

    /** Hands the value of `tree` to `step`. `changeInside` makes the insertions inside the tree. */
    private void see(ExpressionTree tree, String step, Runnable changeInside) {
        source.insert(source.start(tree), seeing(source.typeOf(tree)) + "(" + EVENTS + step + ",");
        changeInside.run();
        source.insert(source.end(tree), ")");
    }

    private void see(ExpressionTree tree, String step) {
        see(tree, step, () -> visit(tree));
    }

    /** A lambda takes its type from the place where it stands, so it cannot be wrapped. */
    static boolean isFunction(ExpressionTree tree) {
        ExpressionTree inner = MazelabSource.unwrapped(tree);
        return inner instanceof LambdaExpressionTree || inner instanceof MemberReferenceTree;
    }

    // Conditions

    private static boolean joinsParts(Tree tree) {
        return tree.getKind() == Tree.Kind.CONDITIONAL_AND || tree.getKind() == Tree.Kind.CONDITIONAL_OR;
    }

    private static boolean compares(Tree tree) {
        return tree.getKind().name().matches("(LESS|GREATER)_THAN.*|.*EQUAL_TO");
    }

    void condition(ExpressionTree tree) {
        ExpressionTree inner = MazelabSource.unwrapped(tree);
        boolean reportsItself = joinsParts(inner) || compares(inner) || inner.getKind() == Tree.Kind.LOGICAL_COMPLEMENT;
        // `value instanceof Spot spot` declares a variable, which a call round it would hide.
        Tree type = inner instanceof InstanceOfTree ? ((InstanceOfTree) inner).getType() : inner;
        boolean declares = type == null || source.end(type) != source.end(inner);
        if (reportsItself || declares || source.isConstant(inner)) visit(inner);
        else see(inner, "test(" + source.nameOf(inner) + ")");
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void nothing) {
        if (joinsParts(tree)) {
            condition(tree.getLeftOperand());
            condition(tree.getRightOperand());
        } else if (compares(tree)) {
            see(tree, "test(" + source.nameOf(tree) + ")", () -> super.visitBinary(tree, null));
        } else {
            super.visitBinary(tree, null);
        }
        return null;
    }

    @Override
    public Void visitConditionalExpression(ConditionalExpressionTree tree, Void nothing) {
        condition(tree.getCondition());
        visit(tree.getTrueExpression());
        return scan(tree.getFalseExpression(), null);
    }

    // Assignments

    @Override
    public Void visitUnary(UnaryTree tree, Void nothing) {
        switch (tree.getKind()) {
            case LOGICAL_COMPLEMENT: condition(tree.getExpression()); break;
            case POSTFIX_INCREMENT: assignment(tree, tree.getExpression(), null, 1); break;
            case POSTFIX_DECREMENT: assignment(tree, tree.getExpression(), null, -1); break;
            case PREFIX_INCREMENT: case PREFIX_DECREMENT: assignment(tree, tree.getExpression(), null, 0); break;
            default: visit(tree.getExpression());
        }
        return null;
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void nothing) {
        assignment(tree, tree.getVariable(), tree.getExpression(), 0);
        return null;
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void nothing) {
        assignment(tree, tree.getVariable(), tree.getExpression(), 0);
        return null;
    }

    /** `count++` gives the old value. `change` is what must be added to the tree's value to get the new one. */
    private void assignment(ExpressionTree tree, ExpressionTree left, ExpressionTree value, int change) {
        ExpressionTree target = MazelabSource.unwrapped(left);
        Chain chain = chainOf(target);
        if (MazelabSource.isName(target)) {
            String kind = source.elementOf(target).getKind() == ElementKind.FIELD ? "outer" : "set";
            see(tree, "assign(\"" + kind + "\", " + source.nameOf(target) + ", " + change + ")", () -> visit(value));
        } else if (chain != null) {
            see(tree, "put(" + change + ")", () -> {
                follow(chain);
                visit(value);
            });
        } else {
            visit(target);
            visit(value);
        }
    }

    // Containers

    private static String methodOf(MethodInvocationTree call) {
        Tree method = call.getMethodSelect();
        return method instanceof MemberSelectTree ? ((MemberSelectTree) method).getIdentifier().toString() : "";
    }

    private static ExpressionTree ownerOf(MethodInvocationTree call) {
        return ((MemberSelectTree) call.getMethodSelect()).getExpression();
    }

    private boolean reads(MethodInvocationTree call) {
        return methodOf(call).matches(READING) && !call.getArguments().isEmpty() && source.typeOf(call).getKind() != TypeKind.VOID
            && call.getArguments().stream().noneMatch(MazelabExpressions::isFunction);
    }

    /** It gives null for a tree that is no chain. */
    private Chain chainOf(ExpressionTree whole) {
        Chain chain = new Chain();
        ExpressionTree tree = whole;
        while (!MazelabSource.isName(tree)) {
            if (tree instanceof ArrayAccessTree) {
                chain.addKeyAtFront(((ArrayAccessTree) tree).getIndex());
                tree = ((ArrayAccessTree) tree).getExpression();
            } else if (tree instanceof MemberSelectTree) {
                chain.fields.addFirst(((MemberSelectTree) tree).getIdentifier().toString());
                tree = ((MemberSelectTree) tree).getExpression();
            } else if (tree instanceof MethodInvocationTree && reads((MethodInvocationTree) tree)) {
                MethodInvocationTree call = (MethodInvocationTree) tree;
                List<? extends ExpressionTree> given = call.getArguments();
                int keyCount = methodOf(call).equals("getOrDefault") ? 1 : given.size();
                for (int at = keyCount - 1; at >= 0; at--) chain.addKeyAtFront(given.get(at));
                chain.others.addAll(given.subList(keyCount, given.size()));
                tree = ownerOf(call);
            } else {
                return null;
            }
        }
        chain.root = tree;
        return source.isVariable(tree) ? chain : null;
    }

    /** Makes a chain hand its root and each of its keys to MazelabEvents. */
    private void follow(Chain chain) {
        source.insert(source.start(chain.root), EVENTS + "from(" + source.nameOf(chain.root) + ",");
        for (String field : chain.fields) source.insert(source.end(chain.root), ", \"" + field + "\"");
        source.insert(source.end(chain.root), ")");
        for (ExpressionTree key : chain.keys) see(key, "KEY");
        scan(chain.others, null);
    }

    /** Reports the tree if it reads a container, and says whether it does. */
    private boolean read(ExpressionTree tree) {
        Chain chain = chainOf(tree);
        if (chain == null || chain.keys.isEmpty()) return false;
        see(tree, "GET", () -> follow(chain));
        return true;
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree tree, Void nothing) {
        return read(tree) ? null : super.visitArrayAccess(tree, null);
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void nothing) {
        boolean isField = source.elementOf(tree) != null && source.elementOf(tree).getKind() == ElementKind.FIELD;
        return isField && !tree.getIdentifier().contentEquals("length") && read(tree) ? null : super.visitMemberSelect(tree, null);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
        // What such a call is given only puts entries in order.
        if (source.isA(call, "java.util.Comparator") || read(call) || addsSeveral(call)) return null;
        Chain chain = methodOf(call).isEmpty() ? null : chainOf(ownerOf(call));
        boolean isReported = chain != null && (loops(call) || putsKey(call, chain) || addsOrTakes(call, chain));
        return isReported ? null : super.visitMethodInvocation(call, null);
    }

    /** This and the next three methods report a call if it is of their kind, and say whether it is. */
    private boolean addsSeveral(MethodInvocationTree call) {
        List<? extends ExpressionTree> given = call.getArguments();
        // With one argument after the container, that one may be an array of entries.
        if (!call.getMethodSelect().toString().endsWith("Collections.addAll") || given.size() < 3) return false;
        if (source.isA(given.get(0), "java.util.Set") || given.stream().anyMatch(MazelabExpressions::isFunction)) return false;
        visit(given.get(0));
        for (ExpressionTree entry : given.subList(1, given.size())) see(entry, "addOneOfSeveral(" + source.nameOf(given.get(0)) + ")");
        return true;
    }

    private boolean loops(MethodInvocationTree call) {
        ExpressionTree owner = ownerOf(call);
        if (!methodOf(call).equals("forEach") || !MazelabSource.isName(owner) || !source.isA(owner, "java.util.Collection")) return false;
        ExpressionTree action = call.getArguments().get(0);
        source.insert(source.start(action), EVENTS + "eachTurn(" + source.nameOf(owner) + ",");
        visit(action);
        source.insert(source.end(action), ")");
        return true;
    }

    private boolean putsKey(MethodInvocationTree call, Chain chain) {
        ExpressionTree owner = ownerOf(call);
        String method = methodOf(call);
        int count = call.getArguments().size();
        boolean isMap = source.isA(owner, "java.util.Map");
        boolean isSet = source.isA(owner, "java.util.Set") || source.isA(owner, "java.util.BitSet");
        if (count == 0 || call.getArguments().stream().anyMatch(MazelabExpressions::isFunction)) return false;
        if (isSet && count == 1 && method.matches("add|set|remove|clear")) {
            handOver(call, chain, "mark(" + method.matches("add|set") + ")");
        } else if (isMap && count == 1 && method.equals("remove")) {
            handOver(call, chain, "mark(null)");
        } else if (isMap && method.equals("putIfAbsent")) {
            see(call, "PUT_IF_ABSENT", () -> handOver(call, chain, "KEY"));
        } else if (isMap ? method.equals("put") : !isSet && count > 1 && method.matches("set|setCharAt")) {
            handOver(call, chain, "put(0)");
        } else {
            return false;
        }
        return true;
    }

    private boolean addsOrTakes(MethodInvocationTree call, Chain chain) {
        ExpressionTree owner = ownerOf(call);
        String method = methodOf(call), name = source.nameOf(owner);
        int count = call.getArguments().size();
        TypeKind result = source.typeOf(call).getKind();
        boolean isCollection = source.isA(owner, "java.util.Collection");
        if (!(isCollection || source.hasOwnClass(owner)) || call.getArguments().stream().anyMatch(MazelabExpressions::isFunction)) return false;
        // A point's own `add` gives a new point, and adds nothing to a container.
        if (count > 0 && method.matches(ADDING) && (isCollection || result == TypeKind.VOID || result.isPrimitive())) {
            // The first argument of a list's `add(0, entry)` is a place, and no part of the entry.
            handOver(call, chain, "add(" + name + ", " + (isCollection ? 1 : count) + ")");
        } else if (count > 0 && method.equals("addAll") && isCollection) {
            handOver(call, chain, "addAll(" + name + ", " + source.isA(owner, "java.util.Set") + ")");
        } else if (count == 1 && method.equals("remove") && result == TypeKind.BOOLEAN) {
            see(call, "takeIfFound(" + name + ")", () -> handOver(call, chain, "KEY"));
        } else if (result != TypeKind.VOID && (method.matches(TAKING) || (count == 0 && method.matches(PEEKING)))) {
            see(call, (method.matches(TAKING) ? "take(" : "peek(") + name + ")", () -> super.visitMethodInvocation(call, null));
        } else {
            return false;
        }
        return true;
    }

    /** Hands a call's last argument to `step`, and the others to the chain as keys. The call itself may have no value to see. */
    private void handOver(MethodInvocationTree call, Chain chain, String step) {
        follow(chain);
        List<? extends ExpressionTree> given = call.getArguments();
        for (int at = 0; at < given.size(); at++) see(given.get(at), at < given.size() - 1 ? "KEY" : step);
    }
}
