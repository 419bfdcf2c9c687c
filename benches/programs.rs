//! Times the verdict on a program, its suspect lines, and the opening of a log of over a million steps, as whole processes; and seeks in it.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use queens::internal::LogBench;

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");
const CLASS: usize = 300;
const STEPS: u64 = 1_000_000;

/// The time of a run, and on Linux its peak resident memory in megabytes.
fn time(arguments: &[&str], file: &Path) -> (Duration, u64) {
    let start = Instant::now();
    let mut most_kilobytes = 0;
    let mut child = Command::new(QUEENS)
        .args(arguments)
        .arg(file)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse().ok());
        most_kilobytes = most_kilobytes.max(peak.unwrap_or(0_u64));
        thread::sleep(Duration::from_millis(2));
    }
    assert!(child.wait().unwrap().success(), "{file:?} is not right");
    (start.elapsed(), most_kilobytes * 1024 / 1_000_000)
}

/// Judges a class of Python hand-ins, on an idle machine and on a busy one.
fn time_class(corpus: &Path, folder: &Path) {
    let files = fs::read_dir(corpus).unwrap().map(|entry| entry.unwrap().path());
    let programs: Vec<_> = files.filter(|file| file.extension().unwrap() == "py").collect();
    let hand_in = |(number, program)| {
        let copy = folder.join(format!("{number:03}.py"));
        fs::copy(program, &copy).unwrap();
        copy
    };
    let class: Vec<_> = programs.iter().cycle().take(CLASS).enumerate().map(hand_in).collect();
    let judge = || {
        let start = Instant::now();
        let output =
            Command::new(QUEENS).args(["check", "--run", "--format", "json"]).args(&class).output().unwrap();
        let rows: Vec<serde_json::Value> = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(rows.len(), CLASS);
        (start.elapsed(), rows.iter().map(|row| row["verdict"].to_string()).collect::<Vec<_>>())
    };
    let (idle_time, idle_verdicts) = judge();
    let is_busy = AtomicBool::new(true);
    let (busy_time, busy_verdicts) = thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while is_busy.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let judged = judge();
        is_busy.store(false, Ordering::Relaxed);
        judged
    });
    let changed = idle_verdicts.iter().zip(&busy_verdicts).filter(|(idle, busy)| idle != busy).count();
    println!(
        "{CLASS} Python hand-ins: {idle_time:.1?}; with every core busy {busy_time:.1?}, and {changed} verdicts changed"
    );
}

/// For each fault in `faults.tsv`, the time until the report's verdict and until its suspect lines.
fn time_suspects(corpus: &Path, folder: &Path) {
    let table = fs::read_to_string(corpus.with_file_name("faults.tsv")).unwrap();
    let faults: Vec<Vec<&str>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    for ending in [".py", ".js", ".c", ".cpp", ".java"] {
        let time_fault = |fault: &Vec<&str>| {
            let program = folder.join(fault[0]);
            fs::write(
                &program,
                fs::read_to_string(corpus.join(fault[0])).unwrap().replacen(fault[1], fault[2], 1),
            )
            .unwrap();
            let start = Instant::now();
            let mut command = Command::new(QUEENS);
            command.args(["check", "--run", "--language", "en"]).arg(&program).stdout(Stdio::piped());
            let mut child = command.spawn().unwrap();
            let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
            assert!(lines.next().unwrap().starts_with("Wrong."));
            let verdict_time = start.elapsed();
            assert!(lines.last().unwrap().contains("Look at line"));
            child.wait().unwrap();
            fs::remove_file(program).unwrap();
            (verdict_time, start.elapsed())
        };
        let (mut verdict_times, mut suspect_times): (Vec<Duration>, Vec<Duration>) =
            faults.iter().filter(|fault| fault[0].ends_with(ending)).map(time_fault).unzip();
        verdict_times.sort();
        suspect_times.sort();
        let [median, worst] = [verdict_times.len() / 2, verdict_times.len() - 1];
        println!(
            "{} faulty {ending} programs: verdict median {:.2?}, worst {:.2?}; suspects median {:.2?}, worst {:.2?}",
            worst + 1,
            verdict_times[median],
            verdict_times[worst],
            suspect_times[median],
            suspect_times[worst]
        );
    }
}

fn main() {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/correct");
    for ending in ["py", "java", "c", "cpp", "js"] {
        let files = fs::read_dir(&corpus).unwrap().map(|entry| entry.unwrap().path());
        let mut times: Vec<Duration> = files
            .filter(|file| file.extension().unwrap() == ending)
            .map(|file| time(&["check", "--run"], &file).0)
            .collect();
        times.sort();
        println!(
            "{} .{ending} programs: median {:.2?}, worst {:.2?}",
            times.len(),
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }

    let folder = tempfile::tempdir().unwrap();
    time_suspects(&corpus, folder.path());
    time_class(&corpus, folder.path());
    let log = folder.path().join("log");
    let steps = STEPS.to_string();
    let trace = ["trace", "-n", "12", "--strategy", "mark", "--format", "jsonl", "--limit", &steps];
    assert!(Command::new(QUEENS).args(trace).stdout(File::create(&log).unwrap()).status().unwrap().success());
    let mut runs = [(); 5].map(|()| time(&["show", "--step", &steps, "--of"], &log));
    runs.sort();
    println!("a log of {STEPS} steps opens in {:.2?}, with {} MB resident", runs[2].0, runs[2].1);

    let mut bench = LogBench::open(&fs::read(&log).unwrap());
    let seek = |step| {
        let start = Instant::now();
        assert_eq!(bench.seek(step), step);
        start.elapsed()
    };
    let mut times: Vec<Duration> = (1..=1000).map(|at| at * 618_033 % STEPS).map(seek).collect();
    times.sort();
    println!("a seek in it: median {:.2?}, worst {:.2?}", times[500], times[999]);
}
