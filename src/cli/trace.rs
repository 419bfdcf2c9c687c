//! `queens trace`, which prints each step of a search or of a recorded run.

use std::{
    collections::BTreeMap,
    io::{self, BufWriter, Write},
};

use clap::Args;
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::{
    Failure,
    needs::{given, require_strategy},
    option_flags::{HasOptionFlags, OptionFlags},
    parsers::{self, one_of},
    program_flags::ReplayFlags,
    progress::seek,
    terminal::wording,
};
use crate::{
    judge::record::Replay,
    options::{FlagNeed, Placeholder, StrategyAbility, Subcommand},
    puzzle::set_bit_positions,
    search::{Event, Search, TraceLine},
    text::{Wording, message},
    timeline::{domains_of, explain_recorded, sentence_for_step, trace_line},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum TraceFormat {
    Text,
    #[strum(serialize = "jsonl")]
    JsonLines,
}

#[derive(Args)]
pub(crate) struct Trace {
    #[arg(long, value_name = Placeholder::Letter('K'), value_parser = parsers::number)]
    #[arg(allow_negative_numbers = true, help = message!("help-trace-from"))]
    from: Option<u64>,
    #[arg(long, value_name = Placeholder::Letter('K'), help = message!("help-trace-limit"))]
    limit: Option<u64>,
    #[arg(long, value_parser = one_of::<TraceFormat>(), ignore_case = true, default_value = "text")]
    #[arg(value_name = Placeholder::Format, help = message!("help-trace-format"))]
    format: TraceFormat,
    #[arg(long, conflicts_with = "of", help = message!("help-trace-domains"))]
    domains: bool,
    #[command(flatten)]
    flags: OptionFlags<Self>,
    #[command(flatten)]
    replay_flags: ReplayFlags<Self>,
}

#[derive(Serialize)]
struct TraceLineWithDomains {
    #[serde(flatten)]
    event: TraceLine,
    /// For each row or column without a queen, the indices of the squares that are still possible.
    domains: BTreeMap<u8, Vec<u8>>,
}

impl HasOptionFlags for Trace {
    const SUBCOMMAND: Subcommand = Subcommand::Trace;
}

impl Trace {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let options = self.flags.options()?;
        let prints_sentences = self.format == TraceFormat::Text || self.replay_flags.has_program_or_log();
        self.flags.require(FlagNeed::TextFormat, prints_sentences)?;
        require_strategy(given!(self: domains), StrategyAbility::LooksAhead, &[options.setup.strategy()])?;
        let wording = wording(options.notation);
        if let Some(replay) = self.replay_flags.replay(&self.flags, &options, self.from.unwrap_or(0))? {
            return self.print_recorded_run(replay, wording);
        }
        let mut search = Search::new(options.setup);
        // Go to just before the first step to print. Step 0 has no event, so a trace from there starts with step 1.
        seek(&mut search, self.from.unwrap_or(options.step))?;
        search.back();
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let mut steps_left = self.limit.unwrap_or(u64::MAX);
        while steps_left > 0 && search.forward() {
            match (self.format, search.event()) {
                (TraceFormat::JsonLines, Some(event)) => self.write_json(&mut out, event, &search)?,
                _ => self.write_text(&mut out, &search, wording)?,
            }
            steps_left -= 1;
        }
        out.flush()?;
        Failure::fail_if_unsolved(&search)
    }

    fn write_text(&self, out: &mut impl Write, search: &Search, wording: Wording) -> io::Result<()> {
        writeln!(out, "{}", wording.text(&sentence_for_step(search)))?;
        if self.domains {
            let setup = search.setup();
            for domain in domains_of(search) {
                writeln!(out, "  {}", wording.text(&domain.message(setup.scan(), setup.size())))?;
            }
        }
        Ok(())
    }

    fn write_json(&self, out: &mut impl Write, event: Event, search: &Search) -> io::Result<()> {
        if !self.domains {
            return writeln!(out, "{}", event.to_json(search.step()));
        }
        let line_with_domains = TraceLineWithDomains {
            event: event.to_trace_line(search.step()),
            domains: domains_of(search)
                .iter()
                .map(|domain| (domain.line, set_bit_positions(domain.remaining_mask).collect()))
                .collect(),
        };
        writeln!(out, "{}", serde_json::to_string(&line_with_domains).expect("a trace line is plain data"))
    }

    fn print_recorded_run(&self, mut replay: Replay, wording: Wording) -> Result<(), Failure> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        replay.back();
        let last_step = replay.step_number().saturating_add(self.limit.unwrap_or(u64::MAX));
        while replay.step_number() < last_step && replay.forward() {
            let json = (self.format == TraceFormat::JsonLines).then(|| trace_line(&replay)).flatten();
            writeln!(out, "{}", json.unwrap_or_else(|| wording.text(&explain_recorded(&replay))))?;
        }
        Ok(out.flush()?)
    }
}
