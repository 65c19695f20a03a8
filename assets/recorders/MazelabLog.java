import java.io.*;
import java.nio.charset.StandardCharsets;

/** Writes the file of events for a Java program, and ends the program when there are too many. */
class MazelabLog {
    private static final long MOST_WAITING_NANOSECONDS = 1_000_000_000;
    private static final StringBuilder UNWRITTEN = new StringBuilder();
    private static int room = Integer.parseInt(System.getenv("MAZELAB_MOST_EVENTS"));
    private static OutputStream file;
    /** This is the thread that wrote the last event. */
    private static volatile Thread writer = Thread.currentThread();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(MazelabLog::flush));
    }

    static void write(String event) {
        if (writer != Thread.currentThread()) waitForTurn();
        if (!MazelabRunner.hasEnded) keep("[" + event + "]\n");
    }

    /**
     * Many programs search in a second thread, to get a larger stack. The events of two threads must not mix, so a
     * thread waits until the other has ended or is waiting itself.
     */
    private static void waitForTurn() {
        long began = System.nanoTime();
        while (writer.getState() == Thread.State.RUNNABLE && System.nanoTime() - began < MOST_WAITING_NANOSECONDS) Thread.yield();
        writer = Thread.currentThread();
    }

    private static synchronized void keep(String text) {
        UNWRITTEN.append(room > 0 ? text : "[\"limit\"]\n");
        if (room-- > 0) return;
        flush();
        Runtime.getRuntime().halt(0);
    }

    static synchronized void flush() {
        try {
            if (file == null) file = new FileOutputStream("mazelab-events");
            file.write(UNWRITTEN.toString().getBytes(StandardCharsets.UTF_8));
            UNWRITTEN.setLength(0);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
