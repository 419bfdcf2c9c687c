//! A state machine that takes a program's edits through their trials. It only decides what to run next: the native
//! runner or the page does the running.

use std::collections::VecDeque;

#[cfg(not(target_arch = "wasm32"))]
use super::switched_source::{can_be_switched, edits_with_errors, switched_source};
use super::{
    case::{Check, RepairCase},
    edit::{Cost, Edit},
    line_change::LineChange,
    outcome::{RepairOutcome, WorkingChange},
    round::Round,
    rules::possible_edits,
    size_placeholders::SizePlaceholders,
    ticks::{add_ticks, ticking_blocks},
    trial::Trial,
};
use crate::{
    judge::{
        answer::MAX_SUSPECT_LINES,
        source::{Rewriter, SyntaxTree},
    },
    options::Language,
    puzzle::Size,
};

/// The edits are tried in groups of this many, the likeliest first, until one works.
const EDITS_PER_GROUP: usize = 500;
const MAX_GROUPS: usize = 2;
/// From this size on, a run is slow enough that only the likeliest edits that have worked so far are run.
const MIN_SLOW_SIDE: u8 = 7;
const MAX_SLOW_EDITS: usize = 10;
const MAX_SLOW_EDITS_PER_LINE: usize = 3;
/// A working edit that costs more than this may only make up for a mistake on another line.
const MAX_CONVINCING_COST: Cost = 2;

/// Edits that go through the checks together.
#[derive(Default)]
struct Group {
    /// The numbers of the edits that have passed every check so far.
    candidates: Vec<usize>,
    next_check_index: usize,
    passed_sizes: Vec<Size>,
    has_passed_faulty_size: bool,
    /// The edits in the source that was last compiled, and the check that it was for.
    #[cfg(not(target_arch = "wasm32"))]
    compiled: Option<(Vec<usize>, usize)>,
    #[cfg(not(target_arch = "wasm32"))]
    failed_build_count: u8,
}

pub(in crate::judge) struct RepairSearch {
    case: RepairCase,
    placeholders: SizePlaceholders,
    /// The likeliest first. An edit's number is its index.
    edits: Vec<Edit>,
    /// The first is the one that is being tried.
    groups: VecDeque<Group>,
    round: Option<Round>,
    outcome: Option<RepairOutcome>,
}

impl RepairSearch {
    pub(in crate::judge) fn new(case: RepairCase) -> Self {
        let placeholders = SizePlaceholders::new(&case.source, case.checks.iter().map(|check| &check.launch));
        let tree = SyntaxTree::new(&placeholders.text, case.language);
        let mut edits = possible_edits(&tree);
        // No length of an array makes room for an index below zero.
        #[cfg(not(target_arch = "wasm32"))]
        edits.retain(|edit| !case.has_negative_index || can_be_switched(&tree, edit));
        edits.sort_by_cached_key(|edit| usize::from(rank(edit, &case.cause_lines)));
        let groups =
            group_edits(&tree, &edits).into_iter().map(|candidates| Group { candidates, ..Group::default() });
        let groups = groups.collect();
        let mut search = Self { case, placeholders, edits, groups, round: None, outcome: None };
        if search.groups.is_empty() {
            search.conclude(&Group::default());
        }
        search
    }

    /// The trial to run now. There is none while `advance` has work to do, or once there is an outcome.
    pub(in crate::judge) fn next_trial(&mut self) -> Option<Trial> {
        let group = self.groups.front().filter(|_| self.round.is_none() && self.outcome.is_none())?;
        let check = &self.case.checks[group.next_check_index];
        let tree = SyntaxTree::new(&self.placeholders.text, self.case.language);
        #[cfg(not(target_arch = "wasm32"))]
        if !self.case.language.is_interpreted() {
            let numbers = self.edits_to_compile(group);
            let source =
                self.placeholders.fill_in(self.compiled_source(&tree, &numbers), Some(&check.launch));
            let trial = Trial::of_compiled(self.case.language, check, &source, &group.candidates);
            self.groups[0].compiled = Some((numbers, self.groups[0].next_check_index));
            return Some(trial);
        }
        Some(self.script_trial(&tree, check, &group.candidates))
    }

    fn script_trial(&self, tree: &SyntaxTree, check: &Check, numbers: &[usize]) -> Trial {
        let blocks = ticking_blocks(tree);
        let source_with = |edit: Option<&Edit>| {
            let mut rewriter = Rewriter::new(tree.text);
            edit.into_iter().for_each(|edit| edit.apply(&mut rewriter));
            add_ticks(&blocks, &mut rewriter);
            self.placeholders.fill_in(rewriter.finish(), Some(&check.launch))
        };
        let source = source_with(None);
        let lines: Vec<&str> = source.split('\n').collect();
        let change_of =
            |&number: &usize| (number, LineChange::between(&lines, &source_with(Some(&self.edits[number]))));
        let changes = numbers.iter().map(change_of).collect();
        Trial::of_script(self.case.language, check, source, changes)
    }

    /// Takes what the harness printed, however its run ended.
    pub(in crate::judge) fn submit_output(&mut self, harness_output: &str) {
        self.round = Some(Round::new(harness_output));
    }

    /// Judges a little more of the last trial. Returns whether there was any work to do.
    pub(in crate::judge) fn advance(&mut self) -> bool {
        let (Some(round), Some(group)) = (&mut self.round, self.groups.front()) else { return false };
        if !round.advance(&self.case, &self.case.checks[group.next_check_index])
            && let Some((round, group)) = self.round.take().zip(self.groups.pop_front())
        {
            self.finish_round(round, group);
        }
        true
    }

    fn finish_round(&mut self, round: Round, mut group: Group) {
        let check = &self.case.checks[group.next_check_index];
        group.next_check_index += 1;
        if !round.is_conclusive && group.has_passed_faulty_size {
            // The program is too slow for this size, and so for the later ones.
            group.next_check_index = self.case.checks.len();
        } else if !(check.is_doubtful && round.passed.is_empty()) {
            group.candidates.retain(|number| round.passed.contains(number));
            group.passed_sizes.push(check.size);
            group.has_passed_faulty_size |= check.has_failed;
        }
        match self.case.checks.get(group.next_check_index) {
            _ if group.candidates.is_empty() && !self.groups.is_empty() => {}
            Some(next_check) if !group.candidates.is_empty() => {
                if group.has_passed_faulty_size && next_check.size.get() >= MIN_SLOW_SIDE {
                    group.candidates = self.likeliest_few(&group.candidates);
                }
                self.groups.push_front(group);
            }
            _ => self.conclude(&group),
        }
    }

    fn likeliest_few(&self, numbers: &[usize]) -> Vec<usize> {
        let mut few: Vec<usize> = Vec::new();
        for &number in numbers {
            let on_same_line =
                few.iter().filter(|&&other| self.edits[other].line_number == self.edits[number].line_number);
            if few.len() < MAX_SLOW_EDITS && on_same_line.count() < MAX_SLOW_EDITS_PER_LINE {
                few.push(number);
            }
        }
        few
    }

    /// Ends the search. The group's candidates are the edits that work.
    fn conclude(&mut self, group: &Group) {
        let working_edits = || group.candidates.iter().map(|&number| &self.edits[number]);
        let convincing_cost =
            working_edits().next().map(|edit| edit.cost).filter(|&cost| cost <= MAX_CONVINCING_COST);
        let likely_edits =
            working_edits().filter(|edit| convincing_cost.is_none_or(|cost| edit.cost <= cost + 2));
        let unproven_lines = self.case.cause_lines.iter().copied().filter(|_| convincing_cost.is_none());
        let mut suspect_lines = Vec::new();
        for line in likely_edits.map(|edit| edit.line_number).chain(unproven_lines) {
            if suspect_lines.len() < MAX_SUSPECT_LINES && !suspect_lines.contains(&line) {
                suspect_lines.push(line);
            }
        }
        let working_change =
            working_edits().next().map(|edit| self.working_change(edit, &group.passed_sizes));
        self.outcome = Some(RepairOutcome { suspect_lines, working_change });
    }

    fn working_change(&self, edit: &Edit, sizes: &[Size]) -> WorkingChange {
        let old_lines: Vec<&str> = self.case.source.split('\n').collect();
        let new_text = self.placeholders.fill_in(edit.applied_to(&self.placeholders.text), None);
        let LineChange { start, end, lines } = LineChange::between(&old_lines, &new_text);
        WorkingChange {
            line_number: start as u32 + 1,
            old_lines: old_lines[start..end].iter().map(|&line| line.to_owned()).collect(),
            new_lines: lines.into_iter().filter(|line| !line.trim().is_empty()).collect(),
            sizes: sizes.to_vec(),
        }
    }

    pub(in crate::judge) fn outcome(&self) -> Option<&RepairOutcome> {
        self.outcome.as_ref()
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl RepairSearch {
    /// A compiler may stop before it has seen every error.
    const MAX_FAILED_BUILDS: u8 = 3;

    /// The edits of the last build, if it will do for this size too. Otherwise just those that are left.
    fn edits_to_compile(&self, group: &Group) -> Vec<usize> {
        let sources_of = |check_index: usize| &self.case.checks[check_index].launch.sources;
        match &group.compiled {
            Some((numbers, check_index))
                if sources_of(*check_index) == sources_of(group.next_check_index) =>
            {
                numbers.clone()
            }
            _ => group.candidates.clone(),
        }
    }

    fn compiled_source(&self, tree: &SyntaxTree, numbers: &[usize]) -> String {
        match *numbers {
            [number] if !can_be_switched(tree, &self.edits[number]) => {
                let edited_text = self.edits[number].applied_to(tree.text);
                switched_source(&SyntaxTree::new(&edited_text, tree.language), std::iter::empty())
            }
            _ => switched_source(tree, numbers.iter().map(|&number| (number, &self.edits[number]))),
        }
    }

    /// Takes the errors of a trial that did not compile, and drops the edits that they are in.
    pub(in crate::judge) fn submit_compile_errors(&mut self, trial: &Trial, compiler_output: &str) {
        let source = &trial.program.files[0];
        let text = source.text.rsplit("#line 1\n").next().unwrap_or_default();
        let faulty_numbers = edits_with_errors(text, source.file_name(), compiler_output);
        let Some(group) = self.groups.front_mut() else { return };
        let earlier_count = group.candidates.len();
        group.candidates.retain(|number| !faulty_numbers.contains(number));
        group.compiled = None;
        group.failed_build_count += 1;
        let can_try_again = (1..earlier_count).contains(&group.candidates.len());
        if !can_try_again || group.failed_build_count > Self::MAX_FAILED_BUILDS {
            self.submit_output("");
        }
    }
}

/// The edit's cost, less a little if the program's steps point to its line. The lowest is the likeliest.
fn rank(edit: &Edit, cause_lines: &[u32]) -> u8 {
    let bonus = match cause_lines.iter().position(|&line| line == edit.line_number) {
        Some(0) => 3,
        Some(1 | 2) => 2,
        Some(_) => 1,
        None => 0,
    };
    2 * edit.cost + 3 - bonus
}

/// The numbers of the edits to try, in groups.
fn group_edits(tree: &SyntaxTree, edits: &[Edit]) -> Vec<Vec<usize>> {
    let in_groups = |numbers: Vec<usize>| {
        numbers.chunks(EDITS_PER_GROUP).take(MAX_GROUPS).map(<[usize]>::to_vec).collect()
    };
    let max_lone_edit_count = match tree.language {
        Language::Python | Language::JavaScript => 0,
        Language::C => 30,
        Language::Cpp => 4,
        Language::Java => 2,
    };
    // An edit that cannot be switched on at run time, such as of an array's length, needs a build of its own.
    #[cfg(not(target_arch = "wasm32"))]
    let needs_own_build =
        |&number: &usize| !tree.language.is_interpreted() && !can_be_switched(tree, &edits[number]);
    #[cfg(target_arch = "wasm32")]
    let needs_own_build = |_: &usize| false;
    let (lone_numbers, other_numbers): (Vec<usize>, Vec<usize>) = (0..edits.len()).partition(needs_own_build);
    let mut groups: Vec<Vec<usize>> = in_groups(other_numbers);
    groups.extend(lone_numbers.into_iter().take(max_lone_edit_count).map(|number| vec![number]));
    groups.sort_by_cached_key(|numbers| usize::from(numbers[0] > 0));
    groups
}
