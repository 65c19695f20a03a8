import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.*;
import javax.tools.ToolProvider;

/**
 * Compiles the Java recorder from the files that it is given, and then lets the recorder compile the program.
 *
 * Java runs this one file straight from its source. The compiler is slow to start and quick after that, so all the
 * compiling is done in this one process.
 */
public class MazelabBuilder {
    public static void main(String[] files) throws Exception {
        List<String> options = Arrays.asList("-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-d", "classes");
        List<String> words = new ArrayList<>(options);
        Collections.addAll(words, files);
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, words.toArray(new String[0])) != 0) System.exit(1);
        ClassLoader loader = new URLClassLoader(new URL[] {new File("classes").toURI().toURL()});
        Object hasCompiled = loader.loadClass("MazelabRecorder").getMethod("compile", List.class).invoke(null, options);
        System.exit(hasCompiled.equals(true) ? 0 : 1);
    }
}
