import java.util.*;
import java.util.function.Consumer;

/** Makes the events of README.md. The copy of the program that MazelabRecorder makes calls the public parts of this class. */
public class MazelabEvents {
    /** What is to be done with the value of an expression. */
    public interface Step {
        void see(Object value);
    }

    /** A method that has begun and not ended. */
    public static final class Call {
        /** The method sets this itself when it ends by an error. A full stack may leave no room for a call. */
        public Throwable error;
        int depth, chainsBefore;
    }

    /** A chain, such as `dist[r][c]`, that is being worked out. A key may have a chain of its own inside. */
    private static final class Chain {
        String name;
        Object root;
        String[] fields;
        final List<Object> given = new ArrayList<>();

        /** Its fields and keys in their order, as far as they were worked out. The arguments of a method come last. */
        List<Object> keys() {
            List<Object> keys = new ArrayList<>(given);
            for (int at = 0; at < fields.length && at <= keys.size(); at++) {
                if (!fields[at].isEmpty()) keys.add(at, fields[at]);
            }
            return keys;
        }
    }

    /** What one thread is in the middle of. */
    private static final class Work {
        final List<Call> calls = new ArrayList<>();
        final List<Chain> chains = new ArrayList<>();
        /** This has an item for each group of fields that is getting its values: its call, or null. */
        final List<Call> fieldCalls = new ArrayList<>();
        /** This is the error that ended the last call. It may go on to end the callers too. */
        Throwable lastError;
    }

    private static final ThreadLocal<Work> WORK = ThreadLocal.withInitial(Work::new);

    // Each type has its own method, so that the program still chooses the same overloads and boxes the same values.
    public static <T> T see(Step step, T value) { step.see(value); return value; }
    public static int seeInt(Step step, int value) { step.see(value); return value; }
    public static long seeLong(Step step, long value) { step.see(value); return value; }
    public static short seeShort(Step step, short value) { step.see(value); return value; }
    public static byte seeByte(Step step, byte value) { step.see(value); return value; }
    public static char seeChar(Step step, char value) { step.see(value); return value; }
    public static float seeFloat(Step step, float value) { step.see(value); return value; }
    public static double seeDouble(Step step, double value) { step.see(value); return value; }
    public static boolean seeBoolean(Step step, boolean value) { step.see(value); return value; }
    public static Integer seeBoxedInteger(Step step, Integer value) { step.see(value); return value; }
    public static Long seeBoxedLong(Step step, Long value) { step.see(value); return value; }
    public static Double seeBoxedDouble(Step step, Double value) { step.see(value); return value; }
    public static Character seeBoxedCharacter(Step step, Character value) { step.see(value); return value; }
    public static Boolean seeBoxedBoolean(Step step, Boolean value) { step.see(value); return value; }

    private static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }

    private static <T> T takeLast(List<T> list) {
        return list.remove(list.size() - 1);
    }

    public static void report(String kind, String name, Object value) {
        MazelabLog.write("\"" + kind + "\"," + MazelabValues.quoted(name) + "," + MazelabValues.shown(value));
    }

    private static void access(String kind, String name, List<?> keys, Object value) {
        StringJoiner json = new StringJoiner(",", "[", "]");
        for (Object key : keys) json.add(MazelabValues.shown(key));
        MazelabLog.write("\"" + kind + "\"," + MazelabValues.quoted(name) + "," + json + "," + MazelabValues.shown(value));
    }

    // Lines and calls

    /** It gives a value, so that it can stand in a loop's condition. */
    public static boolean line(int number) {
        MazelabLog.write("\"line\"," + number);
        // The statement may never end. Then Java is ended with no chance to write anything.
        MazelabLog.flush();
        return true;
    }

    public static Call call(String name, int line) {
        Work work = WORK.get();
        Call call = new Call();
        call.depth = work.calls.size();
        call.chainsBefore = work.chains.size();
        MazelabLog.write("\"call\"," + MazelabValues.quoted(name) + "," + line);
        work.calls.add(call);
        return call;
    }

    public static void leave(Call call) {
        Work work = WORK.get();
        boolean isNewError = call.error != work.lastError;
        work.lastError = call.error;
        if (isNewError && call.error instanceof IndexOutOfBoundsException && work.chains.size() > call.chainsBefore) {
            // The chain that was not finished has the key that is out of range.
            Chain chain = last(work.chains);
            if (!chain.given.isEmpty()) access("get", chain.name, chain.keys(), MazelabValues.HIDDEN);
        }
        while (work.chains.size() > call.chainsBefore) takeLast(work.chains);
        // When the stack is full, a deeper call may have had no room to report its own end.
        while (work.calls.size() > call.depth) {
            MazelabLog.write(last(work.calls) == call && call.error == null ? "\"return\"" : "\"throw\"");
            takeLast(work.calls);
        }
    }

    /** Fields may get their values in the middle of a statement. Then they count as a call, so that the statement keeps its line. */
    public static void beginFields(int line) {
        Work work = WORK.get();
        work.fieldCalls.add(work.calls.isEmpty() ? null : call("", line));
        line(line);
    }

    public static void endFields() {
        Call call = takeLast(WORK.get().fieldCalls);
        if (call != null) leave(call);
    }

    /** Begins a turn of a loop over a container. `name` is null if the container has none. */
    public static void turn(int line, String name, int turn, Object item) {
        if (turn > 0) line(line);
        if (name != null) access("get", name, Collections.singletonList(turn), item);
    }

    /** Stands in for the action that `forEach` is given. */
    public static <T> Consumer<T> eachTurn(String name, Consumer<T> action) {
        int[] turn = {0};
        return item -> {
            access("get", name, Collections.singletonList(turn[0]++), item);
            action.accept(item);
        };
    }

    // Variables and conditions

    public static Step assign(String kind, String name, int change) {
        return value -> report(kind, name, MazelabValues.changed(value, change));
    }

    public static Step test(String text) {
        return value -> report("test", text, Boolean.TRUE.equals(value));
    }

    // Containers

    /** Begins a chain. `fields` has an item for each link: the name of a field, or "" for a key that `KEY` will see. */
    public static <T> T from(String name, T root, String... fields) {
        Chain chain = new Chain();
        chain.name = name;
        chain.root = root;
        chain.fields = fields;
        WORK.get().chains.add(chain);
        return root;
    }

    private static Chain endChain() {
        return takeLast(WORK.get().chains);
    }

    public static final Step KEY = key -> last(WORK.get().chains).given.add(key);

    public static final Step GET = value -> {
        Chain chain = endChain();
        access("get", chain.name, chain.keys(), value);
    };

    /** This sees what `putIfAbsent` gives, which is null if the key was new. */
    public static final Step PUT_IF_ABSENT = oldValue -> {
        Chain chain = endChain();
        Object value = takeLast(chain.given);
        if (oldValue == null) reportPut(chain, value);
    };

    private static void reportPut(Chain chain, Object value) {
        List<Object> keys = chain.keys();
        access("put", chain.name, keys, value);
        Object rows = chain.root;
        for (int at = 0; at < keys.size() - 1 && keys.get(at) instanceof Integer; at++) {
            int place = (Integer) keys.get(at);
            Object row = MazelabValues.rowOf(rows, place);
            if (row != null && (row == MazelabValues.rowOf(rows, place - 1) || row == MazelabValues.rowOf(rows, place + 1))) {
                MazelabLog.write("\"shared\"," + MazelabValues.quoted(chain.name));
                return;
            }
            rows = row;
        }
    }

    public static Step put(int change) {
        return value -> reportPut(endChain(), MazelabValues.changed(value, change));
    }

    /** This sees the key that is added to a set, or removed from a set or a map. */
    public static Step mark(Boolean value) {
        return key -> {
            KEY.see(key);
            reportPut(endChain(), value);
        };
    }

    /** This sees the last argument. The entry is made of the last `count` arguments, as in `queue.push(r, c)`. */
    public static Step add(String name, int count) {
        return value -> {
            KEY.see(value);
            List<Object> given = endChain().given;
            report("add", name, count == 1 ? value : given.subList(given.size() - count, given.size()));
        };
    }

    public static Step addOneOfSeveral(String name) {
        return entry -> report("add", name, entry);
    }

    public static Step addAll(String name, boolean isSet) {
        return entries -> {
            Chain chain = endChain();
            if (!(entries instanceof Collection) || MazelabValues.isOwn(entries.getClass())) return;
            for (Object entry : (Collection<?>) entries) {
                chain.given.add(entry);
                if (isSet) reportPut(chain, true);
                else report("add", name, entry);
                takeLast(chain.given);
            }
        };
    }

    /** An empty container gives null, and then nothing was taken. */
    public static Step take(String name) {
        return entry -> {
            if (entry != null) report("take", name, entry);
        };
    }

    /** This sees whether `remove(entry)` found the entry. */
    public static Step takeIfFound(String name) {
        return wasFound -> {
            Object entry = last(endChain().given);
            if (wasFound.equals(true)) report("take", name, entry);
        };
    }

    public static Step peek(String name) {
        return entry -> access("get", name, Collections.emptyList(), entry);
    }
}
