//! `queens count`.

use std::{
    io::{self, Write},
    sync::atomic::{AtomicUsize, Ordering},
};

use clap::Args;
use rayon::prelude::*;

use super::{
    Failure,
    option_flags::{HasOptionFlags, OptionFlags},
    progress::{LongDuration, Progress, nodes_per_second},
    terminal::print_message,
};
use crate::{
    options::{Placeholder, Subcommand},
    search::{Estimate, Search, Setup, Strategy, count},
    text::{Named, message},
};

/// The approximate fraction of the search tree's nodes that a count of an empty board visits. It skips the rest by
/// symmetry, and by placing the queens of the middle rows and columns first.
const EMPTY_BOARD_NODE_SHARE: f64 = 0.12;

#[derive(Args)]
pub(crate) struct Count {
    #[arg(long, help = message!("help-count-unique"))]
    unique: bool,
    #[arg(long, value_name = Placeholder::Letter('T'), value_parser = clap::value_parser!(u16).range(1..=1024))]
    #[arg(help = message!("help-count-threads"))]
    threads: Option<u16>,
    #[command(flatten)]
    flags: OptionFlags<Self>,
}

impl HasOptionFlags for Count {
    const SUBCOMMAND: Subcommand = Subcommand::Count;
}

impl Count {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let setup = self.flags.options()?.setup;
        if !setup.strategy().is_tree() {
            let strategy = setup.strategy().name();
            return Err(Failure::BadInput(message!("count-needs-tree-search", strategy)));
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build();
        let pool =
            pool.map_err(|error| Failure::Other(message!("count-no-threads", cause = error.to_string())))?;

        let counter =
            if self.unique { count::Count::classes(&setup) } else { count::Count::solutions(&setup) };
        let estimated_seconds = seconds_on_one_thread(&counter, setup) / pool.current_num_threads() as f64;
        if let Some(time) = LongDuration::if_over_a_day(estimated_seconds) {
            print_message(&message!("count-takes-long", time = &time));
        }

        let progress = Progress::new(message!("progress-counting"));
        if estimated_seconds > 60.0 {
            progress.show_immediately();
        }
        // The count is split into independent parts, which the threads share.
        let finished_part_count = AtomicUsize::new(0);
        let count_part = |part| {
            let part_total = counter.part(part);
            progress.set(
                (finished_part_count.fetch_add(1, Ordering::Relaxed) + 1) as f64 / counter.parts() as f64,
            );
            part_total
        };
        let total = pool.install(|| {
            (0..counter.parts())
                .into_par_iter()
                .with_max_len(4)
                .map(count_part)
                .reduce(|| 0, u128::strict_add)
        });
        drop(progress);
        Ok(writeln!(io::stdout(), "{total}")?)
    }
}

/// The estimated time of the count on one thread.
fn seconds_on_one_thread(counter: &count::Count, setup: Setup) -> f64 {
    if counter.parts() == 0 {
        return 0.0;
    }
    let (strategy, node_share) = if counter.uses_symmetry() {
        (Strategy::Mark, EMPTY_BOARD_NODE_SHARE)
    } else {
        (counter.setup().strategy(), 1.0)
    };
    let search = Search::new(setup.with_strategy(strategy));
    Estimate::of(&search).nodes * node_share / nodes_per_second(&search)
}
