//! Tests of logs: their forms, their verdicts, and that they replay like the search that wrote them.

use std::fmt::Write;

use proptest::prelude::*;

use super::english;
use crate::{
    Named,
    draw::Scene,
    internal::fuzz_log,
    judge::{
        answer::Checker,
        record::{
            ExaminedRun, LogEnd, LogExaminer, MAX_STEPS, Replay, StepAction, check_text,
            classify_program_or_log,
        },
    },
    options::{RunHints, TreeViewSettings, WantedSolutions, WorkKind},
    puzzle::{Size, Square},
    search::{Event, Goal},
    test_support::{reference_file, search, seeded_config, timeline},
    text::Wording,
    timeline::{Direction, TimeRange, TimeUnit, Timeline, trace_line},
};

fn examiner(size: Option<usize>) -> LogExaminer {
    let hints = RunHints { size: size.map(|side| Size::new(side).unwrap()), ..RunHints::default() };
    LogExaminer::new("log", hints)
}

fn examine(text: &str) -> ExaminedRun {
    examiner(None).examine(text.as_bytes()).unwrap()
}

fn played(run: &ExaminedRun) -> Timeline {
    Timeline::recorded(Replay::new(run.recording.clone(), 0))
}

fn jump(timeline: &mut Timeline, goal: Goal) -> u64 {
    timeline.set_jump_goal(Some(goal));
    while !timeline.advance_jump() {}
    timeline.step()
}

/// The fault and its step, or else the verdict.
fn outcome(run: &ExaminedRun) -> String {
    let report = &run.report;
    report.fault.map_or(report.verdict.name().to_owned(), |fault| {
        format!("{} at {}", fault.name(), report.first_wrong_step.unwrap())
    })
}

/// What a program would print for each event of a search, given the board after it.
pub(crate) fn printed(link: &str, print: impl Fn(Event, &[Square]) -> String) -> String {
    let mut search = search(link);
    let mut text = String::new();
    while search.forward() {
        text += &print(search.event().unwrap(), &search.placed());
    }
    text
}

pub(crate) fn words(base: u8) -> impl Fn(Event, &[Square]) -> String {
    move |event, _| match event {
        Event::Place(square) => format!("place {} {}\n", square.y() + base, square.x() + base),
        Event::Remove(square) => format!("remove {} {}\n", square.y() + base, square.x() + base),
        Event::Solution { .. } => "solution\nSolution found!\n".to_owned(),
        _ => String::new(),
    }
}

fn placements(run: &ExaminedRun) -> Vec<Vec<Square>> {
    let mut timeline = played(run);
    let mut boards = Vec::new();
    while timeline.take_step(Direction::Forward) {
        let moment = timeline.moment();
        boards.extend(matches!(moment.event, Some(Event::Place(_))).then_some(moment.placed_queens));
    }
    boards
}

#[test]
fn every_form_of_log_gives_the_same_search() {
    const LINK: &str = "size=6&strategy=mark";
    let on_changes = |show: fn(&[Square]) -> String| {
        printed(LINK, move |event, board| if event.square().is_some() { show(board) } else { String::new() })
    };
    fn grid(board: &[Square], symbols: [char; 2]) -> String {
        Size::new(6).unwrap().draw(|square| symbols[usize::from(board.contains(&square))])
    }
    fn columns(board: &[Square], base: i32, blank: Option<i32>) -> String {
        let list = board.iter().map(|queen| i32::from(queen.x()) + base).chain(blank.into_iter().cycle());
        format!("{:?}\n", list.take(6).collect::<Vec<_>>())
    }
    let logs = [
        "Enter N: ".to_owned() + &printed(LINK, words(0)),
        printed(LINK, words(1)).replace('\n', "\r\n"),
        printed(LINK, words(0))
            .lines()
            .filter(|line| line.starts_with("place"))
            .map(|line| format!("{line}\n"))
            .collect(),
        reference_file("trace-6-mark.jsonl"),
        on_changes(|board| format!("Trying:\n{}\n", grid(board, ['.', 'Q']))),
        on_changes(|board| grid(board, ['0', '1']).replace('\n', "\r\n") + "------\r\n"),
        on_changes(|board| {
            format!("{:?}\n", grid(board, ['.', 'Q']).replace(' ', "").lines().collect::<Vec<_>>())
        }),
        on_changes(|board| columns(board, 0, None)),
        on_changes(|board| "queens = ".to_owned() + &columns(board, 0, Some(-1))),
        on_changes(|board| columns(board, 1, Some(0))),
        on_changes(|board| {
            format!("{:?}\n", board.iter().map(|queen| (queen.y(), queen.x())).collect::<Vec<_>>())
        }),
    ];
    let expected = placements(&examine(&logs[3]));
    assert_eq!(expected.len(), 152);
    for log in logs {
        let run = examine(&log);
        let start = &log[..90];
        assert_eq!((outcome(&run), run.recording.last_state.figures.routes), ("right".into(), 4), "{start}");
        assert!(placements(&run) == expected, "{start}");
    }
}

#[test]
fn a_trace_plays_as_its_search_does_forward_back_and_by_seek() {
    for (name, link) in [
        ("6-backtrack", "size=6"),
        ("4-backtrack-columns", "size=4&scan=columns"),
        ("8-min-conflicts-seed-0", "strategy=min-conflicts"),
    ] {
        let trace = reference_file(&format!("trace-{name}.jsonl"));
        let run = examine(&trace);
        let mut recorded = played(&run);
        let mut built_in = timeline(link);
        let state = |timeline: &Timeline| {
            (timeline.step(), timeline.moment().placed_queens, timeline.moment().event, timeline.route())
        };
        for direction in [Direction::Forward, Direction::Back] {
            while built_in.take_step(direction) {
                assert!(recorded.take_step(direction));
                assert_eq!(state(&recorded), state(&built_in));
                assert_eq!(recorded.next_backtrack(), built_in.next_backtrack());
            }
            assert!(!recorded.take_step(direction));
        }
        for goal in [Goal::Route(1), Goal::End, Goal::Step(300), Goal::Route(3), Goal::Step(3)] {
            assert_eq!(jump(&mut recorded, goal.clone()), jump(&mut built_in, goal));
            assert_eq!(state(&recorded), state(&built_in));
        }
        let again = (1..=run.recording.step_count())
            .map(|step| trace_line(&Replay::new(run.recording.clone(), step)).unwrap() + "\n");
        assert_eq!((again.collect::<String>(), outcome(&run)), (trace, "right".into()));
    }
}

#[test]
fn a_log_has_the_map_and_the_tree_of_its_search() {
    let shapes = |mut timeline: Timeline| {
        while timeline.extend_index() {}
        jump(&mut timeline, Goal::Step(700));
        let stretch =
            TimeRange { unit: TimeUnit::Steps, from: 0.0, to: 1050.0, screen_length: 900.0, cutoff: None };
        let unfolding = TreeViewSettings::fully_unfolded(true);
        _ = (timeline.lookups.calls(stretch), timeline.lookups.tree(&unfolding));
        timeline.take_lookup_requests();
        while !timeline.answer_lookups() {}
        let marks = timeline.lookups.calls(stretch).marks(&stretch);
        let marks: Vec<_> = marks
            .iter()
            .map(|mark| {
                (
                    mark.call.square,
                    mark.call.entry_figures,
                    mark.call.exit_figures,
                    mark.call.max_depth,
                    mark.call.step(),
                )
            })
            .collect();
        let layout = timeline.lookups.tree(&unfolding).unwrap().clone();
        let entered = (0..layout.nodes.len())
            .filter(|&index| layout.nodes[index].progress != crate::timeline::NodeProgress::NotYetEntered);
        let nodes: Vec<_> = entered
            .map(|index| {
                (
                    layout.nodes[index].square,
                    layout.nodes[index].appearance,
                    jump(&mut timeline, layout.seek_goal(index)),
                )
            })
            .collect();
        (marks, nodes)
    };
    let recorded = shapes(played(&examine(&reference_file("trace-6-backtrack.jsonl"))));
    let built_in = shapes(timeline("size=6"));
    assert_eq!((recorded.0.len(), recorded.1.len() > 500), (153, true));
    assert!(recorded == built_in);
}

#[test]
fn a_faulty_log_is_blamed_at_its_step() {
    let right = printed("size=4&strategy=mark", words(0));
    let changed = |old: &str, new: &str| outcome(&examine(&right.replacen(old, new, 1)));
    assert_eq!(
        changed("place 2 1\nremove 2 1\n", "place 2 1\nplace 3 0\nsolution\nremove 3 0\nremove 2 1\n"),
        "attacked at 6"
    );
    assert_eq!(
        changed("place 2 0\nplace 3 2\nsolution\nSolution found!\nremove 3 2\nremove 2 0\n", ""),
        "skipped at 11"
    );
    assert_eq!(
        changed("place 2 3\nplace 3 1\nsolution\nSolution found!\nremove 3 1\nremove 2 3\n", ""),
        "skipped at 20"
    );
    assert_eq!(changed("place 1 2\nremove 1 2\n", ""), "right", "a harmless omission is no fault");
    assert_eq!(
        outcome(&examine("place 0 0\nplace 1 2\nplace 1 3\nplace 2 1\nsolution\nremove 2 1")),
        "not-removed at 3"
    );
    assert_eq!(changed("place 2 1\n", "place 2 1\nsolution\n"), "incomplete at 6");
    assert_eq!(outcome(&examine(&right.repeat(2))), "duplicate at 47");
}

#[test]
fn what_cannot_be_judged_is_unknown() {
    let right = printed("size=6&strategy=mark", words(0));
    let excerpt: String = reference_file("trace-6-backtrack.jsonl").split_inclusive('\n').skip(40).collect();
    let start: String = right.split_inclusive('\n').take(150).collect();
    for log in ["", "Hello\n", &start, &excerpt, &reference_file("trace-8-backtrack-given-b4-d5.jsonl")] {
        assert_eq!(outcome(&examine(log)), "unknown", "{}", &log[..log.len().min(60)]);
    }
}

#[test]
fn a_log_that_breaks_every_rule_is_drawn_and_explained() {
    let log = "place 0 0\nplace 0 2\nplace 1 4\nplace -1 1\nremove 3 3\nplace 0 2\nsolution\n";
    let mut timeline = played(&examiner(Some(4)).examine(log.as_bytes()).unwrap());
    let mut next = || {
        assert!(timeline.take_step(Direction::Forward));
        (Wording::default().text(&timeline.moment().sentence()), Scene::of(&timeline.moment()))
    };
    next();
    assert_eq!(next().1.rays, [(Square::new(0, 0), Square::new(2, 0))]);
    assert_eq!(next().0, "The program puts a queen on row 1, column 4, which is off the 4 × 4 board.");
    assert_eq!(next().1.off_board_queens, [[4, 1], [1, -1]]);
    assert_eq!(next().0, "The program takes back a queen from row 3, column 3, where there is none.");
    assert_eq!(next().0, "The program puts a queen on row 0, column 2, which has one already.");
    let (sentence, scene) = next();
    assert!(
        sentence.contains("but the queens on row 0, column 0 and row 0, column 2 attack each other")
            && !scene.is_solved
    );
}

#[test]
fn a_log_is_kept_up_to_its_limit() {
    let hints = RunHints {
        size: Size::new(4).ok(),
        wanted_solutions: Some(WantedSolutions::All),
        ..RunHints::default()
    };
    let mut examiner = LogExaminer::new("log", hints);
    let chunk = "place 0 1\nremove 0 1\n".repeat(50_000);
    for _ in 0..MAX_STEPS / 100_000 {
        examiner.feed(chunk.as_bytes());
        while examiner.advance() {}
        assert!(!examiner.is_verdict_final());
    }
    let run = examiner.examine(b"place 0 2").unwrap();
    assert_eq!(run.recording.step_count(), 5_000_000);
    assert_eq!((outcome(&run), run.report.missing_solution_count), ("unknown".into(), None));
    assert!(
        english(&run.report.message_with_advice()).contains("limit of 5,000,000 steps"),
        "{:?}",
        run.report
    );
    assert_eq!(run.recording.state_at(4_999_999).queens, [Square::new(1, 0)]);
}

#[test]
fn a_log_that_was_stopped_is_not_blamed_for_what_it_lacks() {
    let mut examiner = examiner(Some(4));
    examiner.feed(b"place 0 0\nremove 0 0\n");
    examiner.close(LogEnd::Interrupted);
    while examiner.advance() {}
    assert_eq!(
        english(&examiner.take_run().unwrap().report.message_with_advice()),
        "It was stopped after 2 steps, before its end."
    );
}

#[test]
fn a_windows_line_end_may_come_in_two_pieces() {
    let log = "1 0 0 0\r\n0 0 0 0\r\n0 0 0 0\r\n0 0 0 0\r\n";
    let mut examiner = examiner(None);
    for byte in log.bytes() {
        examiner.feed(&[byte]);
        while examiner.advance() {}
    }
    assert_eq!(placements(&examiner.examine(b"").unwrap()), [[Square::new(0, 0)]]);
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn any_steps_can_be_played(steps in prop::collection::vec((0..8_usize, -2..7_i8, -2..7_i8), 0..120)) {
        let mut log = String::new();
        for (kind, y, x) in steps {
            let event = ["place", "place", "place", "remove", "solution", "reject", "move", "dead-end"][kind];
            writeln!(log, r#"{{"event":"{event}","x":{x},"y":{y},"from":[{y},{x}],"index":{}}}"#, x.abs()).unwrap();
        }
        fuzz_log(log.as_bytes());
    }
}

#[test]
fn printed_boards_play_with_the_verdict_of_the_checker() {
    let grids = "Solution 1:\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n\nSolution 2:\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n";
    let cases = [
        (grids, 2),
        ("[1, 3, 0, 2]\n[2, 0, 3, 1]\n", 2),
        ("[[2, 4, 1, 3], [3, 1, 4, 2]]", 2),
        (r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#, 2),
        ("N = 4\nb4 d3 a2 c1\nc4 a3 d2 b1\nTotal: 2 solutions\n", 2),
        ("board = [1, 3, 0, 2]\nboard = [2, 0, 3, 1]\n", 2),
        ("Solution 1: [1, 3, 0, 2]\nSolution 2: [2, 0, 1, 3]\n", 1),
        ("[0, 0, 0, 0]\n[1, 0, 0, 0]\n[1, 3, 0, 0]\n[1, 3, 0, 1]\n[1, 3, 0, 2]\n", 1),
        (&reference_file("routes-8.txt"), 92),
    ];
    for (text, solutions) in cases {
        assert_eq!(classify_program_or_log(text), Some(WorkKind::Log), "{text}");
        let run = examine(text);
        let steps = (1..=run.recording.step_count()).filter_map(|step| run.recording.step(step));
        assert_eq!(steps.filter(|step| step.action == StepAction::Solution).count(), solutions, "{text}");
        let checked = check_text(&Checker::default(), text.to_owned());
        assert_eq!((run.report.verdict, run.report.message), (checked.verdict, checked.message), "{text}");
    }
}

#[test]
fn one_position_or_the_start_of_a_program_is_not_a_log() {
    for text in [
        "[1, 3, 0, 2]",
        "0 1\n1 3\n2 0\n3 2\n",
        "[[0, 1, 0, 0],\n [0, 0, 0, 1],\n [1, 0, 0, 0],\n [0, 0, 1, 0]]",
        "first = [1, 3, 0, 2]\nsecond = [2, 0, 3, 1]\n",
        "n = 4\nknown = [\n    [1, 3, 0, 2],\n    [2, 0, 3, 1],\n]\n",
        "import sys\ncheck([1, 3, 0, 2])\ncheck([2, 0, 3, 1])\n",
    ] {
        assert_eq!(classify_program_or_log(text), None, "{text}");
    }
}
