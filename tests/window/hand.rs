//! The main path of each mode, worked as a person works it.

use std::{io::Write, process::Stdio};

use queens::{internal::dark_palette, puzzle::Square};

use crate::desktop::{DENSITIES, Desktop, Process, middle_of, wait_for, within};

const ROUTES: &str = include_str!("../reference/routes-8.txt");
const FIRST_ROUTE: [(u8, u8); 8] = [(0, 0), (4, 1), (7, 2), (5, 3), (2, 4), (6, 5), (1, 6), (3, 7)];

fn square(view: &str, x: u8, y: u8) -> (usize, usize) {
    within(&format!("{view} / board"), [x, y].map(|line| (f64::from(line) + 0.5) / 8.0))
}

#[test]
fn a_student_starts_steps_and_drags() {
    for desktop in DENSITIES.map(Desktop::with_density) {
        let _app = desktop.open("");
        desktop.press(middle_of("first screen / Watch the computer"));
        wait_for("a first queen", || {
            desktop.screenshot().queens()?.contains(&Square::new(0, 0)).then_some(())
        });
        desktop.xdotool("key Home");
        desktop.wait_for_queens(&[]);
        desktop.press(middle_of("watch / Step forward"));
        desktop.wait_for_queens(&[(0, 0)]);
        desktop.double_press(middle_of("watch / Step forward"));
        desktop.press(middle_of("watch / Step forward"));
        desktop.wait_for_queens(&[(0, 0), (2, 1)]);
        desktop.drag(middle_of("watch / Timeline"), within("watch / Timeline", [0.0, 0.5]));
        desktop.wait_for_queens(&[]);
        desktop.press(middle_of("watch / Next solution"));
        desktop.wait_for_queens(&FIRST_ROUTE);
        assert_eq!(desktop.printed(), "", "a jump prints nothing");
    }
}

#[test]
fn alt_does_not_stick_when_it_comes_up_under_shift() {
    let desktop = Desktop::new();
    let _app = desktop.open("");
    desktop.xdotool("keydown Alt_L sleep 0.1 keydown Shift_L sleep 0.1 keyup Alt_L sleep 0.1 keyup Shift_L sleep 0.5 key Right");
    desktop.wait_for_queens(&[(0, 0)]);
}

#[test]
fn two_queens_placed_in_edit_lead_to_naucks_two_completions() {
    for desktop in DENSITIES.map(Desktop::with_density) {
        let _app = desktop.open("--speed max");
        [
            square("first screen", 1, 4),
            square("edit", 3, 3),
            middle_of("two queens / Let the computer go on"),
        ]
        .into_iter()
        .for_each(|point| desktop.press(point));
        let expected = desktop.queens("solve --position b4,d5").output().unwrap().stdout;
        wait_for("two completions", || (desktop.printed().as_bytes() == expected).then_some(()));
    }
}

#[test]
fn a_race_is_run() {
    let desktop = Desktop::new();
    let _app = desktop.open("--speed max --step 0");
    desktop.press(middle_of("watch / Compare"));
    desktop.press(middle_of("race / Play"));
    wait_for("the first route", || (desktop.printed().lines().next() == ROUTES.lines().next()).then_some(()));
    desktop.xdotool("sleep 2");
    assert_eq!(
        desktop.printed().lines().count(),
        1,
        "a race ends at the first solution, and one search goes on"
    );
    let last_quarter = 960;
    assert!(desktop.screenshot().dark_squares().any(|(x, _)| x > last_quarter), "there is a second board");
}

#[test]
fn an_exercise_is_answered_and_a_double_click_leaves_its_result_up() {
    let desktop = Desktop::new();
    let _app = desktop.open("--predict 1");
    let is_shaded = || desktop.screenshot().patches(dark_palette().attacked_squares[0].0, 3).next().is_some();
    assert!(!is_shaded());
    desktop.press(square("question", 1, 1));
    wait_for("the answer's shading", || is_shaded().then_some(()));
    // The button for another length moves to here.
    desktop.double_press(within("answer / See the result", [0.3, 0.85]));
    desktop.xdotool("sleep 2");
    assert!(is_shaded(), "the exercise has started again");
}

#[test]
fn a_tour_and_a_presentation_go_forward() {
    let desktop = Desktop::new();
    std::fs::write(
        desktop.home.path().join("tour.txt"),
        "?step=1&panels=none One\n?step=982&panels=none Two",
    )
    .unwrap();
    for (arguments, control) in
        [("--tour tour.txt", "tour / Next"), ("--present --step 981", "present / Step forward")]
    {
        let _app = desktop.open(arguments);
        desktop.resize(1280, 720);
        desktop.press(middle_of(control));
        wait_for("the crowned queens", || {
            desktop
                .screenshot()
                .patches(dark_palette().solved_gold.0, 2)
                .find(|&(_, y)| (200..500).contains(&y))
        });
    }
}

#[test]
fn a_click_on_the_map_goes_to_the_queen_that_it_shows() {
    let desktop = Desktop::new();
    let _app = desktop.open("--step 100");
    // Right of the hub, on the first ring, lies the subtree of the third square of the first row.
    desktop.press(within("watch / Map of the search", [0.555, 0.517]));
    desktop.xdotool("mousemove 0 890");
    desktop.wait_for_queens(&[(2, 0)]);
}

#[test]
fn a_program_stops_on_its_wrong_step_and_runs_again_when_it_is_saved() {
    let (desktop, right) = (Desktop::new(), include_str!("../../assets/examples/first_solution.py"));
    let save = |text: &str| std::fs::write(desktop.home.path().join("own.py"), text).unwrap();
    save(&right.replace("col - gap, ", ""));
    let _app = desktop.open("watch own.py -n 8 --speed 500");
    desktop.wait_for_queens(&[(0, 0), (1, 1)]);
    desktop.xdotool("sleep 2");
    save(right);
    desktop.wait_for_queens(&FIRST_ROUTE);
}

#[test]
fn a_log_on_standard_input_is_followed_as_it_comes() {
    let desktop = Desktop::new();
    let mut app = Process(desktop.queens("watch - -n 8").stdin(Stdio::piped()).spawn().unwrap());
    let mut input = app.0.stdin.take().unwrap();
    writeln!(input, "place 0 3").unwrap();
    desktop.wait_for_queens(&[(3, 0)]);
    desktop.xdotool("sleep 2");
    writeln!(input, "place 1 5").unwrap();
    desktop.wait_for_queens(&[(3, 0), (5, 1)]);
}
