//! What a release wrote still opens whole, and its command lines give the same results.

use std::fs;

use queens::options::Tour;
use serde::Deserialize;

use crate::{
    program::{command, finish, run, run_with_input},
    support::options,
};

fn released(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/released/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[derive(Deserialize)]
struct Link {
    link: String,
    board: String,
}

fn links() -> Vec<Link> {
    serde_json::from_str(&released("links.json")).unwrap()
}

#[test]
fn command_lines_give_the_same_output_and_status() {
    #[derive(Deserialize)]
    struct Case {
        arguments: Vec<String>,
        #[serde(default)]
        input: String,
        status: i32,
        output: String,
    }
    let cases: Vec<Case> = serde_json::from_str(&released("commands.json")).unwrap();
    assert_eq!(cases.len(), 50);
    for case in cases {
        let run = finish(command("").args(&case.arguments), &case.input);
        assert_eq!((run.status, run.out), (case.status, case.output), "{:?} {}", case.arguments, case.input);
    }
}

#[test]
fn links_show_the_same_board_and_lose_no_key() {
    for Link { link, board } in links() {
        assert_eq!(run(&format!("show --link {link}")).out, board, "{link}");
        let again = options(&link).to_link();
        let parts: Vec<&str> = again.split(['?', '&', '#']).collect();
        assert!(link.split(['?', '&']).all(|part| parts.contains(&part)), "{link} became {again}");
    }
}

#[test]
fn a_tour_opens_whole_from_its_file_and_from_its_long_link() {
    let tour: Tour = released("tour.txt").parse().unwrap();
    assert_eq!((tour.stops().len(), tour.to_string()), (60, released("tour.txt")));
    assert_eq!(options(&links().pop().unwrap().link).tour, Some(tour));
}

#[test]
fn routes_and_traces_are_written_the_same() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["routes.txt", "routes.csv", "routes.json"] {
        finish(command(&format!("export -n 6 -o {name}")).current_dir(&folder), "");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), released(name));
    }
    assert_eq!(
        run("trace -n 5 --strategy forward-check --position b2 --format jsonl").out,
        released("trace.jsonl")
    );
}

#[test]
fn each_exported_route_reads_back() {
    for route in released("routes.txt").lines() {
        let solved = run_with_input("solve --position-file -", route).out;
        assert_eq!(solved.trim_end().split_once(':').unwrap().1, route.split_once(':').unwrap().1);
    }
}
