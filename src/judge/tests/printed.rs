//! Tests that random boards can be read back when printed with random symbols, frames, nesting and labels.

use std::sync::LazyLock;

use proptest::{prelude::*, sample::select};

use super::english;
use crate::{
    judge::answer::{Checker, Report, Verdict},
    puzzle::{Puzzle, Scan, Size, SizeHint, Square, read_position},
    search::{Route, Search, Setup, Strategy as Method},
    test_support::{routes, seeded_config},
};

/// A queen, and the light and dark squares.
const SYMBOLS: [[&str; 3]; 14] = [
    ["Q", ".", "."],
    ["Q", "-", "-"],
    ["q", "_", "_"],
    ["Q", "x", "x"],
    ["Q", "+", "+"],
    ["1", "0", "0"],
    ["X", "O", "O"],
    ["*", ".", "."],
    ["@", "o", "o"],
    ["♛", "□", "■"],
    ["👑", "⬜", "⬛"],
    ["Q", ".", "#"],
    ["True", "False", "False"],
    ["1.", "0.", "0."],
];
const BEFORE: [&str; 7] = [
    "",
    "Solution 3:\n",
    "$ python3 queens.py\nEnter N: 12\n\n",
    "# Week 5, task 2\n",
    "```text\n",
    "=====\n",
    "Found after 876 tests (0.3 s)\n",
];
const AFTER: [&str; 5] =
    ["", "\n", "\nTotal solutions: 92\n", "\n\nProcess finished with exit code 0", "\n----------\n"];

#[derive(Clone, Debug)]
struct Style {
    symbols: [&'static str; 3],
    shape: usize,
    labels: usize,
    indent: &'static str,
    line_end: &'static str,
    before: &'static str,
    after: &'static str,
}

fn styles() -> impl Strategy<Value = Style> {
    (
        select(&SYMBOLS[..]),
        0..20_usize,
        0..4_usize,
        select(&["", "  "][..]),
        select(&["\n", "\r\n"][..]),
        select(&BEFORE[..]),
        select(&AFTER[..]),
    )
        .prop_map(|(symbols, shape, labels, indent, line_end, before, after)| Style {
            symbols,
            shape,
            labels,
            indent,
            line_end,
            before,
            after,
        })
}

impl Style {
    /// `columns` has the column of each row's queen.
    fn print(&self, columns: &[usize]) -> String {
        let side = columns.len();
        let cell = |x: usize, y: usize| self.symbols[if columns[y] == x { 0 } else { 1 + (x + y) % 2 }];
        let rows = |open: &str, between: &str, close: &str| -> Vec<String> {
            let between =
                if between.is_empty() && self.symbols[0].chars().count() > 1 { " " } else { between };
            (0..side)
                .map(|y| {
                    format!(
                        "{open}{}{close}",
                        (0..side).map(|x| cell(x, y)).collect::<Vec<_>>().join(between)
                    )
                })
                .collect()
        };
        let labelled = |rows: Vec<String>, rule: Option<String>| {
            let label = |y: usize| {
                [String::new(), format!("{y:2} "), format!("{:2} ", side - y), format!("Row {}: ", y + 1)]
                    [self.labels]
                    .clone()
            };
            let mut lines: Vec<String> = rule.iter().cloned().collect();
            lines.extend(
                rows.iter().enumerate().flat_map(|(y, row)| [label(y) + row].into_iter().chain(rule.clone())),
            );
            match self.labels {
                1 => lines.insert(0, (0..side).map(|x| format!(" {x:2}")).collect()),
                2 if side <= 26 => {
                    lines.push((b'a'..).take(side).map(|file| format!("  {}", char::from(file))).collect())
                }
                _ => {}
            }
            lines.join("\n")
        };
        let base = self.labels % 2;
        let each = |text: &dyn Fn(usize, usize) -> String, between| {
            columns
                .iter()
                .enumerate()
                .map(|(y, x)| text(y + base, x + base))
                .collect::<Vec<_>>()
                .join(between)
        };
        let text = match self.shape {
            0 => labelled(rows("", "", ""), None),
            1 => labelled(rows("", " ", ""), None),
            2 => labelled(rows("", "\t", ""), None),
            3 => labelled(rows("| ", " | ", " |"), Some("+---".repeat(side) + "+")),
            4 => labelled(rows("│", "│", "│"), Some("├─".to_owned() + &"┼─".repeat(side - 1) + "┤")),
            5 => labelled(rows("[", "][", "]"), None),
            6 => labelled(rows("[", ", ", "]"), None),
            7 => format!("+{0}+\n{1}\n+{0}+", "-".repeat(2 * side + 1), rows("| ", " ", " |").join("\n")),
            8 => format!("[{}]", rows("['", "', '", "']").join(",\n ")),
            9 => format!("board = {{{}}};", rows("{", ",", "}").join(",")),
            10 => format!("[[{}]]", rows("\"", "", "\"").join(",")),
            11 => format!("[\n{}\n]", rows("  [\n    ", ",\n    ", "\n  ]").join(",\n")),
            12 => format!("[{}]", rows("", " ", "").join("; ")),
            13 => rows("", ",", "").join("\n"),
            14 => each(&|_, x| x.to_string(), " "),
            15 => format!("queens = [{}]", each(&|_, x| x.to_string(), ", ")),
            16 => each(&|y, x| format!("Queen {y} goes in column {x}"), "\n"),
            17 => format!("[{}]", each(&|y, x| format!("{{\"row\": {y}, \"col\": {x}}}"), ", ")),
            18 => format!("{{{}}}", each(&|y, x| format!("{y}: {x}"), ", ")),
            _ => each(&|y, x| format!("queen({y},{x})"), " "),
        };
        text.lines().map(|line| format!("{}{line}{}", self.indent, self.line_end)).collect()
    }
}

fn columns_of(queens: &[Square]) -> Vec<usize> {
    queens.iter().map(|queen| queen.x().into()).collect()
}

/// `{}` is the size.
const OPENINGS: [&str; 6] =
    ["", "Enter N: ", "How many queens? {}\n", "N = {}\n\n", "$ ./queens\n", "=== {}-Queens ===\n"];
/// `{}` is the board's number.
const TITLES: [&str; 8] =
    ["", "\n", "Next:\n", "*****\n", "--------\n", "Solution {}:\n", "\nLösung Nr. {}\n", "第{}个解\n"];
/// `{}` is the count.
const TOTALS: [&str; 6] =
    ["", "Total solutions: {}\n", "Found {} solutions in 3 ms\n", "Soluciones: {}\n", "共{}种\n", "{}\n"];
const DEBUG_LINES: [&str; 10] = [
    "Trying row 2, col 3",
    "Backtracking from (1, 2)",
    "Time: 0.0012 s",
    "nodes = 17",
    "True",
    "None",
    "placed 3 queens",
    "checking [0, 2, 1, 3]",
    "columns used: {0, 2, 3}",
    "No safe square in row 2",
];

/// All the solutions of a size, or its first, as a program might print them.
#[derive(Clone, Debug)]
struct Answer {
    side: usize,
    is_first_only: bool,
    is_size_given: bool,
    style: Style,
    opening: &'static str,
    title: &'static str,
    total: &'static str,
}

fn answers() -> impl Strategy<Value = Answer> {
    let words = (select(&OPENINGS[..]), select(&TITLES[..]), select(&TOTALS[..]));
    (4..=7_usize, prop::bool::weighted(0.25), any::<bool>(), styles(), words).prop_map(
        |(side, is_first_only, is_size_given, style, (opening, title, total))| {
            let total = if is_first_only { "" } else { total };
            Answer { side, is_first_only, is_size_given, style, opening, title, total }
        },
    )
}

impl Answer {
    fn puzzle(&self) -> Puzzle {
        Puzzle::empty(Size::new(self.side).unwrap())
    }

    fn solutions(&self) -> Vec<Vec<usize>> {
        static ROUTES: LazyLock<[Vec<Route>; 4]> = LazyLock::new(|| {
            [4, 5, 6, 7].map(|side| routes(&Setup::new(Puzzle::empty(Size::new(side).unwrap()))))
        });
        let routes = &ROUTES[self.side - 4];
        routes
            .iter()
            .take(if self.is_first_only { 1 } else { usize::MAX })
            .map(|route| columns_of(route.queens()))
            .collect()
    }

    fn boards(&self) -> Vec<String> {
        self.solutions().iter().map(|columns| self.style.print(columns)).collect()
    }

    fn print(&self, boards: &[String], miscount: usize) -> String {
        let fill = |pattern: &str, number: usize| pattern.replace("{}", &number.to_string());
        let titled = boards.iter().zip(1..).map(|(board, number)| fill(self.title, number) + board);
        fill(self.opening, self.side)
            + &titled.collect::<String>()
            + &fill(self.total, self.solutions().len() + miscount)
    }

    fn check(&self, text: &str) -> Report {
        Checker::new(self.is_size_given.then(|| self.puzzle()), None).check(text.to_owned())
    }
}

#[derive(Clone, Copy, Debug)]
enum Damage {
    MovedQueen,
    RepeatedBoard,
    LostBoard,
    LostRow,
    ShortRow,
    Miscount,
}

impl Damage {
    const ALL: [Self; 6] = [
        Self::MovedQueen,
        Self::RepeatedBoard,
        Self::LostBoard,
        Self::LostRow,
        Self::ShortRow,
        Self::Miscount,
    ];

    /// The damaged text, if this damage makes this answer false.
    fn apply(self, answer: &Answer, damaged: usize, place: usize) -> Option<String> {
        let mut boards = answer.boards();
        let damaged = damaged % boards.len();
        let mut columns = answer.solutions().swap_remove(damaged);
        let row = place % answer.side;
        let [queen, free, _] = answer.style.symbols;
        let mut lines: Vec<&str> = boards[damaged].split_inclusive('\n').collect();
        let is_plain_grid = matches!(answer.style.shape, 0..=2 | 6 | 13) && answer.style.labels == 0;
        match self {
            Self::MovedQueen => {
                columns[row] = (columns[row] + 1 + place / 8 % (answer.side - 1)) % answer.side;
                boards[damaged] = answer.style.print(&columns);
            }
            Self::RepeatedBoard if damaged > 0 => boards.insert(damaged, boards[damaged].clone()),
            // One board is an answer, and so are a few beside the right count.
            Self::LostBoard if boards.len() > 2 && answer.total.is_empty() => drop(boards.remove(damaged)),
            Self::LostRow if is_plain_grid => {
                lines.remove(row);
                boards[damaged] = lines.concat();
            }
            Self::ShortRow if is_plain_grid && lines[row].contains(free) && !queen.contains(free) => {
                let short = lines[row].replacen(&format!("{free},"), "", 1);
                let short = if short == lines[row] { short.replacen(free, "", 1) } else { short };
                lines[row] = &short;
                let board = lines.concat();
                // A blank between tabs or commas is a free square.
                boards[damaged] = Some(board).filter(|_| !matches!(answer.style.shape, 2 | 13))?;
            }
            Self::Miscount if !answer.total.is_empty() => return Some(answer.print(&boards, 1 + place % 9)),
            _ => return None,
        }
        Some(answer.print(&boards, 0))
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 20_000, ..seeded_config(2000) })]

    #[test]
    fn a_solution_reads_back(side in prop_oneof![4..=12_usize, 4..=64_usize], seed: u64, style in styles()) {
        let size = Size::new(side).unwrap();
        let setup = Setup::new(Puzzle::empty(size)).with_strategy(Method::MinConflicts).with_seed(seed);
        let route = Search::new(setup).routes().next().unwrap();
        let text = [style.before, &style.print(&columns_of(route.queens())), style.after].concat();
        let read = read_position(&text, SizeHint::Otherwise(Size::default()), Scan::Rows);
        prop_assert_eq!(read, Ok(Puzzle::new(size, route.queens().iter().copied(), []).unwrap()), "\n{}", text);
    }

    #[test]
    fn a_right_answer_is_right_in_any_style(answer in answers()) {
        let text = answer.print(&answer.boards(), 0);
        let report = answer.check(&text);
        prop_assert_eq!((report.verdict, report.board_count), (Verdict::Right, Some(answer.solutions().len())), "{}\n{}", english(&report.message_with_advice()), text);
    }

    #[test]
    fn a_right_answer_among_debug_output_is_never_wrong(answer in answers(), debug_lines in prop::collection::vec((select(&DEBUG_LINES[..]), any::<usize>()), 1..4)) {
        let mut boards = answer.boards();
        for (line, index) in debug_lines {
            let board = &mut boards[index % answer.solutions().len()];
            *board = if index % 2 == 0 { format!("{line}\n\n{board}") } else { format!("{board}\n{line}\n") };
        }
        let text = answer.print(&boards, 0);
        let report = answer.check(&text);
        prop_assert_ne!(report.verdict, Verdict::Wrong, "{}\n{}", english(&report.message_with_advice()), text);
    }

    #[test]
    fn a_damaged_answer_is_never_right(answer in answers(), damage in select(&Damage::ALL[..]), damaged: usize, place: usize) {
        let text = damage.apply(&answer, damaged, place);
        prop_assume!(text.is_some());
        let text = text.unwrap();
        let report = answer.check(&text);
        prop_assert_ne!(report.verdict, Verdict::Right, "{:?}: {}\n{}", damage, english(&report.message_with_advice()), text);
    }

    #[test]
    fn no_typing_error_panics_the_readers(answer in answers(), index: usize, length in 0..9_usize, typed in r#"(\PC{0,3}|[0-9Q.,;:|#=/()\[\]" \t\n-]{0,6})"#) {
        let mut text = answer.print(&answer.boards()[..1], 0).into_bytes();
        let start = index % text.len();
        text.splice(start..text.len().min(start + length), typed.bytes());
        crate::internal::fuzz_position(&text);
    }

    #[test]
    fn a_clash_after_a_solution_is_wrong(answer in answers(), damaged: usize) {
        let mut solutions = answer.solutions();
        prop_assume!(solutions.len() > 1);
        let damaged = 1 + damaged % (solutions.len() - 1);
        solutions[damaged][1] = solutions[damaged][0];
        let text = answer.print(&solutions.iter().map(|board| answer.style.print(board)).collect::<Vec<_>>(), 0);
        let report = answer.check(&text);
        prop_assert_eq!((report.verdict, report.valid_board_count), (Verdict::Wrong, Some(solutions.len() - 1)), "{}\n{}", english(&report.message_with_advice()), text);
    }
}

#[test]
fn a_list_of_emptied_boards_is_wrong_but_no_solution_for_two_sizes_is_not() {
    let verdict = |text: &str| Checker::default().check(text.to_owned()).verdict;
    assert_eq!([verdict("[[], []]"), verdict("[]\n[]\n")], [Verdict::Wrong, Verdict::Unknown]);
}
