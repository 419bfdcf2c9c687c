//! Tests of every supported form of a position, and of the errors.

use proptest::prelude::*;

use crate::{
    Named,
    puzzle::{MAX_INPUT_BYTES, Puzzle, Scan, Size, SizeHint, Square, SquareSet, decode_text, read_position},
    search::{Route, RouteFormat, RouteWriter, Search, Setup, Strategy},
    test_support::{TREE_STRATEGIES, puzzles, routes, seeded_config, setups},
};

fn read(text: &str) -> Result<Puzzle, String> {
    read_position(text, SizeHint::Otherwise(Size::default()), Scan::Rows).map_err(|error| error.to_string())
}

fn board(side: usize, queens: &[(u8, u8)]) -> Result<Puzzle, String> {
    Ok(Puzzle::new(Size::new(side).unwrap(), queens.iter().map(|&(x, y)| Square::new(x, y)), []).unwrap())
}

#[test]
fn naucks_puzzle_reads_in_every_form() {
    for text in [
        "(1, 4)(3, 3)",
        "[(1,4), (3,3)]",
        "[[1, 4], [3, 3]]",
        "(1;4)\n(3;3)",
        "（1，4） （3，3）",
        "b4 d5",
        "B4,D5",
        "Q1. Complete this board\nb4 d5",
        "Given:b4,\nd5",
        "White:Qb4\nQd5",
        "My queens are on b4 and d5",
        "Queen 1: b4\nQueen 2: d5",
        "(1, 4)\n\n(3, 3)",
        "queen(1,4). queen(3,3).",
        "Qb4; Qd5",
        "♛b4 ♛d5",
        "Queens on b4 and d5.",
        "Position: b4\u{a0}d5",
        "\u{feff}Nauck's puzzle (1850)\r\n\r\n  b4\r\n  d5\r\n",
        "\"b4\",\"d5\"",
        "8/8/8/3Q4/1Q6/8/8/8",
        "8/8/8/3q4/1q6/8/8/8 w - - 0 1",
        ",,,,,,,\n,,,,,,,\n,,,,,,,\n,,,Q,,,,\n,Q,,,,,,\n,,,,,,,\n,,,,,,,\n,,,,,,,\n",
        "My board\n\t\t\t\t\t\t\t\n\t\t\t\t\t\t\t\n\t\t\t\t\t\t\t\n\t\t\tQ\t\t\t\t\n\tQ\t\t\t\t\t\t\n\t\t\t\t\t\t\t\n\t\t\t\t\t\t\t\n\t\t\t\t\t\t\t",
    ] {
        assert_eq!(read(text), board(8, &[(1, 4), (3, 3)]), "{text:?}");
    }
}

#[test]
fn a_whole_board_reads_in_every_form() {
    for text in [
        "1 3 0 2",
        "[2,4,1,3]",
        "(1, 3, 0, 2)",
        "2413",
        "y3,x3,y2,x2,y1,x1,y0,x0,my remarks\n3,2,2,0,1,3,0,1,found by hand",
        "N = 4\n2413",
        "4x4\n2413",
        "4 × 4\n2413",
        "Ex 1\n2413",
        "Solution 1: 2 4 1 3",
        "2413\n1 solution up to symmetry",
        "Sheet 2 | queens\n-+--\n---+\n+---\n--+-",
        "|-+--|\n|---+|\n|+---|\n|--+-|",
        "2\n4\n1\n3",
        "1.0;3.0;0.0;2.0",
        "queens = [1, 3, 0, 2]",
        "[\n  1,\n  3,\n  0,\n  2\n]",
        "route1:(1, 0)(3, 1)(0, 2)(2, 3)",
        "{\"queens\":[[1,0],[3,1],[0,2],[2,3]],\"route\":1,\"size\":4}",
        "1) 2 4 1 3",
        "1. 2 4 1 3",
        "[1] 2 4 1 3",
        "Solution #1 is 2 4 1 3 (valid)",
        "4\n2\n4\n1\n3",
        "2 -> 4 -> 1 -> 3",
        "array([1., 3., 0., 2.])",
        "Q1=2, Q2=4, Q3=1, Q4=3",
        "1,2 2,4 3,1 4,3",
        "Qs = [1/2, 2/4, 3/1, 4/3]",
        "x[1] = 2\nx[2] = 4\nx[3] = 1\nx[4] = 3",
        "row,col\n0,1\n1,3\n2,0\n3,2",
        "Queen 1: (0, 1)\nQueen 2: (1, 3)\nQueen 3: (2, 0)\nQueen 4: (3, 2)",
        "[Queen(col=2, row=1), Queen(col=4, row=2), Queen(col=1, row=3), Queen(col=3, row=4)]",
        "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0",
        "-- Q1 -- --\n-- -- -- Q2\nQ3 -- -- --\n-- -- Q4 --",
        "[None, 'Q', None, None]\n[None, None, None, 'Q']\n['Q', None, None, None]\n[None, None, 'Q', None]",
        "[' ', 'Q', ' ', ' ']\n[' ', ' ', ' ', 'Q']\n['Q', ' ', ' ', ' ']\n[' ', ' ', 'Q', ' ']",
        r#"[" Q  ", "   Q", "Q   ", "  Q "]"#,
        ".Q.. ...Q Q... ..Q.",
        "Week 3,,,\n,,,\n0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\n,,,",
        " Q .\n. .Q\nQ. .\n. Q",
        "> . Q . .\n> . . . Q\n> Q . . .\n> . . Q .",
        "12:01 INFO - Q - -\n12:01 INFO - - - Q\n12:02 INFO Q - - -\n12:02 INFO - - Q -",
        "######\n#.Q..#\n#...Q#\n#Q...#\n#..Q.#\n######",
        "queens:\n  - 1\n  - 3\n  - 0\n  - 2",
        " Q\n   Q\nQ\n  Q",
        "\u{1b}[47m . \u{1b}[41m Q \u{1b}[0m .  . \n . . . Q\n Q . . .\n . . Q .",
        " _______________\n|___|_Q_|___|___|\n|___|___|___|_Q_|\n|_Q_|___|___|___|\n|___|___|_Q_|___|",
        "|   |###|   |###|\n|   |#Q#|   |###|\n|###|   |###|   |\n|###|   |###| Q |\n|   |###|   |###|\n| Q |###|   |###|\n|###|   |###|   |\n|###|   |#Q#|   |",
        "\\begin{tabular}{|c|c|c|c|}\n\\hline\n & Q & & \\\\ \\hline\n & & & Q \\\\ \\hline\nQ & & & \\\\ \\hline\n & & Q & \\\\ \\hline\n\\end{tabular}",
        "----\n.Q..\n...Q\nQ...\n..Q.\n----",
        "  a b c d\n4 . Q . . 4\n3 . . . Q 3\n2 Q . . . 2\n1 . . Q . 1\n  a b c d",
        "$ queens solve --limit 1\nroute1:(1, 0)(3, 1)(0,\n 2)(2, 3)\n1 solution",
        "1Q2/3Q/Q3/2Q1",
        ".Q..\n...Q\nQ...\n..Q.",
        "0100\n0001\n1000\n0010",
        "0Q00\n000Q\nQ000\n00Q0",
        "0,1,0,0\r0,0,0,1\r1,0,0,0\r0,0,1,0",
        "```\n  _ ♛ _ _\n\n  _ _ _ ♛\n\n  ♛ _ _ _\n\n  _ _ ♛ _\n```",
        "* + * *\n* * * +\n+ * * *\n* * + *",
        "-+--\n---+\n+---\n--+-",
        r#"[".Q..","...Q","Q...","..Q."]"#,
        "['.Q..',\n '...Q',\n 'Q...',\n '..Q.']",
        "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]",
        "[[0 1 0 0]\n [0 0 0 1]\n [1 0 0 0]\n [0 0 1 0]]",
        "4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n  a b c d",
        "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0",
        ",A,B,C,D\n1,,Q,,\n2,,,,Q\n3,Q,,,\n4,,,Q,",
        "+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+\n|   |   |   | Q |\n| Q |   |   |   |\n|   |   | Q |   |",
        "| | a | b | c | d |\n|---|---|---|---|---|\n| 4 | . | Q | . | . |\n| 3 | . | . | . | Q |\n| 2 | Q | . | . | . |\n| 1 | . | . | Q | . |",
        "sep=;\nroute;x0;y0;x1;y1;x2;y2;x3;y3\n1;1;0;3;1;0;2;2;3\n;;;;;;;;\n",
        "[\n  {\n    \"route\": 1,\n    \"size\": 4,\n    \"queens\": [\n[1, 0], [3, 1], [0, 2], [2, 3]\n]\n  }\n]\n",
    ] {
        assert_eq!(read(text), board(4, &[(1, 0), (3, 1), (0, 2), (2, 3)]), "{text:?}");
    }
}

#[test]
fn ambiguous_short_forms_are_read_as_documented() {
    assert_eq!(read("0"), board(1, &[(0, 0)]));
    assert_eq!(read("1"), board(1, &[(0, 0)]));
    assert_eq!(read("Mine:\n|+|"), board(1, &[(0, 0)]));
    assert_eq!(read("|1|0|0|\n|0|0|0|\n|0|0|0|"), board(3, &[(0, 0)]));
    let on_large = |text| {
        read_position(text, SizeHint::Exactly(Size::MAX), Scan::Rows).map_err(|error| error.to_string())
    };
    assert_eq!(on_large("q4"), board(64, &[(16, 60)]));
    assert_eq!(on_large("Qq4 aa64"), board(64, &[(16, 60), (26, 0)]));
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (text, expected) in [
        ("", "no position"),
        ("Just Words", "no position in “Just Words”"),
        ("b4\nz9", "line 2: “z9” is off the 8 × 8 board"),
        ("(8, 0)", "(8, 0) is off the 8 × 8 board"),
        ("(-1, 0)", "(-1, 0) is off the 8 × 8 board"),
        ("(1, 4)(3, 3", "cannot read all of “(1, 4)(3, 3”"),
        ("(1, 4)(3, 3, 3)", "cannot read all of “(1, 4)(3, 3, 3)”"),
        ("a1 h8", "h8 and a1 attack each other along a diagonal"),
        ("Kb4", "“Kb4” is off"),
        (".Q......\n...Q....\nQ.......\n..Q.....", "4 rows of 8 squares"),
        (".Q..\n...Q\nQ...\n..Q.\n....", "5 rows of 4 squares"),
        ("b4 d 5", "“d” is not a square"),
        ("b4 (3, 3)", "line 1: cannot read all of"),
        ("Task a1: b4 d5", "line 1: this looks like a title"),
        (".Q..\n....\n....\n....\nd1", "line 5: “d1” names squares beside the board"),
        ("row 2, column 5", "counts from 0 or 1"),
        ("....\n.X..\n....\n....", "--queen-symbol 'X'"),
        ("Blocked: a1\nb4", "line 1: “Blocked” says that these are not queens"),
        ("Start with b4:\nd5", "line 1: this looks like a title"),
        ("Solution 1: 2 4 1 3\n3 1 4 2", "line 2: a second board"),
        ("Mine: 2 4 1 3\n3 1 4 2", "line 2: a second board"),
        ("\tQ...\n\t....\n\t....\n\t....\n\t....", "5 rows of 4 squares"),
        ("route,x0,y0,x1,y1\n1,0,0,,1", "line 2: there is no value for x1"),
        ("\u{e}8/\u{1}x", "no position in"),
        ("0 2 4 9 3", "number 4 is 9"),
        ("1 3 0 2\n2 0 3 1", "line 2: a second board"),
        ("2413\n3142", "line 2: a second board"),
        ("Q.\n..\n\n..\n.Q", "line 4: a second board"),
        ("route1:(0, 0)\nroute2:(0, 0)", "line 2: a second board"),
        (".Q..\n...\nQ...\n..Q.", "3 squares in row 2, and 4 in others"),
        (".Q..\n...Q\nQ...", "3 rows of 4 squares"),
        (".Q.\n.x.\n...", "“x” could be a queen or a block"),
        ("Q,,,\n,,Q,", "2 rows of 4 squares"),
        ("8/8/8/3K4/8/8/8/8", "row 4 of the FEN"),
        ("8/8/8/3Q5/8/8/8/8", "has 9 squares"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(expected), "{text:?} gave {message:?}");
    }
    let other_size = read_position("2413", SizeHint::Exactly(Size::default()), Scan::Rows).unwrap_err();
    assert_eq!(other_size.to_string(), "the position is 4 × 4, but the size given is 8");
    assert!(read(&" ".repeat(MAX_INPUT_BYTES + 1)).unwrap_err().contains("1 MiB"));
}

#[test]
fn colours_go_and_the_tabs_between_cells_stay() {
    let text = "\t\u{1b}[1;31m♛\u{1b}[0m\t\t\r\n\t\t\t♛\r\n♛\t\t\t\r\n\t\t♛\t";
    assert_eq!(read(text), board(4, &[(1, 0), (3, 1), (0, 2), (2, 3)]));
}

#[test]
fn files_from_windows_decode() {
    let utf16: Vec<u8> = "\u{feff}b4 d5".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&decode_text(&utf16)), read("b4 d5"));
}

fn assert_reads_back(setup: &Setup, route: &Route) {
    for (format, is_from_one) in RouteFormat::ALL.iter().flat_map(|&format| [(format, false), (format, true)])
    {
        let mut writer = RouteWriter::new(Vec::new(), format, setup).unwrap();
        if is_from_one {
            writer = writer.counting_from_one();
        }
        writer.write(route).unwrap();
        let text = String::from_utf8(writer.finish().unwrap()).unwrap();
        let blocked = setup.puzzle().blocked().iter().filter(|_| format == RouteFormat::Grid);
        let expected = Puzzle::new(setup.size(), route.queens().iter().copied(), blocked).unwrap();
        assert_eq!(
            read_position(&text, SizeHint::Otherwise(Size::MIN), setup.scan()),
            Ok(expected),
            "{text}"
        );
    }
}

#[test]
fn angle_brackets_hold_a_whole_list_but_do_not_join_pairs() {
    assert_eq!(read("<4 1 3 0 2>").unwrap(), read("4 1 3 0 2").unwrap());
    assert!(read("<-1,3>,<-1,-1>").is_err());
}

#[test]
fn only_a_whole_route_counts_from_one() {
    assert_eq!(read("route1:(2, 1)(4, 2)(1, 3)(3, 4)"), board(4, &[(1, 0), (3, 1), (0, 2), (2, 3)]));
    assert_eq!(read("{\"queens\":[[2,1],[4,2],[1,3],[3,4]]}"), board(8, &[(2, 1), (4, 2), (1, 3), (3, 4)]));
    assert!(read("route1:(1, 1)(3, 2)(0, 3)(2, 4)").is_err());
}

#[test]
fn large_boards_read_back() {
    for size in [10, 11, 27, 64] {
        let mut search = Search::new(
            Setup::new(Puzzle::empty(Size::new(size).unwrap())).with_strategy(Strategy::MinConflicts),
        );
        let route = search.routes().next().unwrap();
        assert_reads_back(search.setup(), &route);
    }
}

proptest! {
    #![proptest_config(seeded_config(512))]

    #[test]
    fn every_printed_form_reads_back(setup in setups(8, &TREE_STRATEGIES)) {
        for route in routes(&setup).iter().take(3) {
assert_reads_back(&setup, route);
}
    }

    #[test]
    fn a_shown_board_reads_back(puzzle in puzzles(9)) {
        let attacked = SquareSet::attacked_by(puzzle.givens().iter(), puzzle.size());
        let shown = puzzle.size().draw(|square| match square {
            _ if puzzle.givens().contains(square) => '+',
            _ if puzzle.blocked().contains(square) => '#',
            _ if attacked.contains(square) => '*',
            _ => '-',
        });
        prop_assert_eq!(read(&shown), Ok(puzzle), "\n{}", shown);
    }

    #[test]
    fn no_text_panics_the_reader(text in r#"(\PC{0,30}|[0-9qQa-c.,;:|#+*/()\[\]{}" \t\n-]{0,60})"#, start in "(route1:|route,x0,y0\n|\\{\"size\":2,\"queens\":|)") {
        if let Err(message) = read(&(start + &text)) {
            prop_assert!(!message.is_empty() && !message.contains(char::is_control));
        }
    }
}

#[test]
fn chess_squares_on_files_that_could_name_a_row_or_a_column_stay_squares() {
    let size = Size::new(26).unwrap();
    for text in ["c1,i6", "x3 y9", "Qj2; Qr5", "a1,b3,c6,d8,e2,f4,g9,h7,i5"] {
        let puzzle = read_position(text, SizeHint::Exactly(size), Scan::Rows).unwrap();
        assert_eq!(puzzle.givens().len(), text.matches(char::is_numeric).count(), "{text}");
    }
}
