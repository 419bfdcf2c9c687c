//! The app's own share of a frame: its systems, the overlay and egui's tessellation, without the renderer.

use std::time::{Duration, Instant};

use queens::internal::FrameBench;

const FRAMES: u32 = 2000;
const FRAME: Duration = Duration::from_micros(16_667);

fn open(link: &str) -> FrameBench {
    let mut bench = FrameBench::open(&format!("{link}&panels=all"), FRAME);
    // The first frames lay the tiles and draw the glyphs.
    (0..30).for_each(|_| bench.run_frame());
    bench
}

fn time_frame(bench: &mut FrameBench) -> Duration {
    let start = Instant::now();
    bench.run_frame();
    start.elapsed()
}

fn main() {
    for link in [
        "size=8&speed=4",
        "size=8&speed=400",
        "size=64&speed=4&step=1000000",
        "size=64&speed=400&step=1000000",
        "size=64&speed=400&strategy=mrv",
        "size=16&speed=max",
        "size=64&speed=max",
    ] {
        let mut bench = open(&format!("{link}&play"));
        let before = bench.step();
        let mut times: Vec<Duration> = (0..FRAMES).map(|_| time_frame(&mut bench)).collect();
        times.sort();
        let [median, p99, worst] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        print!("{link:<34} median {median:.2?}, 99th percentile {p99:.2?}, worst {worst:.2?}");
        if link.ends_with("max") {
            let rate = (bench.step() - before) as f64 / (FrameBench::WORK_BUDGET * FRAMES).as_secs_f64();
            print!("; {:.0} million steps per second of budget", rate / 1e6);
        }
        println!();
    }

    let (start, mut bench, mut worst) = (Instant::now(), open("size=16"), Duration::ZERO);
    while bench.is_indexing() {
        let time = time_frame(&mut bench);
        worst = worst.max(time);
        std::thread::sleep(FRAME.saturating_sub(time));
    }
    println!(
        "the index of 16 × 16 is ready after {:.2?}; worst frame meanwhile {worst:.2?}",
        start.elapsed()
    );
}
