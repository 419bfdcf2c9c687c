//! Tests of `check_text` on logs that print an answer, with a puzzle and with the reader's flags.

use super::{
    english,
    logs::{printed, words},
};
use crate::{
    judge::{
        answer::{Checker, Fault, Report, Task, Verdict},
        record::{check_text, is_log},
    },
    puzzle::{Base, PairOrder, Size, Square},
    search::Event,
    test_support::{reference_file, search},
};

type Printer = fn(Event, &[Square], usize) -> String;

fn check(text: &str, set: impl FnOnce(&mut Checker)) -> Report {
    let mut checker = Checker::default();
    set(&mut checker);
    check_text(&checker, text.to_owned())
}

fn plain(text: &str) -> Report {
    check(text, |_| {})
}

fn against(link: &str, text: &str) -> Report {
    check(text, |checker| checker.puzzle = Some(search(link).setup().puzzle().clone()))
}

fn grid(board: &[Square], size: usize) -> String {
    Size::new(size).unwrap().draw(|square| if board.contains(&square) { 'Q' } else { '.' }) + "\n"
}

fn list(board: &[Square]) -> Vec<i32> {
    board.iter().map(|queen| queen.x().into()).collect()
}

fn padded(board: &[Square], size: usize) -> String {
    format!("{:?}\n", list(board).into_iter().chain([-1; 8]).take(size).collect::<Vec<_>>())
}

/// Ways to show a search, each of which a correct program might have.
const PRINTERS: [Printer; 11] = [
    |event, board, _| if event.square().is_some() { words(0)(event, board) } else { String::new() },
    |event, board, _| if matches!(event, Event::Place(_)) { words(1)(event, board) } else { String::new() },
    |event, board, size| {
        event.square().map_or(String::new(), |_| words(0)(event, board) + &grid(board, size))
    },
    |event, board, size| event.square().map_or(String::new(), |_| format!("Trying:\n{}", grid(board, size))),
    |event, board, size| match event {
        Event::Place(_) => grid(board, size),
        Event::Remove(_) => "Backtracking...\n".into(),
        _ => String::new(),
    },
    |event, board, size| {
        if matches!(event, Event::Place(_)) { grid(board, size).repeat(2) } else { String::new() }
    },
    |event, board, size| event.square().map_or(String::new(), |_| padded(board, size)),
    |event, board, _| event.square().map_or(String::new(), |_| format!("{:?}\n", list(board))),
    |event, board, size| event.square().map_or(String::new(), |_| grid(board, size).replace('.', "#")),
    |event, board, _| {
        let pairs: Vec<_> = board.iter().map(|queen| (queen.y() + 1, queen.x() + 1)).collect();
        event.square().map_or(String::new(), |_| format!("trying {pairs:?}\n"))
    },
    |event, board, _| {
        let pairs: Vec<_> = board.iter().map(|queen| (queen.y(), queen.x())).collect();
        if matches!(event, Event::Place(_)) { format!("{pairs:?}\n") } else { String::new() }
    },
];

/// The steps as far as the first solution or to the end, and the solutions among them.
fn run_of(size: usize, task: Task, print: Printer) -> (String, Vec<Vec<Square>>) {
    let mut search = search(&format!("size={size}&strategy=mark"));
    let mut text = String::new();
    let mut solutions = Vec::new();
    while (task == Task::AllSolutions || solutions.is_empty()) && search.forward() {
        let event = search.event().unwrap();
        text += &print(event, &search.placed(), size);
        solutions.extend(matches!(event, Event::Solution { .. }).then(|| search.placed()));
    }
    (text, solutions)
}

fn answer(solutions: &[Vec<Square>], size: usize) -> String {
    solutions
        .iter()
        .zip(1..)
        .map(|(board, number)| format!("Solution {number}:\n{}", grid(board, size)))
        .collect()
}

fn each_run(mut test: impl FnMut(&str, Vec<Vec<Square>>, usize, Task)) {
    for size in [4, 5, 6] {
        for task in [Task::OneSolution, Task::AllSolutions] {
            for print in PRINTERS {
                let (steps, solutions) = run_of(size, task, print);
                test(&steps, solutions, size, task);
            }
        }
    }
}

#[test]
fn a_right_answer_after_any_steps_is_right() {
    each_run(|steps, solutions, size, task| {
        let mut answers = vec![answer(&solutions, size)];
        if task == Task::AllSolutions {
            answers.push(format!("Total solutions: {}\n", solutions.len()));
        }
        for answer in answers {
            let report = plain(&format!("{steps}{answer}"));
            assert_eq!(
                (report.verdict, report.task),
                (Verdict::Right, Some(task)),
                "{steps}{answer}{report:?}"
            );
        }
    });
}

#[test]
fn correct_steps_alone_are_never_wrong() {
    each_run(|steps, _, size, task| {
        assert_ne!(plain(steps).verdict, Verdict::Wrong, "{steps}");
        let report = against(&format!("size={size}"), steps);
        assert_eq!((report.verdict, report.task), (Verdict::Right, Some(task)), "{steps}{report:?}");
    });
}

#[test]
fn a_wrong_answer_after_right_steps_is_never_right() {
    each_run(|steps, solutions, size, task| {
        let with_last = |damage: fn(&mut Vec<Square>)| {
            let mut solutions = solutions.clone();
            damage(solutions.last_mut().unwrap());
            answer(&solutions, size)
        };
        let clash = with_last(|board| board[0] = Square::new(board[1].x(), 0));
        let report = plain(&format!("{steps}{clash}"));
        assert_eq!(report.verdict, Verdict::Wrong, "{steps}{clash}{report:?}");
        let mut answers = vec![
            with_last(|board| _ = board.pop()),
            with_last(|board| *board.last_mut().unwrap() = Square::new(board[0].x(), board.len() as u8 - 1)),
            with_last(Vec::clear),
            "No solution\n".into(),
        ];
        if task == Task::AllSolutions {
            answers.push(format!("Total solutions: {}\n", solutions.len() + 1));
            answers.push(answer(&solutions[1..], size) + &answer(&solutions[1..2], size));
        }
        for answer in answers {
            for answer in [answer.replace("Solution 1", "Result"), answer] {
                let report = plain(&format!("{steps}{answer}"));
                assert_ne!(report.verdict, Verdict::Right, "{steps}{answer}{report:?}");
            }
        }
    });
}

#[test]
fn a_wrong_answer_keeps_its_line() {
    let (steps, _) = run_of(4, Task::OneSolution, PRINTERS[0]);
    assert_eq!(
        plain(&format!("{steps}Answer:\n[1, 3, 0, 3]\n")).line_number,
        Some(steps.lines().count() + 2)
    );
}

#[test]
fn unfinished_boards_that_are_numbered_as_solutions_are_not_right() {
    let (steps, _) = run_of(4, Task::OneSolution, PRINTERS[6]);
    let text: String =
        steps.lines().zip(1..).map(|(line, number)| format!("Solution {number}: {line}\n")).collect();
    assert_ne!(plain(&text).verdict, Verdict::Right);
}

#[test]
fn answers_and_local_searches_are_not_logs() {
    let climb = "[0, 0, 0, 0]\n[1, 0, 0, 0]\n[1, 3, 0, 0]\n[1, 3, 0, 1]\n[1, 3, 0, 2]\n";
    for text in
        [climb, &reference_file("routes-8.txt"), "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n", "1st place 2 1 wins"]
    {
        assert!(!is_log(text), "{text}");
    }
}

#[test]
fn a_size_that_was_only_guessed_gives_no_verdict() {
    // The second is a solution of 5 × 5, and also how a search of 8 × 8 starts.
    for log in ["place 0 0\nplace 1 2\n", "place 0 0\nplace 1 2\nplace 2 4\nplace 3 1\nplace 4 3\n"] {
        let report = plain(log);
        assert_eq!((report.verdict, report.size), (Verdict::Unknown, None), "{log}");
        assert!(english(&report.message_with_advice()).ends_with("Give the size with -n."), "{report:?}");
        let of_all = check(log, |checker| {
            checker.puzzle = Some(search("size=8").setup().puzzle().clone());
            checker.task = Some(Task::AllSolutions);
        });
        assert_eq!(of_all.verdict, Verdict::Unknown, "{log}");
    }
    assert_eq!(
        plain("Enter N: 5\nplace 0 0\nplace 1 2\nplace 2 4\nplace 3 1\nplace 4 3\n").verdict,
        Verdict::Right
    );
    let of_three = printed("size=3&strategy=mark", words(0));
    assert_eq!(plain(&of_three).verdict, Verdict::Unknown);
    assert_eq!(against("size=3", &of_three).verdict, Verdict::Right);
}

#[test]
fn a_log_is_judged_against_the_puzzle() {
    for link in
        ["size=6&block=b6", "size=6&position=b6", "size=7&position=d4&block=a7", "size=5&block=a5,a4,b5"]
    {
        let whole = printed(&format!("{link}&strategy=mark"), words(0));
        for log in [whole.replace("solution\n", ""), whole] {
            let report = against(link, &log);
            assert_eq!(report.verdict, Verdict::Right, "{link} {report:?}");
        }
        let ignoring = printed(&format!("{}&strategy=mark", &link[..6]), words(0));
        assert_eq!(against(link, &ignoring).fault, Some(Fault::Invalid), "{link}");
        assert_eq!(against(link, &ignoring.replace("solution\n", "")).verdict, Verdict::Unknown, "{link}");
    }
    let trace = reference_file("trace-8-backtrack-given-b4-d5.jsonl");
    assert_eq!(against("position=b4,d5", &trace).verdict, Verdict::Right);
    let lacking = printed("size=6&block=b6,c6&strategy=mark", words(0));
    assert_eq!(against("size=6&block=b6", &lacking).verdict, Verdict::Wrong);
}

#[test]
fn a_log_keeps_its_orientation() {
    // With rows and columns swapped, this log would avoid the blocked square.
    let log = "place 0 1\nplace 1 3\nplace 2 0\nplace 3 2\n";
    for log in [log.to_owned(), format!("{log}solution\n")] {
        let report = against("size=4&block=b4", &log);
        assert_eq!(
            english(&report.message_with_advice()),
            "The program gave a solution with a queen on (1, 0), which is blocked."
        );
        let swapped = check(&log, |checker| {
            checker.puzzle = Some(search("size=4&block=b4").setup().puzzle().clone());
            checker.conventions.pair_order = Some(PairOrder::Xy);
        });
        assert_eq!(swapped.verdict, Verdict::Right);
        assert!(english(&swapped.notes[0]).contains("column first"), "{:?}", swapped.notes);
    }
}

#[test]
fn a_log_obeys_the_base() {
    let log = "place 1 2\nplace 2 4\nplace 3 1\nplace 4 3\nsolution\n";
    let under = |base| {
        check(log, |checker| {
            checker.puzzle = Some(search("size=4").setup().puzzle().clone());
            checker.conventions.base = base;
        })
    };
    assert_eq!(under(Some(Base::One)).verdict, Verdict::Right);
    assert_eq!(under(Some(Base::Zero)).fault, Some(Fault::Invalid));
    assert!(english(&under(None).notes[0]).contains("counting from 1"));
}

#[test]
fn steps_and_then_nan_get_no_verdict() {
    for print in PRINTERS {
        let (steps, _) = run_of(5, Task::AllSolutions, print);
        let report = plain(&(steps + "NaN\n"));
        assert_eq!(report.verdict, Verdict::Unknown, "{}", english(&report.message_with_advice()));
    }
}
