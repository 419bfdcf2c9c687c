//! A program that moves the queens of a full board plays as moves.

use serde_json::Value;

use crate::{project, queens, trace};

#[test]
fn a_hill_climb_plays_its_own_moves_and_not_those_that_it_only_tries() {
    for (name, moving_lines) in [("hill_copies.py", [22, 27]), ("hill_in_place.c", [18, 25])] {
        let program = project("tests/programs/local_search").join(name);
        let mut command = queens(&["trace", "-n", "6", "--of"]);
        command.arg(program);
        let steps = trace(command);
        let moves: Vec<&Value> = steps.iter().filter(|step| step["event"] == "move").collect();
        let events: String = steps.iter().map(|step| &step["event"].as_str().unwrap()[..1]).collect();
        let without_restarts = events.replace("rrrrrrpppppp", "").replace('m', "");
        assert_eq!(without_restarts, "pppppps", "{name}: {events}");
        assert!(
            moves.iter().all(|step| moving_lines.iter().any(|line| step["line"] == *line)),
            "{name}: {moves:?}"
        );
        let last_change = &steps[steps.len() - 2];
        assert!(last_change["event"] == "place" || last_change["conflicts"] == 0, "{name}: {last_change}");
    }
}

#[test]
fn an_annealing_run_plays_each_accepted_move_on_the_line_that_made_it() {
    let program = project("tests/programs/local_search/anneal_in_place.py");
    let mut command = queens(&["trace", "-n", "8", "--of"]);
    command.arg(&program);
    let steps = trace(command);
    let moves = steps.iter().filter(|step| step["event"] == "move");
    let played_moves: Vec<String> =
        moves.map(|step| format!("{} {} {}", step["line"], step["x"], step["y"])).collect();

    let with_print =
        "    elif board[row] != old_column:\n        print(17, board[row], row)\n    temperature = max";
    let source = std::fs::read_to_string(program)
        .unwrap()
        .replace("    temperature = max", with_print)
        .replace("print(board)", "");
    let output = std::process::Command::new("python3").args(["-c", &source]).output().unwrap();
    let accepted_moves = String::from_utf8(output.stdout).unwrap();
    assert!(played_moves.len() > 20);
    assert_eq!(played_moves, accepted_moves.lines().collect::<Vec<_>>());
}
