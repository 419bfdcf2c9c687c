//! Tests of verdicts on stored outputs. Nothing is run.

use crate::{
    judge::{
        answer::{Fault, Report, Verdict},
        ending::{Ending, ErrorCause, ProgramError},
        examination::{NextRun, ProgramExamination, Requirements},
        exit::Limit,
        hand_in::HandIn,
        tests::english,
        verdict::PlainRun,
    },
    options::Language,
    puzzle::{Puzzle, Size},
    search::{Search, Setup},
};

const SEARCH: &str = "def go(row):\n    for column in rest:\n        go(row + 1)\n";
const TOTALS: [u64; 11] = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724];

fn prints(output: impl ToString) -> PlainRun {
    PlainRun { output: output.to_string(), ending: Ending::Finished }
}

fn ends(ending: Ending) -> PlainRun {
    PlainRun { output: String::new(), ending }
}

/// The solutions of this size, a list on each line.
fn lists(side: usize) -> Vec<String> {
    let mut search = Search::new(Setup::new(Puzzle::empty(Size::new(side).unwrap())));
    search
        .routes()
        .map(|route| format!("{:?}\n", route.queens().iter().map(|queen| queen.x()).collect::<Vec<_>>()))
        .collect()
}

/// The report on a Python program that begins with `start`, and whose output at each size is given by `run`.
fn judged(start: &str, events: &str, mut run: impl FnMut(usize) -> PlainRun) -> Report {
    let hand_in = HandIn::of_text(Language::Python, &format!("{SEARCH}{start}\ngo(0)\n"));
    let mut examination =
        ProgramExamination::new("", &hand_in, Requirements { needs_steps: true, ..Requirements::default() });
    while let Some(next_run) = examination.next_run() {
        match next_run {
            NextRun::Plain(launch) => examination.submit_plain_run(run(launch.size.unwrap().into())),
            NextRun::Recorded(..) => examination.submit_recorded_run(events.to_owned()),
        }
    }
    examination.finish().run.report
}

fn verdict(start: &str, run: impl FnMut(usize) -> PlainRun) -> (Verdict, Option<u8>) {
    let report = judged(start, "", run);
    (report.verdict, report.size.map(Size::get))
}

const ASKS: &str = "n = int(input())";

#[test]
fn the_smallest_size_that_fails_is_reported() {
    assert_eq!(verdict(ASKS, |n| prints(TOTALS[n])), (Verdict::Right, Some(8)));
    assert_eq!(verdict(ASKS, |n| prints(TOTALS[n] + u64::from(n > 6))), (Verdict::Wrong, Some(7)));
    assert_eq!(verdict("n = 10", |n| prints(TOTALS[n] - u64::from(n == 10))), (Verdict::Wrong, Some(10)));
}

#[test]
fn a_crash_after_a_right_answer_is_wrong() {
    let crash = Ending::Crashed(ProgramError {
        cause: ErrorCause::ToolchainMessage("NameError".into()),
        line_number: 5,
    });
    let report = judged(ASKS, "", |n| PlainRun { ending: crash.clone(), ..prints(TOTALS[n]) });
    assert_eq!((report.fault, report.line_number), (Some(Fault::Crash), Some(5)));
}

#[test]
fn a_slow_program_is_right_as_far_as_it_gets_on_two_sizes() {
    let as_far_as =
        |last| move |n| if n <= last { prints(TOTALS[n]) } else { ends(Ending::StoppedAtLimit(Limit::Cpu)) };
    let report = judged(ASKS, "", as_far_as(5));
    assert_eq!(report.verdict, Verdict::Right);
    assert!(english(&report.message_with_advice()).ends_with("It ran out of time on 6 × 6."), "{report:?}");
    assert_eq!(verdict(ASKS, as_far_as(4)).0, Verdict::Unknown);
}

#[test]
fn a_program_that_asks_for_ever_is_judged_by_its_first_answer() {
    let again = |n: usize| PlainRun {
        output: format!("Side: {}\n", TOTALS[n]).repeat(99),
        ending: Ending::StoppedAtLimit(Limit::Output),
    };
    assert_eq!(verdict("n = int(input('Side: '))", again), (Verdict::Right, Some(8)));
}

#[test]
fn a_change_of_size_that_may_have_broken_it_gives_no_wrong_verdict() {
    let only_eight = |n| prints(if n == 8 { 92 } else { 1000 });
    assert_eq!(verdict("n = 8\nhalf = 4", only_eight), (Verdict::Right, Some(8)));
    assert_eq!(verdict("n = 8", only_eight), (Verdict::Wrong, Some(4)));
    let crash = Ending::Crashed(ProgramError {
        cause: ErrorCause::ToolchainMessage("IndexError".into()),
        line_number: 5,
    });
    assert_eq!(
        verdict("n = 8", |n| if n == 4 { ends(crash.clone()) } else { prints(TOTALS[n]) }).0,
        Verdict::Unknown
    );
}

#[test]
fn a_hard_coded_count_gets_no_verdict() {
    assert_eq!(
        verdict("n = int(input())\nknown = [2, 10, 4, 40, 92]", |n| prints(TOTALS[n])).0,
        Verdict::Unknown
    );
    assert_eq!(verdict("n = int(input())\nassert 92", |n| prints(TOTALS[n])).0, Verdict::Right);
}

#[test]
fn all_sizes_answer_one_question() {
    let first = |few: usize| move |n| prints(lists(n).into_iter().take(few).collect::<String>());
    assert_eq!(verdict(ASKS, first(1)).0, Verdict::Right);
    assert_eq!(verdict(ASKS, first(3)).0, Verdict::Right);
    assert_eq!(verdict(ASKS, |n| prints([1, 2, 1, 6, 12][n - 4])).0, Verdict::Right);
    assert_eq!(verdict(ASKS, |n| prints(lists(n).concat().repeat(2))).0, Verdict::Unknown);
    assert_eq!(verdict(ASKS, |n| prints(lists(n)[1..].concat())), (Verdict::Wrong, Some(4)));
}

#[test]
fn a_random_search_is_tried_again_and_only_a_false_claim_is_wrong() {
    let start = "n = int(input())\nrandom.seed()";
    let clash = |n: usize| format!("{:?}", (0..n).collect::<Vec<_>>());
    let mut runs = 0;
    let lucky_at_times = |n| {
        runs += 1;
        if runs % 5 == 0 { prints(&lists(n)[0]) } else { prints("No solution found") }
    };
    assert_eq!(verdict(start, lucky_at_times).0, Verdict::Right);
    assert_eq!(verdict(start, |_| prints("No solution found")).0, Verdict::Unknown);
    assert_eq!(verdict(start, |n| prints(format!("{}\nConflicts: 6", clash(n)))).0, Verdict::Unknown);
    assert_eq!(verdict(start, |n| prints(format!("{}\nConflicts: 0", clash(n)))).0, Verdict::Wrong);
    assert_eq!(verdict(start, |n| prints(lists(n)[0].repeat(3))).0, Verdict::Right);
    assert_eq!(verdict(start, |n| prints(clash(n))).0, Verdict::Unknown);
    assert_eq!(verdict(start, |n| prints(format!("Solution: {}", clash(n)))).0, Verdict::Wrong);
}

#[test]
fn nothing_that_a_recorder_is_made_to_write_changes_a_verdict() {
    let forgeries = [
        "{\"print\":{\"text\":\"2\\n\",\"line\":1}}\n{\"end\":{\"how\":\"finished\"}}\n",
        "{\"end\":{\"how\":\"repeats\",\"line\":1}}\n",
        "{\"end\":{\"how\":\"failed\"}}\n",
        "not an entry",
    ];
    for events in forgeries {
        assert_eq!(judged(ASKS, events, |n| prints(TOTALS[n])).verdict, Verdict::Right);
        assert_eq!(judged(ASKS, events, |_| prints(1000)).verdict, Verdict::Wrong);
        assert_eq!(
            judged(ASKS, events, |_| ends(Ending::StoppedAtLimit(Limit::Cpu))).verdict,
            Verdict::Unknown
        );
    }
}
