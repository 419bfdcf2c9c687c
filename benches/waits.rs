//! The long waits of the command line, as whole processes on one thread, and each counting kernel by itself.
//! `QUEENS_BEFORE` names another build, which is timed turn and turn about with this one.

use std::{
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use queens::{
    puzzle::{Puzzle, Size},
    search::{
        Setup,
        count::{Count, Kernel},
    },
};

const PATIENCE: Duration = Duration::from_secs(40);

/// The time and the output, unless it takes too long.
fn run(program: &str, arguments: &str, patience: Duration) -> Option<(Duration, Vec<u8>)> {
    let (start, mut command) = (Instant::now(), Command::new(program));
    let mut child = command
        .args(arguments.split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("it runs");
    while child.try_wait().expect("it can be waited for").is_none() && start.elapsed() < patience {
        sleep(Duration::from_micros(500));
    }
    let time = start.elapsed();
    _ = child.kill();
    let output = child.wait_with_output().expect("it has ended");
    output.status.success().then_some((time, output.stdout))
}

fn compare(name: &str, arguments: &str, runs: usize, patience: Duration) {
    let programs: Vec<String> =
        [env!("CARGO_BIN_EXE_queens").into()].into_iter().chain(std::env::var("QUEENS_BEFORE")).collect();
    let rounds: Vec<Vec<_>> = (0..runs)
        .map(|_| programs.iter().map(|program| run(program, arguments, patience)).collect())
        .collect();
    let counts: Vec<_> = rounds
        .iter()
        .flatten()
        .flatten()
        .filter(|_| arguments.starts_with("count"))
        .map(|(_, output)| output)
        .collect();
    assert!(counts.is_sorted_by(|a, b| a == b), "the counts differ");
    print!("{name:<44}");
    for program in 0..programs.len() {
        let mut times: Vec<_> =
            rounds.iter().map(|round| round[program].as_ref().map_or(Duration::MAX, |run| run.0)).collect();
        times.sort();
        let median = times[runs / 2];
        print!(
            "{:>14}",
            if median < patience { format!("{median:.3?}") } else { format!("over {patience:?}") }
        );
    }
    println!();
}

fn main() {
    println!("{:<44}{:>14}{:>14}", "", "this build", "the other");
    for (flags, runs) in
        [("-n 15", 9), ("-n 15 --block a1", 9), ("-n 15 --block a1 --unique", 3), ("-n 17", 5), ("-n 18", 3)]
    {
        compare(&format!("count {flags}"), &format!("count --threads 1 {flags}"), runs, PATIENCE);
    }
    let column: Vec<String> = (0..32).map(|y| format!("(7,{y})")).collect();
    compare(
        "count -n 32, a column blocked",
        &format!("count -n 32 --block {}", column.concat()),
        1,
        Duration::from_secs(2),
    );
    for (strategy, steps) in [("forward-check", 1_910_301_722_u64), ("mrv", 996_572_222)] {
        for (place, step) in [("middle", steps / 2), ("end", steps - 1)] {
            let arguments = format!("show -n 16 --strategy {strategy} --step {step}");
            compare(&format!("16 × 16, {strategy}, to the {place}"), &arguments, 1, PATIENCE);
        }
    }
    let setup = Setup::new(Puzzle::empty(Size::new(17).expect("it is a size")));
    for kernel in Kernel::all() {
        let (count, start) = (Count::solutions(&setup).with_kernel(kernel), Instant::now());
        assert_eq!((0..count.parts()).map(|part| count.part(part)).sum::<u128>(), 95_815_104);
        println!("{:<44}{:>14.3?}", format!("17 × 17 by {kernel:?}"), start.elapsed());
    }
}
