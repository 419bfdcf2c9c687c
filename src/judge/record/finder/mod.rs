//! Finds the board among a program's variables. Each variable is decoded in every way that fits, and scored by the
//! number of distinct valid boards that it reaches.

mod candidate;
mod decoding;
mod local_search;
mod recursion;

use std::collections::HashMap;

use candidate::VariableCandidate;
pub(super) use decoding::Decoder;
pub(in crate::judge) use decoding::Decoding;
pub(super) use local_search::{LocalSearchFinder, MoveFilter};
pub(super) use recursion::RecursionTracker;

use super::event::{Cell, ContainerUpdate, ContainerValue, RecorderEvent};
use crate::puzzle::{Scan, Size};

/// The number of events at the start of a run that are used to find the board.
const EVENTS_TO_SCORE: usize = 12_000;
const MAX_CANDIDATES: usize = 600;
const MAX_GRID_SYMBOLS: usize = 6;

/// The events at the start of a run that are used to find the board. Those about the program's tests say nothing of
/// it, so they do not count.
pub(super) fn events_to_score(events: &[RecorderEvent]) -> &[RecorderEvent] {
    let mut counted_indices =
        (0..events.len()).filter(|&index| !matches!(events[index], RecorderEvent::Watch { .. }));
    &events[..counted_indices.nth(EVENTS_TO_SCORE).unwrap_or(events.len())]
}

/// The board that was found, and the other variables that might be it.
pub(super) struct FoundBoard {
    pub decoder_and_scan: Option<(Decoder, Scan)>,
    pub candidate_names: Vec<String>,
}

pub(super) struct BoardFinder {
    size: Size,
    recursion: RecursionTracker,
    candidates: Vec<VariableCandidate>,
    /// The distinct cell values of each grid variable, with the blank one first.
    symbols_by_variable: HashMap<Box<str>, Vec<Cell>>,
    event_count: usize,
}

impl BoardFinder {
    pub(super) fn new(size: Size, recursion: RecursionTracker) -> Self {
        Self { size, recursion, candidates: Vec::new(), symbols_by_variable: HashMap::new(), event_count: 0 }
    }

    pub(super) fn observe_event(&mut self, event: &RecorderEvent) {
        if matches!(event, RecorderEvent::Watch { .. } | RecorderEvent::Rebind(_)) {
            return;
        }
        let recursion_depth = self.recursion.track_event(event);
        match event {
            RecorderEvent::Set(update) if !update.is_set_of_numbers() => {
                self.add_candidates_for_value(update)
            }
            RecorderEvent::Call { numbers: integer_variables, .. } if recursion_depth > Some(0) => {
                for name in integer_variables.keys() {
                    self.add_candidates(
                        name,
                        [
                            Decoding::LoopVariable { base: 0 },
                            Decoding::LoopVariable { base: 1 },
                            Decoding::BitMask,
                        ],
                    );
                }
            }
            _ => {}
        }
        for candidate in &mut self.candidates {
            candidate.observe_event(self.event_count, event, recursion_depth);
        }
        self.event_count += 1;
    }

    fn add_candidates_for_value(&mut self, update: &ContainerUpdate) {
        let side = usize::from(self.size);
        let cells: Vec<Cell> = match &update.value {
            ContainerValue::Table(rows) if rows.iter().all(|row| row.len() == 2) && side != 2 => {
                let decodings = [(0, false), (1, false), (0, true), (1, true)];
                let decodings =
                    decodings.map(|(base, ends_at_last_write)| Decoding::Pairs { base, ends_at_last_write });
                return self.add_candidates(&update.name, decodings);
            }
            ContainerValue::Table(rows) => {
                rows.iter().filter(|row| row.len() >= side).flatten().copied().collect()
            }
            ContainerValue::List(cells) => {
                if cells.iter().any(|cell| matches!(cell, Cell::Number(_))) {
                    self.add_candidates(&update.name, Decoding::all_for_list());
                }
                if cells.len() == side * side { cells.to_vec() } else { Vec::new() }
            }
        };
        let known_symbols = self.symbols_by_variable.entry(update.name.clone()).or_default();
        let mut new_symbols = Vec::new();
        if known_symbols.is_empty() {
            // The commonest value is taken to be the blank one.
            known_symbols
                .extend(cells.iter().max_by_key(|&cell| cells.iter().filter(|&other| other == cell).count()));
            new_symbols.extend(known_symbols.first().map(|&blank| (blank, false)));
        }
        for cell in cells {
            if known_symbols.len() < MAX_GRID_SYMBOLS && !known_symbols.contains(&cell) {
                known_symbols.push(cell);
                new_symbols.push((cell, true));
            }
        }
        for (cell, is_queen) in new_symbols {
            self.add_candidates(
                &update.name,
                [0, 1].map(|base| Decoding::Grid { marker: cell, marker_means_queen: is_queen, base }),
            );
        }
    }

    fn add_candidates(&mut self, variable: &str, decodings: impl IntoIterator<Item = Decoding>) {
        for decoding in decodings {
            let is_same = |existing: &VariableCandidate| {
                existing.decoder.decoding == decoding && *existing.decoder.variable == *variable
            };
            if self.candidates.len() == MAX_CANDIDATES || self.candidates.iter().any(is_same) {
                return;
            }
            self.candidates.push(VariableCandidate::new(Decoder::new(
                variable,
                decoding,
                self.size,
                self.recursion.scan,
            )));
        }
    }

    /// Chooses the board. `wanted_name` is the variable that the user named.
    pub(super) fn best_board(&self, wanted_name: Option<&str>) -> FoundBoard {
        // Keep the best decoding of each variable. On a tie the first wins, since it is the simplest.
        let mut best_per_variable: Vec<&VariableCandidate> = Vec::new();
        for candidate in self.candidates.iter().filter(|candidate| {
            candidate.step_count > 0
                && !candidate.is_implausible_list_decoding(self.recursion.has_recursive_function())
                && !self.candidates.iter().any(|other| other.rules_out_base_of(candidate))
        }) {
            match best_per_variable
                .iter_mut()
                .find(|best| best.decoder.variable == candidate.decoder.variable)
            {
                Some(best) if candidate.score() > best.score() => *best = candidate,
                Some(_) => {}
                None => best_per_variable.push(candidate),
            }
        }
        best_per_variable.sort_by_key(|candidate| std::cmp::Reverse(candidate.score()));
        let mut candidate_names: Vec<String> = Vec::new();
        for name in best_per_variable
            .iter()
            .filter(|candidate| candidate.may_be_board())
            .map(|candidate| candidate.decoder.variable_name())
        {
            if !candidate_names.iter().any(|listed_name| listed_name == name) {
                candidate_names.push(name.to_owned());
            }
        }
        let is_same_name = |name: &str, wanted_name: &str| {
            name.trim_start_matches("self.") == wanted_name.trim_start_matches("self.")
        };
        let chosen = match wanted_name {
            Some(wanted_name) => best_per_variable
                .iter()
                .copied()
                .find(|candidate| is_same_name(candidate.decoder.variable_name(), wanted_name)),
            None => choose_candidate(&best_per_variable, &self.candidates),
        };
        FoundBoard {
            decoder_and_scan: chosen.map(|chosen| (chosen.decoder.clone(), chosen.scan())),
            candidate_names,
        }
    }
}

/// Chooses the candidate that is the board. A bug can lower the real board's score, so a candidate whose kind of
/// decoding is stronger evidence beats one with a better score, if some decoding of that one's variable starts with
/// the same queens.
fn choose_candidate<'a>(
    best_first: &[&'a VariableCandidate],
    all: &[VariableCandidate],
) -> Option<&'a VariableCandidate> {
    let candidates = || best_first.iter().copied();
    let evidence_strength = |candidate: &VariableCandidate| candidate.decoder.decoding.evidence_strength();
    let best_scoring = candidates().find(|candidate| candidate.may_be_board());
    let with_strongest_evidence = best_scoring.map(|best| {
        let decodings = || all.iter().filter(|candidate| candidate.decoder.variable == best.decoder.variable);
        candidates()
            .rev()
            .filter(|other| {
                evidence_strength(other) > evidence_strength(best)
                    && decodings().any(|decoding| other.starts_with_same_queens(decoding))
            })
            .max_by_key(|other| evidence_strength(other))
            .unwrap_or(best)
    });
    with_strongest_evidence
        .filter(|candidate| evidence_strength(candidate) > 0)
        .or_else(|| candidates().find(|candidate| candidate.has_aliased_rows))
        .or(with_strongest_evidence)
        // If the search never has two queens on the board, choose the variable that most often gained one queen.
        .or_else(|| {
            candidates()
                .filter(|candidate| evidence_strength(candidate) > 0 && candidate.single_placement_count > 0)
                .max_by_key(|candidate| candidate.single_placement_count)
        })
}
