import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Compiles several programs in one process. Each argument is a file that has javac's arguments, one on each line. */
public final class QueensCompiler {
    public static void main(String[] args) throws Exception {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        for (String file : args) {
            String[] arguments = Files.readAllLines(Paths.get(file), StandardCharsets.UTF_8).toArray(new String[0]);
            if (compiler.run(null, null, null, arguments) != 0) {
                System.exit(1);
            }
        }
    }
}
