//! The user's own program and log in the app. A recorder's output is written out here, so no interpreter is needed.

use bevy_egui::egui::{Key, pos2, vec2};
use egui_kittest::kittest::Queryable;

use super::{
    rig::{FRAME, Rig, english},
    screen::Screen,
};
use crate::{
    app::{
        command::{Command, Import, PlayCommand, SetupCommand},
        modes::{
            program,
            program::{OpenProgram, ProgramCommand},
            watch,
        },
        run_in_progress::RunInProgress,
        view::PlatformRequest,
    },
    judge::{
        answer::Report,
        page::{JobEnd, JobResult, PageExamination, PageResult},
        record::{EXAMPLES, ExaminedRun},
        repair::{RepairOutcome, WorkingChange},
    },
    options::{Language, Panel, RunHints},
    puzzle::Size,
    search::Goal,
    test_support::reference_file,
    text::Message,
};

pub(crate) const PROGRAM: &str =
    "def solve(cols):\n    cols.append(0)\n    print(cols)\nn = int(input())\nsolve([])\n";

/// What a recorder writes of a run on 4 × 4 that keeps a queen on the diagonal at its third step.
pub(crate) fn recorded() -> String {
    let call = |depth| {
        format!(r#"{{"call":{{"name":"solve","arguments":"row = {depth}","numbers":{{}},"line":1}}}}"#)
    };
    let set = |value| {
        format!(r#"{{"set":{{"name":"solve:cols","value":{value},"line":2,"has_shared_rows":false}}}}"#)
    };
    let mut lines = Vec::new();
    for (depth, value) in ["[0]", "[0,2]", "[0,2,1]", "[0,2,1,3]"].into_iter().enumerate() {
        lines.extend([call(depth), set(value)]);
    }
    lines.push(r#"{"print":{"text":"[0, 2, 1, 3]\n","line":3}}"#.to_owned());
    lines.join("\n") + "\n" + r#"{"end":{"how":"finished","line":0}}"# + "\n"
}

/// Does the platform's part up to the verdict, with these entries for the recorded run.
pub(crate) fn finish_run(rig: &mut Rig, entries: &str) {
    let mut examination = PageExamination::new("own", Language::Python, PROGRAM, RunHints::default());
    while let Some(job) = examination.take_job() {
        let stdout = if job.arguments[0].ends_with("recorder.py") { entries } else { "[0, 2, 1, 3]\n" };
        examination.submit_result(JobResult {
            stdout: stdout.into(),
            stderr: String::new(),
            end: JobEnd::Status(0),
        });
    }
    while examination.advance() {}
    let Some(PageResult::Verdict { run, is_repair_pending }) = examination.take_result() else {
        panic!("there is no verdict")
    };
    rig.app.world_mut().resource_mut::<RunInProgress>().deliver_run(*run, is_repair_pending);
    rig.frame(FRAME);
}

/// Does the platform's part after the verdict: an edit of line 4 has worked.
pub(crate) fn finish_edits(rig: &mut Rig) {
    let change = WorkingChange {
        line_number: 4,
        old_lines: vec!["n = int(input())".into()],
        new_lines: vec!["n = int(input()) + 1".into()],
        sizes: vec![Size::default()],
    };
    let outcome = RepairOutcome { suspect_lines: vec![4, 1], working_change: Some(change) };
    rig.app.world_mut().resource_mut::<RunInProgress>().deliver_repair(Some(outcome));
}

fn feed(rig: &mut Rig, text: &str) {
    rig.app.world_mut().resource_mut::<RunInProgress>().examiner_mut().unwrap().feed(text.as_bytes());
    rig.run_until(FRAME, |rig| rig.model().resource::<OpenProgram>().run.as_ref().is_some());
}

pub(crate) fn runs(rig: &Rig) -> Vec<RunHints> {
    let hints = |request: &PlatformRequest| match request {
        PlatformRequest::RunProgram(order) => Some(order.hints.clone()),
        _ => None,
    };
    rig.requests.iter().filter_map(hints).collect()
}

#[test]
fn a_pasted_or_linked_program_runs_only_when_asked() {
    let mut pasted = Rig::open("");
    pasted.send(Command::Paste(PROGRAM.into()));
    let link = pasted.link();
    assert!(link.contains("#program=def"), "{link}");
    for mut rig in [pasted, Rig::open(&link.replace('#', "&play&n=5#"))] {
        [
            SetupCommand::LargerBoard.into(),
            PlayCommand::TogglePlay.into(),
            Command::FileSaved(PROGRAM.into()),
        ]
        .into_iter()
        .for_each(|command: Command| rig.send(command));
        rig.settle();
        assert_eq!((rig.model().mode(), runs(&rig).len()), (program::MODE, 0));
        rig.send(ProgramCommand::Run);
        assert_eq!(runs(&rig).len(), 1);
    }
}

#[test]
fn a_run_plays_and_stops_on_its_first_wrong_step() {
    for size in [vec2(1280.0, 720.0), vec2(375.0, 553.0), vec2(844.0, 340.0)] {
        let mut screen = Screen::sized("program", size);
        screen.fill(PROGRAM);
        screen.press("Run");
        finish_run(screen.0.state_mut(), &recorded());
        screen.wait(4.0);
        assert_eq!((screen.rig().step(), screen.rig().model().playback.is_playing()), (3, false));
        assert!(
            screen
                .rig()
                .sentence()
                .starts_with("Line 2 kept a queen on row 2, column 1, which the queen on row 1, column 2")
        );
        assert!(
            screen.shows("Current line 2: cols.append(0)") && screen.shows("Mark of the first wrong step")
        );
        screen.key(Key::End);
        screen.press("First wrong step");
        assert_eq!(screen.rig().step(), 3);
        screen.rig().assert_consistent();
    }
}

#[test]
fn the_help_comes_in_three_presses_and_the_change_only_if_asked_for() {
    for size in [vec2(1280.0, 720.0), vec2(375.0, 667.0)] {
        let mut screen = Screen::sized("program", size);
        screen.fill(PROGRAM);
        screen.press("Run");
        finish_run(screen.0.state_mut(), &recorded());
        screen.wait(4.0);
        assert!(screen.rig().sentence().starts_with("Line 2 kept a queen") && !screen.shows("Suspect:"));
        screen.press("Show where");
        assert!(screen.shows("Trying small changes") && !screen.shows("Suspect:"));
        finish_edits(screen.0.state_mut());
        screen.wait(1.0);
        assert!(screen.shows("Look at line 4, and then at line 1.") && screen.shows("Suspect: Line 4:"));
        assert!(!screen.shows("input()) + 1"));
        screen.press("Show a change");
        assert!(screen.shows("Add: n = int(input()) + 1"));
        screen.press("Edit code");
        assert!(screen.shows("Look at line 4") && screen.shows("Add: n = int(input()) + 1"));

        screen.0.state_mut().send(ProgramCommand::Run);
        finish_run(screen.0.state_mut(), &recorded());
        finish_edits(screen.0.state_mut());
        screen.wait(4.0);
        assert!(
            !screen.shows("Look at line") && !screen.shows("input()) + 1"),
            "a new run starts without help"
        );
    }
}

#[test]
fn the_stack_has_the_programs_own_board_at_each_step() {
    let mut screen = Screen::open("program");
    screen.fill(PROGRAM);
    screen.press("Run");
    finish_run(screen.0.state_mut(), &recorded());
    screen.wait(4.0);
    assert!(screen.shows("cols = [0, 2, 1]"));
    screen.key(Key::ArrowLeft);
    assert!(screen.shows("cols = [0, 2]"));
}

#[test]
fn a_phone_shows_the_wrong_line_and_how_it_was_started_however_far_the_examples_were_scrolled() {
    for scrolled in [0.0, 40.0, 120.0, 400.0] {
        let mut screen = Screen::sized("program", vec2(375.0, 553.0));
        screen.fill(&format!("{}{PROGRAM}{}", "# Before\n".repeat(20), "# After\n".repeat(20)));
        screen.hover(pos2(300.0, 500.0));
        screen.scroll(-scrolled);
        screen.0.state_mut().send(ProgramCommand::Run);
        screen.wait(0.5);
        finish_run(
            screen.0.state_mut(),
            &recorded().replace(r#""line":2"#, r#""line":22"#).replace(r#""line":1"#, r#""line":22"#),
        );
        screen.wait(4.0);
        let panel = screen.0.get_by_label("Code panel").rect();
        for line in ["Line 21:", "Current line 22:", "Line 23:"] {
            assert!(
                panel.contains_rect(screen.0.get_by_label_contains(line).rect()),
                "{line} after {scrolled}"
            );
        }
        assert!(screen.shows("It was given the size as its input."));
    }
}

#[test]
fn what_was_assumed_is_said_and_can_be_changed() {
    let mut screen = Screen::open("program");
    screen.press(&english(&(EXAMPLES[0].title)()));
    screen.key(Key::Escape);
    screen.press("Run");
    finish_run(screen.0.state_mut(), &recorded());
    screen.wait(4.0);
    assert!(screen.shows("It was given the size as its input."));
    assert!(screen.shows("solve(row = 1)"));
    for label in ["Details", "8", "All", "Run again"] {
        screen.press(label);
    }
    let hints = runs(screen.rig()).pop().unwrap();
    assert_eq!(
        (hints.size.map(usize::from), hints.wanted_solutions),
        (Some(8), Some(crate::options::WantedSolutions::All))
    );
    screen.press("Stop");
    assert!(screen.rig().sentence().starts_with("It was stopped"), "{}", screen.rig().sentence());
}

#[test]
fn where_nothing_can_be_confined_one_button_runs_this_text_with_the_users_rights() {
    let is_trusted = |screen: &Screen| {
        let order = |request: &PlatformRequest| {
            if let PlatformRequest::RunProgram(order) = request { Some(order.is_trusted) } else { None }
        };
        screen.rig().requests.iter().rev().find_map(order).unwrap()
    };
    let mut screen = Screen::open("program");
    screen.fill(PROGRAM);
    screen.press("Run");
    assert!(!is_trusted(&screen));
    screen.0.state_mut().deliver(ExaminedRun {
        was_refused_as_unconfinable: true,
        ..ExaminedRun::without_steps("own", Report::unknown(Message::verbatim("It was not run.")))
    });
    screen.wait(1.0);
    screen.press("Run with my rights");
    assert!(is_trusted(&screen));
    screen.0.state_mut().send(Command::Paste(format!("{PROGRAM}# Another\n")));
    screen.0.state_mut().send(ProgramCommand::Run);
    assert!(!is_trusted(&screen));
}

#[test]
fn a_log_is_followed_as_it_comes() {
    let mut rig = Rig::open("speed=max");
    rig.send(Import::LogFile { title: "log".into(), hints: RunHints::default(), file: "-".into() });
    feed(&mut rig, "place 0 0\nplace 1 2\n");
    rig.settle();
    assert_eq!(
        (rig.step(), rig.model().playback.is_playing(), rig.model().main_board().scene.size.get()),
        (2, true, 3)
    );
    feed(&mut rig, "remove 1 2\nplace 1 3\n");
    rig.run_until(FRAME, |rig| rig.step() == 4);
    assert_eq!(rig.model().main_board().scene.size.get(), 4);
    rig.assert_consistent();
}

#[test]
fn a_log_survives_a_link_a_race_and_a_visit_to_another_mode() {
    let mut rig = Rig::open("size=5&step=40&panels=tree");
    rig.send(Command::Paste(reference_file("trace-6-mark.jsonl")));
    rig.run_until(FRAME, |rig| rig.model().playback.is_playing());
    let step = rig.go(PlayCommand::Seek(Goal::Route(2)));
    assert!(rig.sentence().ends_with("this is solution 2."));
    let mut linked = Rig::open(&rig.link());
    linked.settle();
    assert_eq!((linked.step(), linked.sentence()), (step, rig.sentence()));

    assert_eq!((rig.go(watch::MODE), rig.model().view.panels.contains(Panel::Tree)), (40, true));
    assert_eq!(rig.go(program::MODE), step);
    rig.send(ProgramCommand::ToggleRace);
    rig.go(PlayCommand::Seek(Goal::End));
    // It marks no square as tested, and is counted as backtracking would be.
    assert!(english(&rig.model().race_result().unwrap().verdict).starts_with("A dead heat"));
    assert_eq!(rig.printed, [0; 0]);
}

#[test]
fn a_links_run_plays_to_its_wrong_step_and_never_starts_the_program() {
    let mut rig = Rig::open(reference_file("saved-run-link.txt").trim());
    rig.run_until(FRAME, |rig| rig.sentence().starts_with("Line 6 kept a queen on row 1, column 1"));
    assert_eq!(rig.step(), 2);
    assert_eq!(rig.model().main_board().moment.program_variables()[0].lines, ["[0, 1]"]);
    assert_eq!(english(&rig.model().main_board().moment.calls[1].variables), "col = 1");
    assert!(rig.link().contains("&run=1"));
    rig.send(ProgramCommand::RerunWithHints(RunHints { size: Size::new(5).ok(), ..RunHints::default() }));
    rig.frame(FRAME);
    assert!(runs(&rig).is_empty() && !rig.link().contains("run="));
    rig.send(ProgramCommand::Run);
    assert_eq!(runs(&rig).len(), 1);
}
