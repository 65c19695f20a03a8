import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.*;

/** Chooses the file that a Java program really opens. The rules are in docs/checking.md, under "Files". */
public class MazelabFiles {
    /** The real place of each file that this run has written, by the path that the program gave. */
    static final Map<String, String> WRITTEN = new Hashtable<>();

    /** Stands in for `File`, so that the input is there when a program tests for it before opening it. */
    public static class AnyFile extends File {
        public AnyFile(String path) { super(path); }
        public AnyFile(String folder, String name) { super(folder, name); }
        public AnyFile(File folder, String name) { super(folder, name); }
        public AnyFile(URI address) { super(address); }

        private File real() { return new File(realPlace(getPath(), false)); }
        @Override public boolean exists() { return real().exists(); }
        @Override public boolean isFile() { return real().isFile(); }
        @Override public boolean canRead() { return real().canRead(); }
        @Override public long length() { return real().length(); }
    }

    public static <T> T toRead(T given) {
        return redirected(given, false);
    }

    public static <T> T toWrite(T given) {
        return redirected(given, true);
    }

    /** A `Scanner` takes a string as the text to read, and not as the name of a file. */
    public static <T> T toScan(T given) {
        return given instanceof String ? given : toRead(given);
    }

    @SuppressWarnings("unchecked")
    private static <T> T redirected(T given, boolean isWriting) {
        if (!(given instanceof String || given instanceof File || given instanceof Path)) return given;
        String place = realPlace(given.toString(), isWriting);
        return (T) (given instanceof String ? place : given instanceof File ? new AnyFile(place) : Paths.get(place));
    }

    private static String realPlace(String path, boolean isWriting) {
        String plain = path.replace('\\', '/'), name = plain.substring(plain.lastIndexOf('/') + 1);
        List<String> words = Arrays.asList(name.toLowerCase(Locale.ROOT).split("[^a-z]"));
        File whole = new File(path).getAbsoluteFile();
        if (isWriting) {
            if (plain.equals("/dev/stdout")) return "output.txt";
            boolean isAnswer = name.matches("(?i).*\\.(txt|out)") && (words.contains("out") || words.contains("output"));
            WRITTEN.put(whole.getPath(), isAnswer || !whole.getParentFile().exists() ? "written/" + name : path);
        }
        boolean isInput = name.matches("(?i).*\\.(txt|in)") && !words.contains("log") && !words.contains("debug");
        return WRITTEN.getOrDefault(whole.getPath(), isInput || plain.endsWith("dev/stdin") ? "input.txt" : path);
    }
}
