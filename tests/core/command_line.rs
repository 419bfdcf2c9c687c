//! The subcommands' output, errors and exit status.

use std::io::{BufRead, BufReader, Read};

use crate::program::{command, run, run_with_input};

#[test]
fn subcommands_print_their_documented_output() {
    for (arguments, expected) in [
        ("solve", include_str!("../reference/routes-8.txt")),
        ("solve -n 4 --format list", "1 3 0 2\n2 0 3 1\n"),
        ("solve -n 4 --format fen --limit 1", "1Q2/3Q/Q3/2Q1\n"),
        (
            "solve -n 4 --format grid --block a1",
            ". Q . .\n. . . Q\nQ . . .\n# . Q .\n\n. . Q .\nQ . . .\n. . . Q\n# Q . .\n",
        ),
        ("solve -n 4 --format csv --unique", "route,x0,y0,x1,y1,x2,y2,x3,y3\n1,1,0,3,1,0,2,2,3\n"),
        ("solve -n 1 --format json", "[\n{\"route\":1,\"size\":1,\"queens\":[[0,0]]}\n]\n"),
        ("solve -n 3 --format json", "[]\n"),
        ("solve -n 4 --scan columns --limit 1", "route1:(0, 1)(1, 3)(2, 0)(3, 2)\n"),
        ("solve -n 4 --base 1", "route1:(2, 1)(4, 2)(1, 3)(3, 4)\nroute2:(3, 1)(1, 2)(4, 3)(2, 4)\n"),
        ("solve -n 4 --base 1 --format list", "2 4 1 3\n3 1 4 2\n"),
        ("solve -n 4 --base 1 --format csv --unique", "route,x0,y0,x1,y1,x2,y2,x3,y3\n1,2,1,4,2,1,3,3,4\n"),
        ("solve -n 1 --base 1 --format json", "[\n{\"route\":1,\"size\":1,\"queens\":[[1,1]]}\n]\n"),
        ("solve -n 4 --base 1 --position (3,1) --format list", "3 1 4 2\n"),
        ("solve -n 4 --base 1 --position (3,1) --format fen", "2Q1/Q3/3Q/1Q2\n"),
        ("solve --link ?size=4&base=1&position=(3,1) --format list", "2 0 3 1\n"),
        ("solve -n 64 --limit 0", ""),
        ("count", "92\n"),
        ("count -n 10 --unique --threads 2", "92\n"),
        ("count --link ?size=99&position=b4,d5 -n 8", "2\n"),
        ("trace -n 6 --strategy mrv --format jsonl", include_str!("../reference/trace-6-mrv.jsonl")),
        (
            "trace -n 4 --from 6 --limit 1 --notation row-column-0",
            "(2, 1) is attacked along a diagonal by the queen on (1, 2).\n",
        ),
        ("trace --from 982 --limit 1", "Every row has its queen: this is solution 1.\n"),
        ("show -n 4 --step 1 --block d1", "+ * * *\n* * - -\n* - * -\n* - - #\n"),
    ] {
        let run = run(arguments);
        assert_eq!((run.status, run.out.as_str()), (0, expected), "{arguments}: {}", run.errors);
    }
    assert_eq!(run("solve").errors, "92 solutions\n");
    assert_eq!(run("solve --limit 100").errors, "92 solutions\n");
    assert_eq!(run("solve --limit 0").errors, "Stopped at the limit of 0 solutions\n");
}

#[test]
fn a_shown_board_reads_back_from_standard_input() {
    let shown = run("show --step 982 --block h1").out;
    assert_eq!(run_with_input("show --position-file -", &shown).out, shown);
}

#[test]
fn routes_counted_from_one_are_right_and_open_as_the_same_board() {
    for format in ["route", "list", "csv", "json"] {
        for size in [4, 6, 10] {
            let routes = run(&format!("solve -n {size} --base 1 --format {format}")).out;
            let report = run_with_input("check -", &routes);
            assert!(report.status == 0 && report.out.starts_with("Right"), "{size} {format}: {}", report.out);

            let [from_zero, from_one] = [0, 1].map(|base| {
                let route = run(&format!("solve -n {size} --base {base} --format {format} --limit 1")).out;
                run_with_input("show --position-file -", &route).out
            });
            assert_eq!(from_one.matches('+').count(), size, "{size} {format}");
            assert_eq!(from_one, from_zero, "{size} {format}");
        }
    }
}

#[test]
fn bad_input_gets_status_2_and_its_cause() {
    for (arguments, cause) in [
        ("solve -n 0", "from 1 to 64"),
        ("count -n -3", "from 1 to 64"),
        ("solve --strategy magic", "forward-check"),
        ("solve --bogus", "--bogus"),
        ("show --step 17869", "this search has 17,868 steps"),
        ("trace --from 17869", "this search has 17,868 steps"),
        ("--step 17869", "this search has 17,868 steps"),
        ("--speed 0", "--speed"),
        ("--exit-when-done --link ?loop", "never end by themselves"),
        ("show --position a1 --block a1", "cannot be blocked"),
        ("show --position 2413 -n 8", "the position is 4 × 4"),
        ("show --position-file missing.txt", "cannot read missing.txt"),
        ("show --link step=x", "--link: step"),
        ("count --strategy min-conflicts", "one solution at most"),
        ("solve --unique --strategy min-conflicts", "--unique needs another --strategy"),
        ("solve --base 1 --format grid", "--base needs a --position"),
        ("export -o board.svg --arrays --strategy mark", "--arrays needs another --strategy: backtrack"),
        ("export -o board.bmp", "png, svg, pdf, gif"),
        ("export -o tree.png --view tree --full-size", "use SVG"),
        ("export -o tree.svg --view tree -n 30", "at most 20,000 nodes"),
    ] {
        let run = run(arguments);
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{arguments}");
        assert!(run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}

#[test]
fn giving_up_is_status_1_and_proves_nothing() {
    let run = run("solve -n 3 --strategy min-conflicts");
    assert!(run.status == 1 && run.errors.contains("proves nothing"), "{}", run.errors);
}

#[test]
fn a_closed_pipe_is_no_failure() {
    for arguments in ["solve -n 16", "trace -n 30"] {
        let mut child = command(arguments).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn work_of_over_a_day_says_so_first() {
    for arguments in ["count -n 27", "solve -n 27", "show -n 40 --step 18000000000000000000"] {
        let mut child = command(arguments).spawn().unwrap();
        let mut start = [0; 34];
        child.stderr.as_mut().unwrap().read_exact(&mut start).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(String::from_utf8_lossy(&start).contains("would take over a day"));
    }
}

#[test]
fn a_slow_solution_gets_a_warning_that_names_mrv() {
    let mut child = command("solve -n 64 --limit 1").spawn().unwrap();
    let mut warning = String::new();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut warning).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(warning.contains("over a day") && warning.contains("--strategy mrv"), "{warning}");
    assert_eq!(run("solve -n 64 --limit 1 --strategy mrv").errors, "Stopped at the limit of 1 solution\n");
}

/// Elsewhere there is always a display, and the window would open.
#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_bare_command_prints_the_routes() {
    let bare = run("");
    assert_eq!((bare.status, bare.out.as_str()), (0, include_str!("../reference/routes-8.txt")));
    assert!(bare.errors.starts_with("No window"));
    let with_options = run("--play");
    assert!(with_options.status == 1 && with_options.errors.contains("cannot open a window"));
}
