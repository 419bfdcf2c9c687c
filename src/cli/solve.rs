use std::{
    io::{self, BufWriter},
    time::{Duration, Instant},
};

use clap::Args;

use super::{
    Failure,
    flags::{SearchFlags, one_of},
    tell,
};
use crate::{
    search::{Class, RouteFormat, RouteWriter, Search, Strategy},
    words::counted,
};

/// A route never waits longer than about this in the buffer.
const FLUSH_EVERY: Duration = Duration::from_millis(50);
const STEPS_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 1 << 16;

#[derive(Args, Default)]
pub struct Solve {
    /// Stop after printing this many
    #[arg(long, value_name = "K")]
    limit: Option<u64>,
    /// Keep only the first of each class under rotation and reflection
    #[arg(long)]
    unique: bool,
    /// How to write them
    #[arg(long, value_parser = one_of::<RouteFormat>(), ignore_case = true, default_value = "route")]
    format: RouteFormat,
    #[command(flatten)]
    search: SearchFlags,
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        let setup = self.search.options([])?.setup;
        let mut writer =
            RouteWriter::new(BufWriter::with_capacity(1 << 16, io::stdout().lock()), self.format, &setup)?;
        // `mark` finds the same routes in the same order, in a quarter of the steps.
        let strategy =
            if setup.strategy() == Strategy::Backtrack { Strategy::Mark } else { setup.strategy() };
        let mut search = Search::new(setup.with_strategy(strategy));
        if self.unique {
            Failure::unless_tree(&search, "--unique")?;
        }
        let mut flushed = Instant::now();
        while Some(writer.written()) != self.limit && search.forward() {
            if search.is_at_solution()
                && let Some(route) = search.route()
                && (!self.unique
                    || search.as_tree().is_some_and(|tree| Class::led_by(&route, tree).is_some()))
            {
                writer.write(&route)?;
            }
            if search.step().is_multiple_of(STEPS_BETWEEN_LOOKS_AT_THE_CLOCK)
                && flushed.elapsed() > FLUSH_EVERY
            {
                writer.flush()?;
                flushed = Instant::now();
            }
        }
        let found = counted(writer.written(), "solution");
        writer.finish()?;
        Failure::if_given_up(&search)?;
        tell(if self.unique { format!("{found} up to symmetry") } else { found });
        Ok(())
    }
}
