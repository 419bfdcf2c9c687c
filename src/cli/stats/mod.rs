//! `queens stats`: runs searches for each size and strategy, and prints a table of their mean figures.

mod output;

use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering},
};

use clap::Args;
use output::TableFormat;
use rayon::prelude::*;

use super::{
    Failure,
    export::write_file,
    needs::{given, require, require_strategy},
    option_flags::{HasOptionFlags, OptionFlags},
    parsers::{self, one_of},
    progress::Progress,
    sizes::read_sizes,
    terminal::{print_message, wording},
};
use crate::{
    draw::{FileFormat, Plan, Theme, plot},
    experiment::{Budget, Experiment, ExperimentRow, RunTotals},
    files,
    options::{FlagNeed, Key, Placeholder, StrategyAbility, Subcommand},
    search::Strategy,
    text::{Message, Named, message},
};

const DEFAULT_LOCAL_SEARCH_RUNS: u64 = 100;
const MAX_RUNS: u64 = 100_000_000;

#[derive(Args)]
pub(crate) struct Stats {
    #[arg(short = 'n', long, value_name = Placeholder::Sizes, allow_negative_numbers = true)]
    #[arg(help = message!("help-stats-size"))]
    size: Option<String>,
    #[arg(long, value_name = Placeholder::List, help = message!("help-stats-strategy"))]
    strategy: Option<String>,
    // Whether each run stops at its first solution.
    #[arg(long, help = message!("help-stats-first"))]
    first: bool,
    #[arg(long, value_name = Placeholder::Letter('R'), value_parser = parsers::number)]
    #[arg(allow_negative_numbers = true, help = message!("help-stats-runs"))]
    runs: Option<u64>,
    // The limit on squares tested.
    #[arg(long, value_name = Placeholder::Letter('K'), value_parser = parsers::number)]
    #[arg(allow_negative_numbers = true, help = message!("help-stats-budget"))]
    budget: Option<u64>,
    #[arg(long, value_parser = one_of::<TableFormat>(), ignore_case = true, default_value = "text")]
    #[arg(value_name = Placeholder::Format, help = message!("help-stats-format"))]
    format: TableFormat,
    // The file for a plot of the table.
    #[arg(short, long, value_name = Placeholder::Plot, help = message!("help-stats-output"))]
    output: Option<PathBuf>,
    #[arg(long, value_parser = one_of::<Theme>(), ignore_case = true, value_name = Placeholder::Theme)]
    #[arg(help = message!("help-stats-theme"))]
    theme: Option<Theme>,
    #[command(flatten)]
    flags: OptionFlags<Self>,
}

impl HasOptionFlags for Stats {
    const SUBCOMMAND: Subcommand = Subcommand::Stats;
}

impl Stats {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let experiments = self.experiments()?;
        let strategies: Vec<Strategy> =
            experiments.iter().map(|experiment| experiment.setup.strategy()).collect();
        // Reject a flag that was passed but would have no effect.
        require_strategy(given!(self: first), StrategyAbility::WalksTree, &strategies)?;
        require(given!(self: theme), FlagNeed::OutputFlag, self.output.is_some())?;
        let plot_format = self.output.as_deref().map(checked_plot_format).transpose()?;

        let rows = run_experiments(&experiments);
        if let Some((path, format)) = self.output.as_deref().zip(plot_format) {
            let theme = self.theme.unwrap_or(Theme::Light);
            let title = self.plot_title(&rows);
            let drawing = plot(&rows, &title, theme.palette(), wording(None));
            write_file(Plan::of_drawing(drawing, &title, format, theme), path)?;
        }
        let mut out = BufWriter::new(io::stdout().lock());
        output::write(&mut out, &rows, self.format)?;
        out.flush()?;
        self.warn_of_rows_over_budget(&rows);
        Ok(())
    }

    fn plot_title(&self, rows: &[ExperimentRow]) -> Message {
        let shared_size =
            rows.first().map(|row| row.size).filter(|&size| rows.iter().all(|row| row.size == size));
        let size = shared_size.map_or(Message::verbatim('N'), |size| Message::verbatim(size.get()));
        if self.first { message!("stats-title-to-first", size) } else { message!("stats-title-to-end", size) }
    }

    fn warn_of_rows_over_budget(&self, rows: &[ExperimentRow]) {
        let count = rows.iter().filter(|row| row.means.is_none()).count();
        if count == 0 {
            return;
        }
        print_message(&match self.budget {
            Some(budget) => message!("stats-over-budget", count, budget),
            None => message!("stats-over-default-budget", count),
        });
    }

    fn experiments(&self) -> Result<Vec<Experiment>, Failure> {
        // With `None`, the size comes from the other flags, such as a link or a position.
        let sizes = match &self.size {
            Some(text) => read_sizes(text)?.into_iter().map(Some).collect(),
            None => vec![None],
        };
        let listed_strategies =
            self.strategy.as_deref().map(read_strategies).transpose()?.unwrap_or_default();
        if self.runs.is_some_and(|runs| !(1..=MAX_RUNS).contains(&runs)) {
            return Err(Failure::bad_flag("runs", message!("stats-runs-out-of-range", max = MAX_RUNS)));
        }
        let budget = self.budget.map_or(Budget::Default, Budget::SquaresTested);
        let flags = self
            .flags
            .with_flag(Key::Strategy, listed_strategies.first().map(|strategy| strategy.name().to_owned()));
        let mut experiments = Vec::new();
        for size in sizes {
            let setup = flags
                .with_flag(Key::Size, size.map(|size| size.get().to_string()))
                .options_with_strategies(&listed_strategies)?
                .setup;
            let strategies =
                if listed_strategies.is_empty() { &[setup.strategy()] } else { &listed_strategies[..] };
            for &strategy in strategies {
                let run_count =
                    self.runs.unwrap_or(if strategy.is_tree() { 1 } else { DEFAULT_LOCAL_SEARCH_RUNS });
                experiments.push(Experiment::new(
                    setup.clone().with_strategy(strategy),
                    run_count,
                    self.first,
                    budget,
                ));
            }
        }
        Ok(experiments)
    }
}

/// The plot's format, from its path, which must be writable. This is checked first, so that a bad path does not waste
/// the runs.
fn checked_plot_format(path: &Path) -> Result<FileFormat, Failure> {
    let format = FileFormat::from_name(&path.extension().unwrap_or_default().to_string_lossy()).ok();
    let Some(format) = format.filter(|format| format.is_still_image()) else {
        return Err(Failure::bad_flag("output", message!("stats-not-a-plot-format")));
    };
    files::check_writable(path).map_err(Failure::other)?;
    Ok(format)
}

fn run_experiments(experiments: &[Experiment]) -> Vec<ExperimentRow> {
    /// Each row has the same share of the progress bar, whatever its number of runs.
    const TICKS_PER_ROW: u64 = 1 << 32;
    let progress = Progress::new(message!("progress-running"));
    let ticks_done = AtomicU64::new(0);
    let advance_progress = |ticks: u64| {
        let ticks_so_far = ticks_done.fetch_add(ticks, Ordering::Relaxed) + ticks;
        progress.set(ticks_so_far as f64 / (TICKS_PER_ROW * experiments.len() as u64) as f64);
    };
    let run_row = |experiment: &Experiment| {
        let run_count = experiment.distinct_run_count();
        let ticks_per_run = TICKS_PER_ROW / run_count;
        let runs_started = AtomicU64::new(0);
        let run = |run_number| {
            runs_started.fetch_add(1, Ordering::Relaxed);
            experiment.run(run_number).inspect(|_| advance_progress(ticks_per_run))
        };
        let totals = (0..run_count)
            .into_par_iter()
            .map(run)
            .try_reduce(RunTotals::default, |sum, run_totals| Some(sum.plus(run_totals)));
        if totals.is_none() {
            // A run went over budget, so add the ticks of that run and of those that never started.
            advance_progress(ticks_per_run * (run_count + 1 - runs_started.into_inner()));
        }
        experiment.table_row(totals)
    };
    experiments.par_iter().with_max_len(1).map(run_row).collect()
}

fn read_strategies(text: &str) -> Result<Vec<Strategy>, Failure> {
    if text.trim().eq_ignore_ascii_case("all") {
        return Ok(Strategy::ALL.into());
    }
    let mut strategies = Vec::new();
    for name in text.split(',') {
        let strategy = Strategy::from_name(name)
            .map_err(|error| Failure::bad_flag("strategy", error.for_option("strategy")))?;
        if !strategies.contains(&strategy) {
            strategies.push(strategy);
        }
    }
    Ok(strategies)
}
