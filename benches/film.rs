//! Times films as whole processes, and reads their peak memory on Linux. A video needs `ffmpeg`.

use std::{
    fs,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

fn main() {
    let folder = tempfile::tempdir().unwrap();
    for (name, flags) in [
        ("show.mp4", ""),
        ("show.mp4", "--seconds 160"),
        ("show.webm", ""),
        ("show.gif", "--frame 960x540"),
        ("race.mp4", "--compare mrv --finish end"),
    ] {
        let file = folder.path().join(name);
        let start = Instant::now();
        let mut child = Command::new(env!("CARGO_BIN_EXE_queens"))
            .args(["export", "--view", "show", "-o"])
            .arg(&file)
            .args(flags.split_whitespace())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut peak_kilobytes = 0_u64;
        while child.try_wait().unwrap().is_none() {
            let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
            let kilobytes = status
                .lines()
                .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse().ok());
            peak_kilobytes = peak_kilobytes.max(kilobytes.unwrap_or(0));
            sleep(Duration::from_millis(50));
        }
        assert!(child.wait().unwrap().success());
        let megabytes = fs::metadata(&file).unwrap().len() as f64 / 1e6;
        println!(
            "{name} {flags}: {:.1?}, {megabytes:.1} MB, {} MB resident",
            start.elapsed(),
            peak_kilobytes / 1000
        );
    }
}
