import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Runs the program with an input, an output and a time limit, and says how it ended. */
final class QueensRun {
    private static final String FILE = "Source0.java";
    private static final int MOST_PRINTED = 1 << 20;
    private static final int STACK_BYTES = 2 << 20;

    interface Task {
        void run() throws ReflectiveOperationException;
    }

    static void run(QueensLog log, String typed, double seconds, Task program, Runnable finish) {
        System.setIn(input(log, typed));
        System.setOut(new PrintStream(output(log), true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        Thread thread = new Thread(null, () -> {
            try {
                program.run();
            } catch (ReflectiveOperationException | Error error) {
                endWith(error, log);
            }
            System.out.close();
            finish.run();
            log.end("finished", "", 0);
        }, "main", STACK_BYTES);
        thread.start();
        for (long began = System.nanoTime(); thread.isAlive(); log.flush()) {
            try {
                thread.join(100);
            } catch (InterruptedException early) {
                continue;
            }
            if (System.nanoTime() - began > seconds * 1e9) {
                log.end("time", "", 0);
                Runtime.getRuntime().halt(0);
            }
        }
    }

    /** The lines that the user's innermost methods are on. */
    static List<Integer> lines(int most) {
        return StackWalker.getInstance().walk(frames -> frames
                .filter(frame -> FILE.equals(frame.getFileName()) && !frame.getMethodName().startsWith("lambda$"))
                .limit(most).map(StackWalker.StackFrame::getLineNumber).collect(Collectors.toList()));
    }

    private static int currentLine() {
        return lines(1).stream().findFirst().orElse(0);
    }

    private static void endWith(Throwable error, QueensLog log) {
        if (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
            endWith(error.getCause(), log);
            return;
        }
        List<Integer> lines = Arrays.stream(error.getStackTrace()).filter(frame -> FILE.equals(frame.getFileName()))
                .limit(50).map(frame -> Math.max(0, frame.getLineNumber())).collect(Collectors.toList());
        int line = lines.isEmpty() ? 0 : lines.get(0);
        String cause = error.getMessage() == null ? "" : ": " + error.getMessage();
        String message = error.getClass().getSimpleName() + cause;
        if (error instanceof StackOverflowError) {
            Comparator<Integer> byFrequency = Comparator.comparing(own -> Collections.frequency(lines, own));
            log.end("recurses", "", lines.stream().max(byFrequency).orElse(0));
        } else if (error instanceof OutOfMemoryError) {
            log.end("memory", "", line);
        } else if (error instanceof IOException || message.startsWith("HeadlessException")) {
            log.end("unavailable", message, line);
        } else if (!(error instanceof QueensLog.Stop)) {
            log.end(line == 0 ? "unavailable" : "error", message, line);
        }
    }

    /** Gives the size. A program that asks for more would wait for ever, so its run ends there. */
    private static InputStream input(QueensLog log, String typed) {
        return new InputStream() {
            private int given;

            @Override
            public int read() {
                if (given == typed.length()) {
                    throw log.stop("input", currentLine());
                }
                return typed.charAt(given++);
            }

            @Override
            public int read(byte[] into, int from, int most) {
                int count = 0;
                while (count < most && (count == 0 || given < typed.length())) {
                    into[from + count++] = (byte) read();
                }
                return count;
            }
        };
    }

    private static OutputStream output(QueensLog log) {
        return new OutputStream() {
            private final ByteArrayOutputStream line = new ByteArrayOutputStream();
            private int printed;

            @Override
            public void write(int unit) {
                line.write(unit);
                if (++printed > MOST_PRINTED) {
                    throw log.stop("flood", currentLine());
                } else if (unit == '\n') {
                    close();
                }
            }

            @Override
            public void close() {
                log.write("print", "text", line.toString(StandardCharsets.UTF_8), "line", currentLine());
                line.reset();
            }
        };
    }
}
