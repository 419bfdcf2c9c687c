### How a program was started, how it ended, and the verdict on it. “It” is the program.
###
### `$cause` is an error in the toolchain's own words, or one of the `crash-` messages.

## judge/advice

log-line-in-any-language = a line that prints “place ROW COLUMN”
language-not-python = It is in { $language }, not Python. Give its file a name that ends in .{ $extension }.
language-unsupported = It is in { $language }.
language-unsupported-advice = For a verdict, say how to run it with `queens check --run --command`. To see its steps, pipe its output into `queens watch -`, and add this where it places a queen: { $code }
language-unrecognised-at-line = It does not look like Python, which cannot read its line { UNGROUPED($line) }.
language-unrecognised = It does not look like Python.
language-watch-by-output = A program in another language can be watched by its output, once it has a line that prints “place ROW COLUMN” where it places a queen.
language-unrecognised-advice = `queens check --run --command` gives it a verdict.

## judge/exit

limit-reached-on-size =
    { $limit ->
        [cpu] It ran out of time on { $size }.
        [clock] It was still waiting when its time ran out on { $size }.
        [memory] It ran out of memory on { $size }.
        [output] It printed too much to be judged on { $size }.
        [files] It wrote more to its folder than it may on { $size }.
       *[processes] It started more processes than it may on { $size }.
    }
limit-reached =
    { $limit ->
        [cpu] It ran out of time.
        [clock] It was still waiting when its time ran out.
        [memory] It ran out of memory.
        [output] It printed too much to be judged.
        [files] It wrote more to its folder than it may.
       *[processes] It started more processes than it may.
    }

## judge/page

page-does-not-run-language = A page runs only Python and JavaScript. For { $language } use `queens watch` on a desktop, or bring its output, after adding this where it places a queen: { $code }

## judge/verdict/claim

notebook-cells-disagree = One cell's output is right, and another's is not.

## judge/verdict/judged_run

program-wants-input = { line-or-program } wants more input than the size.
program-wants-input-advice = Name the call that starts its search, with --call.
program-rejected = { line-or-program } has an error, so nothing ran: { $cause }.
program-full-width = “{ $typed }” is a full-width character: type “{ $wanted }” instead.
program-crashed = { line-or-program } raised { $cause }.
program-recurses = { line-or-program } is in a recursion that never ends. Each call has to come nearer to a case that returns.
# `$toolchain` is as in “Python 3.11.7”.
program-run-with = It was run with { $toolchain }.
program-stopped = It was stopped before it had a verdict.
program-answers-only-tiny-size = An answer could be read only for { $size }.
program-silent = It gave no answer.
program-silent-advice = If it keeps one, name a call that returns it, with --call.
program-solves-other-size = It seems to solve { $solved } when its size is { $side }.
program-random-unsolved-on-size = It was not seen to end on a solution of { $size }. It uses random numbers, so that proves nothing.
program-random-unsolved = It was not seen to end on a solution. It uses random numbers, so that proves nothing.
program-unread-advice = A call that returns its answer, named with --call, would settle it.

## judge/verdict/sizes

program-makes-no-search = But no search for that could be seen: the number is written in its source.
# `$sides` is a list such as “4, 5 and 6”.
program-right-on-smaller = It is right at N = { $sides } too.
note-size-not-changeable = It was judged only as it is written, since changing its size did not work.
program-prints-no-solution = It prints no solution on { $size }, which has some.

## judge/verdict/task

program-output-may-be-meant = That may be what it means to print.
program-output-may-be-meant-advice = --all or --one would settle it.

## judge/ending/need

needs-library = It needs a library: { $cause }.
needs-library-or-file = It needs a library, or a file that it did not come with: { $cause }.
needs-other-library-version = It needs another version of a library: { $cause }.
needs-browser-or-library = It needs a browser or a library: { $cause }.
needs-header = It needs a header: { $cause }.
needs-judge-declarations = It needs what its online judge declares: { $cause }.
needs-other-compiler = It needs another compiler or library: { $cause }.
needs-file-or-access = It needs a file that it did not come with, or access outside its own folder: { $cause }.
needs-rights = It needs rights that it does not have here: { $cause }.
needs-later-java = It needs a later Java: { $cause }.
needs-later-node = It needs a later Node: { $cause }.
needs-java-version = It needs Java { $version } or later, by line { UNGROUPED($line) }.
needs-static-main = It needs Java 25 or later, or else a public static void main(String[] args).
needs-python-2 = It needs Python 2.
needs-python-version = It needs Python 3.{ $minor } or later, by line { UNGROUPED($line) }.
needs-ipython = It needs IPython.
needs-window = It needs a window.
needs-window-by-error = It needs a window: { $cause }.

## judge/ending/page_failure

page-script-not-in-build = It could not be run: this site was built without { $language }. It still takes logs.
page-script-not-fetched = It could not be run: { $language } could not be fetched. Is the network up?
page-script-not-on-site = It could not be run: { $language } is missing from this site. If the site has changed, a reload will mend that.
page-script-not-started = It could not be run: { $language } did not start. The site's security policy may forbid it.
page-script-error = It could not be run: { $cause }.

## judge/ending/program_error

crash-segmentation-fault = a segmentation fault
crash-arithmetic = an arithmetic error, such as a division by zero
crash-illegal-instruction = an illegal instruction, such as the end of a function that should return a value
crash-abort = an abort
crash-fatal = a fatal error
crash-signal = signal { $signal }
crash-unstated = an error with no message

## judge/ending/start_failure

start-not-utf8 = Line { UNGROUPED($line) } could not be read, since the file is not UTF-8.
start-call-does-not-compile = The call that should start it does not compile: { $cause }.
start-java-call-does-not-compile = The call that should start it does not compile: { $cause }. It has to name its class, as in new Queens().solve(n).
start-call-failed = The call that should start it failed: { $cause }.
start-java-refused = Java did not start it: { $cause }.
start-ended-by-signal = It was ended by signal { $signal }.

## judge/start/launch

launch-doubt-call-advice = Name the call that starts its search with --call.
launch-doubt-size = That may come from the change of its size.
launch-doubt-size-advice = -n with its own size judges it as written.
launch-doubt-input = That may be because it asks for more than the size.
launch-doubt-call = That may be because of how it was started.
launch-doubt-files = That may be because it uses a file in place of its input or output.
launch-doubt-files-advice = Say how to run it with --command.

## judge/start

start-no-call = Nothing in it starts a search.
start-no-call-advice = Name the call that does, such as solve(n), with --call.
start-reads-no-input = It cannot be given the puzzle, since it reads no input.
start-fixed-size = It cannot be given the size { $side }: it asks for none, and no one size is written in it.

## judge/start/start_note

note-started-by-call = It was started by { $call }.
note-size-as-input = It was given the size as its input.
note-size-as-only-case = It was given one case as its input, with the size.
note-size-as-argument = It was given the size as its argument.
note-input-file = The size was written to { $name }.
note-output-file = Where it printed nothing, { $name } was its output.
note-size-edited-on-line = For other sizes, the { $side } on line { UNGROUPED($line) } was changed in a copy.
note-size-edited-everywhere = For other sizes, each { $side } in it was changed in a copy.
note-no-size-found = It was run only as it is written, since no one size was found in it.
note-command-given-size = The command was given the size as its input.
note-command-ignores-size = The command prints the same whatever size it is given, so it was judged on its own.

## judge/record/examples

example-first-solution = First solution only
example-three-sets = All solutions, with three sets
example-permutations = Try every permutation
example-find-the-bug = Find the bug { $number }
