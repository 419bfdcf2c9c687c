//! A faulty program, and what an edit of it has to achieve.

use crate::{
    judge::{
        answer::{Report, Verdict},
        ending::Ending,
        hand_in::HandIn,
        source::{Kind, Node, Recursion, SyntaxTree},
        start::{Launch, LaunchDoubt, LaunchPlan, SourceFacts},
        verdict::{Criteria, Decision, JudgedRun, PlainRun},
    },
    options::Language,
    puzzle::Size,
};

/// A larger board is tried only if it is the one on which the program fails.
const MAX_TRIED_SIDE: u8 = 8;

/// One size at which an edit must make the program right.
#[derive(Clone)]
pub(super) struct Check {
    pub launch: Launch,
    pub size: Size,
    /// Whether the unedited program was run at this size, and was not right.
    pub has_failed: bool,
    /// Whether even a right program may fail, because its size is changed in a way that is not certain to work.
    pub is_doubtful: bool,
}

/// The parts of the program's answer. An edit that just leaves out the wrong part is no repair.
#[derive(Clone, Copy)]
struct AnswerForm {
    has_boards: bool,
    has_several_boards: bool,
    has_count: bool,
}

#[derive(Clone)]
pub(crate) struct RepairCase {
    pub(in crate::judge) language: Language,
    /// The main source, as it was handed in.
    pub(super) source: String,
    /// The lines that the program's steps point to, the likeliest first.
    pub(super) cause_lines: Vec<u32>,
    /// Whether the fault is an index below zero.
    pub(in crate::judge) has_negative_index: bool,
    /// The smallest size comes first.
    pub(super) checks: Vec<Check>,
    source_facts: SourceFacts,
    criteria: Criteria,
    answer_form: AnswerForm,
}

impl RepairCase {
    /// Returns `None` if running an edit would prove nothing, or its answer could not be read.
    pub(in crate::judge) fn new(
        hand_in: &HandIn,
        plan: &LaunchPlan,
        runs: &[JudgedRun],
        decision: &Decision,
        criteria: Criteria,
        cause_lines: Vec<u32>,
    ) -> Option<Self> {
        let language = hand_in.language;
        let source = &hand_in.sources[0].text;
        let failing_launch = &decision.shown_run.launch;
        if plan.source_facts.uses_random_numbers || failing_launch.io_file_names.output.is_some() {
            return None;
        }
        let check_of = |launch: &Launch| {
            let size = launch.size.or(decision.report.size).unwrap_or_default();
            let shows_fault = launch.size == failing_launch.size;
            let run = runs.iter().find(|run| run.launch.size == launch.size);
            let was_right = run.is_some_and(|run| run.has_verdict(Verdict::Right));
            let has_failed = run.is_some() && !was_right;
            let is_doubtful = launch.doubt == Some(LaunchDoubt::EditedSize) && !shows_fault && !was_right;
            let is_wanted = shows_fault || !launch.is_control_run && size.get() <= MAX_TRIED_SIDE;
            is_wanted.then(|| Check { launch: launch.clone(), size, has_failed, is_doubtful })
        };
        let any_report = |has_part: fn(&Report) -> bool| runs.iter().any(|run| has_part(&run.report));
        let checks: Vec<Check> = plan.launches.iter().filter_map(check_of).collect();
        (!checks.is_empty()).then(|| Self {
            language,
            source: source.to_owned(),
            cause_lines,
            has_negative_index: false,
            checks,
            source_facts: plan.source_facts.clone(),
            criteria,
            answer_form: AnswerForm {
                has_boards: any_report(lists_boards),
                has_several_boards: any_report(|report| report.board_count > Some(1))
                    && !may_stop_at_first_solution(&SyntaxTree::new(source, language)),
                has_count: any_report(|report| report.stated_count > Some(0) || lists_boards(report))
                    && !any_report(|report| lists_boards(report) && report.stated_count.is_none()),
            },
        })
    }

    /// Whether this output is right, and has all the parts that the unedited program's has.
    pub(super) fn accepts(&self, check: &Check, output: &str) -> bool {
        let run = PlainRun { output: output.to_owned(), ending: Ending::Finished };
        let launch = Launch { size: Some(check.size), ..check.launch.clone() };
        let report = JudgedRun::new(launch, run, &self.source_facts, &self.criteria).report;
        let AnswerForm { has_boards, has_several_boards, has_count } = self.answer_form;
        let min_board_count = usize::from(has_boards) + usize::from(has_several_boards);
        report.verdict == Verdict::Right
            && report.size == Some(check.size)
            && report.board_count.unwrap_or(0) >= min_board_count
            && (report.stated_count.is_some() || !has_count)
    }
}

fn lists_boards(report: &Report) -> bool {
    report.board_count > Some(0)
}

/// Whether the search tells its caller that it has succeeded, as one does that is meant to find a single solution.
///
/// Not translated: this function's string literals are source code.
fn may_stop_at_first_solution(tree: &SyntaxTree) -> bool {
    let recursion = Recursion::of(tree);
    let returns =
        recursion.recursive_functions().flat_map(Node::subtree).filter(|node| node.is(Kind::Return));
    returns.filter_map(Node::last_child).any(|value| matches!(value.text(), "true" | "True"))
}
