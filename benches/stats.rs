//! Times `queens stats` on 10,000 hill climbs, as a whole process.

use std::{process::Command, time::Instant};

fn main() {
    for flags in ["", "--sideways 100"] {
        let mut times = [(); 7].map(|()| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
            command
                .args(["stats", "--strategy", "hill-climb", "--runs", "10000"])
                .args(flags.split_whitespace());
            let start = Instant::now();
            assert!(command.output().unwrap().status.success());
            start.elapsed()
        });
        times.sort();
        println!("10,000 runs of hill-climb {flags}: median {:.1?}", times[3]);
    }
}
