use crate::options::{Options, RaceFinish, Speed, Stretch};

/// The settings that say how a search is played. Both boards of a race share them.
#[derive(Clone, Copy, Default)]
pub(crate) struct PlaySettings {
    pub speed: Speed,
    pub skip_rejections: bool,
    pub pause_at_solutions: bool,
    pub is_looping: bool,
    pub range: StepRange,
    /// The steps that a bare figure never leaves. `range`, in contrast, is dropped once the user steps or seeks.
    pub stretch: Option<Stretch>,
    /// What a search must reach to finish a race.
    pub race_finish: RaceFinish,
}

/// The range of steps to play, as given by a link or by command-line flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StepRange {
    pub from: u64,
    pub to: Option<u64>,
}

impl PlaySettings {
    /// The slowest speed that the controls offer, in steps per second.
    pub(crate) const MIN_RATE: f64 = 0.5;
    /// The fastest fixed speed, in steps per second. Above it, the controls choose `Speed::Max`.
    pub(crate) const MAX_FIXED_RATE: f64 = 5e6;

    pub(super) fn of(options: &Options) -> Self {
        let &Options {
            speed,
            skip_rejections,
            pause_at_solutions,
            looping: is_looping,
            race_finish,
            end_step: to,
            ..
        } = options;
        let range = StepRange { from: options.loop_start_step.unwrap_or(options.step), to };
        let stretch = options.stretch();
        Self { speed, skip_rejections, pause_at_solutions, is_looping, range, stretch, race_finish }
    }

    /// Writes the settings into `options`, whose `step` and `rival_strategy` must be set already.
    pub(super) fn write_link(self, options: &mut Options) {
        let StepRange { from, to } = self.range;
        let step = options.step;
        options.loop_start_step = Some(from).filter(|&from| self.is_looping && from != step);
        options.end_step = to.filter(|&to| to > step || to == step && self.is_looping);
        if let Some(Stretch { first, last }) = self.stretch {
            options.loop_start_step = Some(first).filter(|&first| first != step);
            options.end_step = Some(last);
        }
        options.speed = self.speed;
        options.looping = self.is_looping;
        options.skip_rejections = self.skip_rejections;
        options.pause_at_solutions = self.pause_at_solutions;
        options.race_finish = options.rival_strategy.map_or(RaceFinish::default(), |_| self.race_finish);
    }

    /// Sets the speed to `rate` steps per second, rounded to a speed that the controls offer.
    pub(super) fn set_rate(&mut self, rate: f64) {
        self.speed = match rate {
            _ if rate > Self::MAX_FIXED_RATE => Speed::Max,
            ..1.0 => Speed::StepsPerSecond(Self::MIN_RATE),
            _ => Speed::StepsPerSecond(rate.round()),
        };
    }
}
