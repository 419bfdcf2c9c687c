package queens_trial;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs many edits of one program, one after another, as `src/judge/repair/trial.rs` describes them. The arguments are
 * the main class and the program's own arguments.
 */
public final class QueensTrial {
    private static final int MOST_PRINTED = 1 << 17;
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();

    /** The edit that the program is to make. */
    public static int edit = -1;
    private static long ticksLeft;

    /** Unwinds the program. */
    private static final class Stop extends Error {
        private static final long serialVersionUID = 1;
    }

    /** Loads the program afresh, so that its static fields start again. */
    private static final class ProgramLoader extends ClassLoader {
        ProgramLoader() {
            super(QueensTrial.class.getClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.startsWith("queens_trial.")) {
                return Class.forName(name);
            }
            try {
                if (!CLASS_FILES.containsKey(name)) {
                    String path = name.replace('.', '/') + ".class";
                    CLASS_FILES.put(name, Files.readAllBytes(Paths.get(System.getProperty("java.class.path"), path)));
                }
            } catch (IOException missing) {
                throw new ClassNotFoundException(name, missing);
            }
            return defineClass(name, CLASS_FILES.get(name), 0, CLASS_FILES.get(name).length);
        }
    }

    public static void tick() {
        ticksLeft--;
        if (ticksLeft < 0) {
            throw new Stop();
        }
    }

    public static void exit(int status) {
        throw new Stop();
    }

    /** Lets an expression stand where Java needs a statement. */
    public static void ignore(Object value) {
    }

    public static void main(String[] args) throws IOException {
        String[] numbers = new String(Files.readAllBytes(Paths.get("queens_trial.txt")), StandardCharsets.UTF_8)
                .trim().split(" ");
        byte[] input = Files.readAllBytes(Paths.get("queens_input.txt"));
        PrintStream results = System.out;
        for (int index = 1; index < numbers.length; index++) {
            edit = Integer.parseInt(numbers[index]);
            ticksLeft = Long.parseLong(numbers[0]);
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(new PrintStream(printed, true, "UTF-8"));
            boolean hasFinished = runProgram(args) && printed.size() < MOST_PRINTED && ticksLeft >= 0;
            if (hasFinished) {
                printed.writeTo(results);
            }
            results.print("\n\035" + edit + (hasFinished ? " finished\n" : ticksLeft < 0 ? " stopped\n" : " failed\n"));
            results.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    /** Returns whether it ended without an error. */
    private static boolean runProgram(String[] args) {
        try {
            Method main = new ProgramLoader().loadClass(args[0]).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) Arrays.copyOfRange(args, 1, args.length));
            return true;
        } catch (InvocationTargetException thrown) {
            return thrown.getCause() instanceof Stop;
        } catch (ReflectiveOperationException | Error failure) {
            return false;
        }
    }
}
