import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Runs a program at each size, and writes a log of what it does.
 * The arguments are PROGRAM PROBES SIZES SECONDS [CALL].
 */
public final class Recorder {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final PrintStream OUT = System.out;
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn");

    private final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
    private final JavaFileManager files = inMemory();
    private Diagnostic<?> error;

    public static void main(String[] args) throws Exception {
        endWithParent(System.in);
        new Recorder().record(args);
        OUT.flush();
        Runtime.getRuntime().halt(0);
    }

    private void record(String[] args) throws Exception {
        List<Integer> sizes = new ArrayList<>();
        for (String size : args[2].split(",")) {
            sizes.add(Integer.valueOf(size));
        }
        Source source = parse(Files.readString(Path.of(args[0])));
        if (error != null) {
            refuse(sizes.get(0), "syntax");
            return;
        }
        Start start = new Start(source, args.length > 4 ? args[4] : null);
        if (start.call == null) {
            refuse(sizes.get(0), "no-entry");
            return;
        }
        String probes = Files.readString(Path.of(args[1]));
        String unwatched = source.edited();
        new Rewriter(source).scan(source.unit, null);
        // If the probes upset the compiler, the answer can still be judged.
        if (!compile(source.edited(), probes, start.launcher()) && !compile(unwatched, probes, start.launcher())) {
            Diagnostic<?> ours = error;
            boolean isSound = compile(parse(source.text).edited());
            boolean lacksLibrary = !isSound && error.getCode().contains("doesnt.exist");
            error = isSound ? ours : error;
            refuse(sizes.get(0), isSound || lacksLibrary ? "unavailable" : "syntax");
            return;
        }
        double seconds = Double.parseDouble(args[3]);
        for (int size : start.isFixed ? List.of(start.written) : sizes) {
            run(start, size, false, seconds);
        }
        // A last run as written shows whether a changed size is to blame for a fault.
        if (start.written != 0 && !start.isFixed) {
            run(start, start.written, true, seconds);
        }
    }

    private void run(Start start, int size, boolean isCheck, double seconds) throws Exception {
        boolean isChanged = start.written != 0 && start.written != size;
        OUT.printf(Locale.ROOT, "{\"start\":{\"size\":%d,\"how\":%s,\"is_changed\":%b,\"is_guess\":%b,"
                + "\"is_called\":%b,\"has_made_up_arguments\":%b,\"is_check\":%b,\"has_chance\":%b}}\n",
                size, quoted(start.how(size)), isChanged, start.isGuess && (isChanged || start.isFixed),
                start.isCalled, start.hasMadeUpArguments, isCheck, start.hasChance);
        OUT.flush();
        // Each run has a loader of its own, and so its own static fields.
        ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, classes.get(name).toByteArray(), 0, classes.get(name).size());
            }
        };
        loader.loadClass("QueensProbe")
                .getMethod("run", PrintStream.class, int.class, String.class, double.class, List.class)
                .invoke(null, OUT, size, start.typed(size), seconds, List.copyOf(classes.keySet()));
    }

    private void refuse(int size, String how) {
        String message = error == null ? "" : error.getMessage(Locale.ENGLISH).replaceAll("\\s+", " ");
        message = message.replaceFirst(
                "cannot find symbol symbol: (.*) location: class QueensLauncher",
                "the call's $1 is not known outside a class, so name that too, as in new Queens().solve(n)");
        OUT.printf(Locale.ROOT, "{\"start\":{\"size\":%d}}\n{\"end\":{\"how\":\"%s\",\"message\":%s,\"line\":%d}}\n",
                size, how, quoted(message), error == null ? 0 : Math.max(0, error.getLineNumber()));
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        text.chars().forEach(unit -> json.append(String.format("\\u%04x", unit)));
        return json + "\"";
    }

    private Source parse(String text) throws IOException {
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) COMPILER.getTask(null, files, said, OPTIONS, null, List.of(file(text, 0)));
        CompilationUnitTree unit = task.parse().iterator().next();
        error = firstError(said);
        return new Source(text, unit, Trees.instance(task).getSourcePositions());
    }

    private boolean compile(String... texts) {
        List<JavaFileObject> sources = new ArrayList<>();
        for (String text : texts) {
            sources.add(file(text, sources.size()));
        }
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        classes.clear();
        COMPILER.getTask(null, files, said, OPTIONS, null, sources).call();
        error = firstError(said);
        return error == null;
    }

    private static Diagnostic<?> firstError(DiagnosticCollector<JavaFileObject> said) {
        return said.getDiagnostics().stream().filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .findFirst().orElse(null);
    }

    /** The probes know the user's file, which comes first, by its name. */
    private static JavaFileObject file(String text, int place) {
        return new SimpleJavaFileObject(URI.create("text:/Source" + place + ".java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return text;
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
    }

    private JavaFileManager inMemory() {
        return new ForwardingJavaFileManager<JavaFileManager>(COMPILER.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("bytes:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
                    }
                };
            }
        };
    }

    /** The input closes only when `queens` itself has gone. */
    private static void endWithParent(InputStream parent) {
        new Thread(() -> {
            try {
                parent.read();
            } catch (IOException closed) {
                OUT.flush();
            }
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            Runtime.getRuntime().halt(1);
        }).start();
    }
}
