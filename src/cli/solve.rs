use std::{
    io::{self, BufWriter},
    task::Poll,
    time::{Duration, Instant},
};

use clap::Args;

use super::{
    Failure,
    flags::{SearchFlags, one_of},
    tell,
};
use crate::{
    search::{Class, Goal, Lister, Route, RouteFormat, RouteWriter, Search},
    words::counted,
};

/// While routes are scarce, none waits longer than about this in the buffer.
const FLUSH_EVERY: Duration = Duration::from_millis(50);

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
        let (mut search, mut lister) = (Search::new(setup.clone()), Lister::new(setup));
        if self.unique {
            Failure::unless_tree(&search, "--unique")?;
        }
        let is_wanted = |route: &Route| {
            !self.unique || search.as_tree().is_some_and(|tree| Class::led_by(route, tree).is_some())
        };
        let mut flushed = Instant::now();
        while Some(writer.written()) != self.limit {
            match lister.poll() {
                Poll::Ready(None) => break,
                Poll::Ready(Some(route)) if is_wanted(&route) => writer.write(&route)?,
                _ if flushed.elapsed() > FLUSH_EVERY => {
                    writer.flush()?;
                    flushed = Instant::now();
                }
                _ => {}
            }
        }
        if search.as_tree().is_none() {
            search.seek(&Goal::End);
        }
        let found = counted(writer.written(), "solution");
        writer.finish()?;
        Failure::if_given_up(&search)?;
        tell(if self.unique { format!("{found} up to symmetry") } else { found });
        Ok(())
    }
}
