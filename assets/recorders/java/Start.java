import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** How to start a program on a board of a chosen size. It edits the source to suit. */
final class Start {
    private static final String SIZE = "QueensProbe.size";
    private static final String SIZE_NAME = "(?i)_*(n|nq|num|number|(board|grid|chess_?board|table)?_?"
            + "(size|dim|dimension|side|width|len|length)|(n|no|num|number|total)?_?(of)?_?queens?(_?(count|num))?)";
    private static final String SOLVER_NAME =
            "(?i)(?!print|test|show|display|(?-i:(get|is|has)Queen)).*(solve|queen|total).*";

    /** The expression that runs it, if one was found. */
    String call;
    /** The size that the program has as it is written, if that is changed or cannot be. */
    int written;
    boolean isFixed;
    /** Whether numbers are changed that may not mean the size. */
    boolean isGuess;
    /** Whether a call that the user did not name stands in for its own start, and whether its arguments are made up. */
    boolean isCalled;
    boolean hasMadeUpArguments;
    final boolean hasChance;

    private final Source source;
    private final String code;
    private String started = "";
    private String changed = "";

    Start(Source source, String wanted) {
        this.source = source;
        code = source.unit.toString();
        hasChance = mentions("[rR]andom|shuffle");
        for (MethodInvocationTree exit : Source.all(source.unit, MethodInvocationTree.class)) {
            if (exit.getMethodSelect().toString().equals("System.exit")) {
                source.replace(exit.getMethodSelect(), "QueensProbe.exit");
            }
        }
        List<LiteralTree> literals = sizeLiterals();
        String main = mainCall();
        boolean takesSize = mentions("arg[sv]\\[0]");
        boolean triesSeveral = literals.stream().map(LiteralTree::getValue).distinct().count() > 1;
        call = wanted != null || takesSize || mentions("System\\.in\\b") || main != null && !triesSeveral
                ? wanted : entryCall();
        if (call == null && main == null) {
            call = recursiveCall();
            hasMadeUpArguments = call != null;
        }
        isCalled = call != null && wanted == null;
        if (call != null) {
            startByCall(literals);
        } else if (main != null) {
            call = main + (takesSize ? "(new String[] {\"\" + n})" : "(new String[0])");
            if (takesSize || mentions("System\\.in\\b") && mentions("nextInt|parseInt|valueOf")) {
                started = takesSize ? "It was given the argument {n}." : "It was given {n} as its input.";
            } else {
                resize(literals);
            }
        }
    }

    String how(int size) {
        String how = (started + (written == size && !isFixed ? "" : changed)).replace("{n}", "" + size).trim();
        return how.isEmpty() ? "It was run as it is written." : how;
    }

    String typed(int size) {
        return (mentions("\\b(?i:t|tc|tests?|testCases)\\s*=[^;]*(nextInt|parseInt)") ? "1\n" : "") + size + "\n";
    }

    String launcher() {
        return "import java.util.*; class QueensLauncher { static Object launch(int n) throws Throwable {"
                + " int N = n; return QueensProbe.valueOf(() -> " + call + "); } }";
    }

    private boolean mentions(String pattern) {
        return Pattern.compile(pattern).matcher(code).find();
    }

    private void startByCall(List<LiteralTree> literals) {
        Matcher hidden = Pattern.compile("\\bprivate(?=\\s+\\w)").matcher(source.text);
        while (hidden.find()) {
            source.erase(hidden.start(), hidden.end());
        }
        Matcher passed = Pattern.compile("\\b([2-9]|[1-5]\\d|6[0-4])\\b").matcher(call);
        started = "It was started by " + call + ".";
        if (Pattern.compile("\\b[nN]\\b").matcher(call).find()) {
            started = "It was started by " + call + ", with n = {n}.";
            literals.forEach(literal -> source.replace(literal, SIZE));
        } else if (passed.find()) {
            written = Integer.parseInt(passed.group());
            isFixed = true;
        } else {
            resize(literals);
        }
    }

    private String mainCall() {
        for (ClassTree owner : Source.all(source.unit, ClassTree.class)) {
            for (MethodTree method : methods(owner)) {
                if (method.getName().contentEquals("main") && isStatic(method) && method.getParameters().size() == 1) {
                    return owner.getSimpleName() + ".main";
                }
            }
        }
        return null;
    }

    /** A call of the first method that looks like the way in, public ones first. */
    private String entryCall() {
        List<String> found = new ArrayList<>();
        for (ClassTree owner : Source.all(source.unit, ClassTree.class)) {
            String name = owner.getSimpleName().toString();
            for (MethodTree method : methods(owner)) {
                boolean takesSize = takesOnlySize(method, name);
                if (method.getName().toString().matches(SOLVER_NAME)
                        && (takesSize || isMadeBySize(owner) && method.getParameters().isEmpty())) {
                    String target = target(owner, method);
                    boolean isFirst = found.isEmpty() || method.getModifiers().getFlags().contains(Modifier.PUBLIC)
                            && !found.get(0).contains("solve");
                    found.add(isFirst ? 0 : found.size(), target + "." + method.getName() + (takesSize ? "(n)" : "()"));
                }
            }
        }
        return found.isEmpty() ? null : found.get(0);
    }

    /** For a class with no way in: its recursion, from line 0 of an empty board. */
    private String recursiveCall() {
        for (ClassTree owner : Source.all(source.unit, ClassTree.class)) {
            for (MethodTree method : methods(owner)) {
                boolean callsItself = Source.all(method, MethodInvocationTree.class).stream()
                        .anyMatch(inner -> method.getName().contentEquals(Source.calledName(inner)));
                List<String> arguments = new ArrayList<>();
                method.getParameters().forEach(parameter -> arguments.add(firstArgument(parameter)));
                if (callsItself && !arguments.contains(null)) {
                    return target(owner, method) + "." + method.getName() + "(" + String.join(", ", arguments) + ")";
                }
            }
        }
        return null;
    }

    private static String firstArgument(VariableTree parameter) {
        String type = parameter.getType().toString();
        if (type.equals("int")) {
            String name = parameter.getName().toString();
            return name.matches(SIZE_NAME + "|.*(size|dimension).*") ? "n" : "0";
        }
        return type.matches("(int|boolean)(\\[])+") ? "new " + type.replace("[]", "[n]") : null;
    }

    private static boolean isMadeBySize(ClassTree owner) {
        return methods(owner).stream()
                .anyMatch(own -> own.getReturnType() == null && takesOnlySize(own, owner.getSimpleName().toString()));
    }

    /** What stands before the dot in a call of the method. */
    private static String target(ClassTree owner, MethodTree method) {
        String name = owner.getSimpleName().toString();
        return isStatic(method) ? name : "new " + name + (isMadeBySize(owner) ? "(n)" : "()");
    }

    private static boolean takesOnlySize(MethodTree method, String owner) {
        List<? extends VariableTree> parameters = method.getParameters();
        return parameters.size() == 1 && parameters.get(0).getType().toString().equals("int")
                && (parameters.get(0).getName().toString().matches(SIZE_NAME)
                || owner.equals("Solution") && method.getName().toString().contains("Queen"));
    }

    private static boolean isStatic(MethodTree method) {
        return method.getModifiers().getFlags().contains(Modifier.STATIC);
    }

    private static List<MethodTree> methods(ClassTree owner) {
        List<MethodTree> methods = Source.all(owner, MethodTree.class);
        methods.retainAll(owner.getMembers());
        return methods;
    }

    private static int number(Tree tree) {
        Object value = tree instanceof LiteralTree ? ((LiteralTree) tree).getValue() : null;
        return value instanceof Integer && (int) value >= 2 && (int) value <= 64 ? (int) value : 0;
    }

    /** The numbers that are named as sizes, or passed as sizes. */
    private List<LiteralTree> sizeLiterals() {
        Map<String, List<? extends VariableTree>> parameters = new HashMap<>();
        for (ClassTree owner : Source.all(source.unit, ClassTree.class)) {
            for (MethodTree method : methods(owner)) {
                CharSequence name = method.getReturnType() == null ? owner.getSimpleName() : method.getName();
                parameters.put(name + "/" + method.getParameters().size(), method.getParameters());
            }
        }
        List<LiteralTree> literals = new ArrayList<>();
        for (Tree tree : Source.all(source.unit, Tree.class)) {
            if (tree instanceof VariableTree) {
                addIfSize(literals, ((VariableTree) tree).getName(), ((VariableTree) tree).getInitializer());
            } else if (tree instanceof AssignmentTree) {
                String name = ((AssignmentTree) tree).getVariable().toString().replace("this.", "");
                addIfSize(literals, name, ((AssignmentTree) tree).getExpression());
            } else if (tree instanceof MethodInvocationTree || tree instanceof NewClassTree) {
                boolean isNew = tree instanceof NewClassTree;
                List<? extends ExpressionTree> passed =
                        isNew ? ((NewClassTree) tree).getArguments() : ((MethodInvocationTree) tree).getArguments();
                String callee = isNew ? ((NewClassTree) tree).getIdentifier().toString()
                        : Source.calledName((MethodInvocationTree) tree);
                List<? extends VariableTree> named = parameters.getOrDefault(callee + "/" + passed.size(), List.of());
                for (int at = 0; at < named.size(); at++) {
                    boolean isSole = named.size() == 1 && callee.matches(SOLVER_NAME);
                    addIfSize(literals, isSole ? "n" : named.get(at).getName(), passed.get(at));
                }
            }
        }
        return literals;
    }

    private static void addIfSize(List<LiteralTree> literals, CharSequence name, Tree value) {
        if (number(value) > 0 && name.toString().matches(SIZE_NAME)) {
            literals.add((LiteralTree) value);
        }
    }

    private static int uniformLength(Tree tree) {
        List<? extends Tree> items = tree instanceof NewArrayTree ? ((NewArrayTree) tree).getInitializers() : null;
        return items != null && items.stream().map(Tree::toString).distinct().count() == 1 ? items.size() : 0;
    }

    /** Changes the size wherever it seems to be written. */
    private void resize(List<LiteralTree> sure) {
        List<Integer> likely = new ArrayList<>();
        for (Tree tree : Source.all(source.unit, Tree.class)) {
            likely.add(Math.max(number(tree), uniformLength(tree)));
        }
        likely.removeIf(side -> side < 4 || side > 16);
        isGuess = sure.isEmpty();
        if (sure.isEmpty() && likely.isEmpty()) {
            written = 8;
            isFixed = true;
            changed = " No size was found in it to change.";
            return;
        }
        written = isGuess ? Collections.max(likely, Comparator.comparing(side -> Collections.frequency(likely, side)))
                : number(sure.get(0));
        changed = isGuess ? " Each " + written + " in it was changed to {n}."
                : " The size on line " + source.line(sure.get(0)) + " was changed from " + written + " to {n}.";
        Map<Integer, String> changes = new HashMap<>(written < 6 ? Map.of() : Map.of(
                written - 1, "n - 1", written + 1, "n + 1", 2 * written - 2, "2 * n - 2",
                2 * written - 1, "2 * n - 1", 2 * written, "2 * n", written * written, "n * n"));
        changes.put(written, "n");
        for (LiteralTree literal : Source.all(source.unit, LiteralTree.class)) {
            if (changes.containsKey(number(literal))) {
                source.replace(literal, "(" + changes.get(number(literal)).replace("n", SIZE) + ")");
                isGuess |= !sure.contains(literal);
            }
        }
        for (VariableTree variable : Source.all(source.unit, VariableTree.class)) {
            Tree value = variable.getInitializer();
            boolean isWrittenOut = value instanceof NewArrayTree && ((NewArrayTree) value).getInitializers() != null;
            isGuess |= isWrittenOut && uniformLength(value) != written;
            if (uniformLength(value) == written) {
                boolean isBare = source.text.charAt(source.start(value)) == '{';
                String creation = isBare ? "new " + variable.getType() : "";
                source.insert(source.start(value), "QueensProbe.resized(" + creation);
                source.insert(source.end(value), ")");
            }
        }
    }
}
