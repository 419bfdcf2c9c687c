//! The app's own share of a frame: its systems, the overlay and egui's tessellation, without the renderer.

use std::time::{Duration, Instant};

use bevy::{prelude::App, time::TimeUpdateStrategy};
use bevy_egui::egui::{Context, Pos2, RawInput, Rect, vec2};
use queens::app::{
    self,
    command::{Command, Inbox},
    dispatch::Model,
    frame::WORK_BUDGET,
    overlay,
};

const FRAMES: u32 = 2000;
const FRAME: Duration = Duration::from_micros(16_667);

struct Bench {
    app: App,
    context: Context,
}

impl Bench {
    fn open(link: &str) -> Self {
        let mut app = app::headless();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(Inbox([Command::OpenLink(format!("{link}&panels=all"))].into()));
        Self { app, context: Context::default() }
    }

    fn model(&self) -> Model<'_> {
        Model::of(self.app.world())
    }

    fn frame(&mut self) -> Duration {
        let start = Instant::now();
        self.app.update();
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0))),
            ..RawInput::default()
        };
        let mut output = self.context.run_ui(input, |ui| overlay::show(ui, self.app.world_mut()));
        self.context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        output.drop_without_applying_deltas();
        start.elapsed()
    }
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
        let mut bench = Bench::open(&format!("{link}&play"));
        // The first frames lay the tiles and draw the glyphs.
        (0..30).for_each(|_| _ = bench.frame());
        let before = bench.model().main().moment.step;
        let mut times: Vec<Duration> = (0..FRAMES).map(|_| bench.frame()).collect();
        times.sort();
        let [median, p99, worst] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        print!("{link:<34} median {median:.2?}, 99th percentile {p99:.2?}, worst {worst:.2?}");
        if link.ends_with("max") {
            let rate =
                (bench.model().main().moment.step - before) as f64 / (WORK_BUDGET * FRAMES).as_secs_f64();
            print!("; {:.0} million steps per second of budget", rate / 1e6);
        }
        println!();
    }

    let (mut bench, start, mut worst) = (Bench::open("size=16"), Instant::now(), Duration::ZERO);
    (0..30).for_each(|_| _ = bench.frame());
    while bench.model().main().run.is_indexing() {
        let time = bench.frame();
        worst = worst.max(time);
        std::thread::sleep(FRAME.saturating_sub(time));
    }
    println!(
        "the index of 16 × 16 is ready after {:.2?}; worst frame meanwhile {worst:.2?}",
        start.elapsed()
    );
}
