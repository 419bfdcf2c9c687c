//! `queens solve`, which prints a puzzle's solutions.

use std::{
    io::{self, BufWriter},
    task::Poll,
    time::{Duration, Instant},
};

use clap::Args;

use super::{
    Failure,
    needs::{given, require_strategy},
    option_flags::{HasOptionFlags, OptionFlags},
    parsers::one_of,
    progress::LongDuration,
    terminal::print_message,
};
use crate::{
    options::{FlagNeed, Key, Placeholder, StrategyAbility, Subcommand},
    puzzle::Base,
    search::{
        Class, Estimate, Goal, Route, RouteEnumerator, RouteFormat, RouteWriter, Search, Strategy,
        count::can_match_rows_to_columns,
    },
    text::{Message, Named, message},
};

/// When routes are rare, the output is flushed about this often.
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);
/// How long a search may find nothing before a warning. The time to the next route cannot be estimated.
const WAIT_BEFORE_WARNING: Duration = Duration::from_secs(2);
/// The rough rate at which a tree is walked for its routes.
const NODES_PER_SECOND: f64 = 1e8;

#[derive(Args, Default)]
pub(crate) struct Solve {
    #[arg(long, value_name = Placeholder::Letter('K'), help = message!("help-solve-limit"))]
    limit: Option<u64>,
    #[arg(long, help = message!("help-solve-unique"))]
    unique: bool,
    #[arg(long, value_parser = one_of::<RouteFormat>(), ignore_case = true, default_value = "route")]
    #[arg(value_name = Placeholder::Format, help = message!("help-solve-format"))]
    format: RouteFormat,
    #[command(flatten)]
    flags: OptionFlags<Self>,
}

impl HasOptionFlags for Solve {
    const SUBCOMMAND: Subcommand = Subcommand::Solve;
}

impl Solve {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let setup = self.flags.options()?.setup;
        let unique_flag_presence = given!(self: unique);
        require_strategy(unique_flag_presence, StrategyAbility::WalksTree, &[setup.strategy()])?;
        let has_read_squares = !setup.puzzle().is_empty() || setup.has_initial_board();
        self.flags
            .require(FlagNeed::CoordinatesToReadOrWrite, has_read_squares || self.format.has_coordinates())?;
        let mut writer =
            RouteWriter::new(BufWriter::with_capacity(1 << 16, io::stdout().lock()), self.format, &setup)?;
        // Only the flag changes the output. A link's `base` says how that link's position is written.
        if self.flags.text_of(Key::Base) == Some(Base::One.name()) {
            writer = writer.counting_from_one();
        }
        let mut search = Search::new(setup.clone());
        let mut route_lister = RouteEnumerator::new(setup);
        let is_wanted = |route: &Route| {
            let is_first_of_symmetry_class = |tree| Class::led_by(route, tree).is_some();
            !self.unique || search.as_tree().is_some_and(is_first_of_symmetry_class)
        };
        let full_search_time_if_long =
            LongDuration::if_over_a_day(Estimate::of(&search).nodes / NODES_PER_SECOND);
        // A local search is still run on an unsolvable puzzle, so that it gives up as usual.
        let is_unsolvable = search.as_tree().is_some() && !can_match_rows_to_columns(search.setup().puzzle());
        if let Some(time) = full_search_time_if_long.filter(|_| self.limit.is_none() && !is_unsolvable) {
            print_message(&message!("search-takes-long", time = &time));
        }
        let mut last_flush = Instant::now();
        let mut time_without_route = TimeWithoutRoute::default();
        while !is_unsolvable && Some(writer.written()) != self.limit {
            match route_lister.poll() {
                Poll::Ready(None) => break,
                Poll::Ready(Some(route)) if is_wanted(&route) => writer.write(&route)?,
                _ if last_flush.elapsed() > FLUSH_INTERVAL => {
                    writer.flush()?;
                    if time_without_route.is_time_to_warn(writer.written(), last_flush.elapsed()) {
                        print_message(&slow_solution_warning(
                            search.setup().strategy(),
                            self.limit.and(full_search_time_if_long),
                        ));
                    }
                    last_flush = Instant::now();
                }
                _ => {}
            }
        }
        // Run a local search to its end, to find out whether it gave up.
        if search.as_tree().is_none() {
            search.seek(&Goal::End);
        }
        let count = writer.written();
        writer.finish()?;
        Failure::fail_if_unsolved(&search)?;
        let printed = if self.unique {
            message!("solve-unique-count", count)
        } else {
            message!("solution-count", count)
        };
        let stopped_at_limit = Some(count) == self.limit;
        print_message(&if stopped_at_limit { message!("solve-stopped-at-limit", printed) } else { printed });
        Ok(())
    }
}

/// Tracks how long the search has gone without finding a route, in order to warn once.
#[derive(Default)]
struct TimeWithoutRoute {
    route_count: u64,
    duration: Duration,
    has_warned: bool,
}

impl TimeWithoutRoute {
    fn is_time_to_warn(&mut self, route_count: u64, elapsed: Duration) -> bool {
        self.duration =
            if route_count == self.route_count { self.duration + elapsed } else { Duration::ZERO };
        self.route_count = route_count;
        self.duration > WAIT_BEFORE_WARNING && !std::mem::replace(&mut self.has_warned, true)
    }
}

fn slow_solution_warning(strategy: Strategy, full_search_time_if_long: Option<LongDuration>) -> Message {
    let quicker_strategy = if strategy == Strategy::Mrv { Strategy::MinConflicts } else { Strategy::Mrv };
    let duration_warning =
        full_search_time_if_long.map(|time| message!("solve-could-take-long", time = &time));
    Message::sentences([
        message!("solve-is-slow"),
        duration_warning.unwrap_or_default(),
        message!("solve-quicker-strategy", strategy = quicker_strategy.name()),
    ])
}
