import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Runs a program for Mazelab. The protocol is described in src/check/running/mod.rs. */
public class MazelabRunner {
    static final class Exit extends Error {}

    static final class Unfit extends RuntimeException {
        Unfit(String why) {
            super(why);
        }
    }

    static volatile boolean hasEnded;

    /** Stands in for System.exit, so that the next maze can still be run. */
    public static void exit(int status) {
        System.out.flush();
        if (status != 0) fail(new IllegalStateException("exit(" + status + ")"));
        hasEnded = true;
        throw new Exit();
    }

    static void report(String kind, Object text) {
        try (Writer file = new OutputStreamWriter(new FileOutputStream("mazelab-report", true), "UTF-8")) {
            file.write(kind + " " + text + "\n");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static void fail(Throwable error) {
        while (error.getCause() != null && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        if (hasEnded || error instanceof Exit) return;
        System.err.println(error instanceof Unfit ? error.getMessage() : error);
        Arrays.stream(error.getStackTrace()).filter(frame -> "program.java".equals(frame.getFileName())).limit(6)
            .forEach(frame -> System.err.println("    at " + frame));
        report(error instanceof Unfit ? "unrunnable" : error instanceof StackOverflowError ? "overflow"
            : error instanceof OutOfMemoryError ? "memory" : error instanceof IndexOutOfBoundsException ? "index" : "error", "");
    }

    /** Each maze gets a new loader, so that the program's static fields start afresh. */
    static final class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        public InputStream getResourceAsStream(String name) {
            try {
                return new FileInputStream(MazelabFiles.toRead(name));
            } catch (FileNotFoundException missing) {
                return null;
            }
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            for (String shared : new String[] {"MazelabRunner", "MazelabFiles", "MazelabEvents"}) {
                if (name.startsWith(shared)) return Class.forName(name);
            }
            try {
                byte[] bytes = Files.readAllBytes(Paths.get("classes", name.replace('.', '/') + ".class"));
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException error) {
                throw new ClassNotFoundException(name);
            }
        }
    }

    /** Reads the JSON that Mazelab writes: lists, whole numbers and strings. */
    static Object parse(String text, int[] at) {
        char first = text.charAt(at[0]++);
        if (first == '[') {
            List<Object> items = new ArrayList<>();
            do items.add(parse(text, at));
            while (text.charAt(at[0]++) == ',');
            return items;
        }
        StringBuilder word = new StringBuilder();
        if (first != '"') {
            for (word.append(first); Character.isDigit(text.charAt(at[0])); ) word.append(text.charAt(at[0]++));
            return word.toString();
        }
        for (char letter; (letter = text.charAt(at[0]++)) != '"'; ) {
            word.append(letter != '\\' ? letter : text.charAt(at[0]++) == 'n' ? '\n' : text.charAt(at[0] - 1));
        }
        return word.toString();
    }

    static Object convert(Object value, Type type) {
        Class<?> raw = (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
        if (value instanceof List) {
            List<?> items = (List<?>) value;
            if (raw.isArray()) {
                Object array = Array.newInstance(raw.getComponentType(), items.size());
                for (int at = 0; at < items.size(); at++) Array.set(array, at, convert(items.get(at), raw.getComponentType()));
                return array;
            }
            if (raw.isAssignableFrom(ArrayList.class) && type instanceof ParameterizedType) {
                List<Object> list = new ArrayList<>();
                for (Object item : items) list.add(convert(item, ((ParameterizedType) type).getActualTypeArguments()[0]));
                return list;
            }
            if (raw == String.class) return items.stream().map(String::valueOf).reduce("", String::concat);
        } else {
            String word = (String) value;
            if (raw == String.class) return word;
            if (raw == char.class || raw == Character.class) return word.charAt(0);
            if (word.matches("-?\\d+") && (raw == int.class || raw == Integer.class || raw == long.class)) return Integer.valueOf(word);
        }
        throw new Unfit("the problem's arguments cannot be given as " + type.getTypeName());
    }

    /** An object of the program's own, such as a point, counts as the list of its first two numbers. */
    static String json(Object value) throws IllegalAccessException {
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof CharSequence) return "\"" + value.toString().replace("\n", "\\n") + "\"";
        List<Object> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int at = 0; at < Array.getLength(value); at++) items.add(Array.get(value, at));
        } else if (value instanceof Iterable) {
            ((Iterable<?>) value).forEach(items::add);
        } else if (value instanceof Map.Entry) {
            Collections.addAll(items, ((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue());
        } else {
            for (Field field : value.getClass().getDeclaredFields()) {
                if (field.getType() == int.class && !Modifier.isStatic(field.getModifiers()) && items.size() < 2) {
                    field.setAccessible(true);
                    items.add(field.get(value));
                }
            }
        }
        StringJoiner list = new StringJoiner(",", "[", "]");
        for (Object item : items) list.add(json(item));
        return list.toString();
    }

    static void call(String owner, String name) throws Exception {
        Class<?> type = new Loader().loadClass(owner);
        List<?> given = name.isEmpty() ? null : (List<?>) parse(new String(Files.readAllBytes(Paths.get("input.txt")), "UTF-8"), new int[1]);
        Unfit unfit = new Unfit(owner + " has no method " + (given == null ? "main" : name) + " that fits");
        for (Method method : type.getDeclaredMethods()) {
            if (!method.getName().equals(given == null ? "main" : name)) continue;
            Object[] arguments = new Object[method.getParameterCount()];
            if (given == null ? arguments.length > 1 : arguments.length != given.size()) continue;
            try {
                for (int at = 0; at < arguments.length; at++) {
                    arguments[at] = given == null ? new String[0] : convert(given.get(at), method.getGenericParameterTypes()[at]);
                }
            } catch (Unfit why) {
                unfit = why;
                continue;
            }
            Object instance = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = Arrays.stream(type.getDeclaredConstructors()).filter(each -> each.getParameterCount() == 0)
                    .findAny().orElseThrow(() -> new Unfit(owner + " has no constructor without arguments"));
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            method.setAccessible(true);
            Object value = method.invoke(instance, arguments);
            if (given != null) report("value", json(value));
            return;
        }
        throw unfit;
    }

    static void run(String[] options) throws Exception {
        hasEnded = false;
        MazelabFiles.WRITTEN.clear();
        OutputStream out = new FileOutputStream(FileDescriptor.out) {
            @Override
            public void write(byte[] bytes, int from, int count) throws IOException {
                if (!hasEnded) super.write(bytes, from, count);
            }

            @Override
            public void close() {}
        };
        PrintStream printed = new PrintStream(new BufferedOutputStream(out), false, "UTF-8");
        System.setOut(printed);
        try (InputStream input = new BufferedInputStream(new FileInputStream("input.txt"))) {
            System.setIn(input);
            Runnable work = () -> {
                try {
                    call(options[2], options[3]);
                } catch (Throwable error) {
                    fail(error);
                }
            };
            // A method that reports what it does needs more room for each call. A size of 0 means the usual one.
            long stackBytes = options[1].equals("deep") ? 64 << 20 : options[0].equals("record") ? 6 << 20 : 0;
            new Thread(GROUP, work, "main", stackBytes).start();
            for (boolean hasWaited = true; hasWaited; ) {
                Thread[] threads = new Thread[GROUP.activeCount() + 8];
                hasWaited = false;
                for (Thread thread : Arrays.copyOf(threads, GROUP.enumerate(threads))) {
                    if (thread.isDaemon() || hasEnded) continue;
                    thread.join(100);
                    hasWaited = true;
                }
            }
        }
        System.out.flush();
        printed.flush();
    }

    static final ThreadGroup GROUP = new ThreadGroup("program");

    public static void main(String[] options) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> fail(error));
        report("started", "");
        if (options[0].equals("serve")) {
            for (InputStream requests = System.in; requests.read() >= 0; report("end", 0)) run(options);
        } else {
            run(options);
        }
        System.exit(0);
    }
}
