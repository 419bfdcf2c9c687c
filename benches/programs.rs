//! Times the verdict on a program, and the opening of a log of over a million steps, as whole processes; and seeks in it.

use std::{
    fs::{self, File},
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use queens::internal::LogBench;

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");
const STEPS: u64 = 1_000_000;

/// The time that a run takes, and on Linux the most megabytes that were seen to be resident.
fn time(arguments: &[&str], file: &Path) -> (Duration, u64) {
    let (start, mut most_kilobytes) = (Instant::now(), 0);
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
        std::thread::sleep(Duration::from_millis(2));
    }
    assert!(child.wait().unwrap().success(), "{file:?} is not right");
    (start.elapsed(), most_kilobytes * 1024 / 1_000_000)
}

fn main() {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/correct");
    for ending in ["py", "java"] {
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
    let (log, steps) = (folder.path().join("log"), STEPS.to_string());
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
