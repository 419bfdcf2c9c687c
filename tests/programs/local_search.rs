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
