//! What must hold after any command. `MONKEY_COMMANDS` sets how many are sent.

use std::{collections::BTreeMap, time::Duration};

use bevy_egui::{egui, egui::vec2};

use super::{
    monkey::Monkey,
    rig::{FRAME, Rig, english},
};
use crate::{
    app::{
        command::{Command, JobCommand, PlayCommand},
        history::HistoryKind,
        mode::ModeRegistry,
        modes::{
            check,
            check::AnswerCheck,
            edit,
            edit::{EditCommand, Editor},
            program,
            program::{OpenProgram, ProgramCommand},
            tour,
            tour::{TourCommand, TourPlayer},
        },
        overlay,
        run_in_progress::RunInProgress,
        view::{PlatformRequest, Preferences},
    },
    draw::{ExportRequest, ExportSubject, FileFormat, Scene, Style, tests::exports::make},
    judge::{answer::Report, record::ExaminedRun},
    options::{Fields, WorkKind},
    puzzle::{Size, Square},
    text::{Message, Named},
};

fn commands() -> usize {
    std::env::var("MONKEY_COMMANDS").map_or(3000, |count| count.parse().unwrap())
}

#[test]
fn no_mix_of_commands_breaks_the_board_or_leaks() {
    let mut monkey = Monkey::new(18);
    let mut rig = Rig::open("");
    rig.settle();
    let (before, context, mut size) = (rig.census(), egui::Context::default(), vec2(1280.0, 720.0));
    for _ in 0..commands() {
        rig.send(monkey.command());
        rig.assert_consistent();
        if monkey.below(40) == 0 {
            size = vec2(
                monkey.pick(&[1.0, 240.0, 360.0, 900.0, 1280.0, 3840.0]),
                monkey.pick(&[1.0, 240.0, 360.0, 720.0, 720.0, 2160.0]),
            );
        }
        context
            .run_ui(monkey.input(size), |ui| overlay::show(ui, rig.app.world_mut()))
            .drop_without_applying_deltas();
        rig.frame(monkey.pick(&[
            Duration::ZERO,
            FRAME,
            FRAME,
            Duration::from_millis(1900),
            Duration::from_secs(86_400),
        ]));
        rig.assert_consistent();
    }
    rig.send(JobCommand::Cancel);
    rig.send(Command::OpenLink(String::new()));
    rig.settle();
    assert_eq!(rig.census(), before);
}

/// Waits a moment for jumps and for an activity's work, and returns whether they are done. Time stands still meanwhile.
fn comes_to_rest(rig: &mut Rig) -> bool {
    (0..20).any(|_| {
        rig.frame(Duration::ZERO);
        let model = rig.model();
        let is_working = match model.mode() {
            edit::MODE => {
                model.resource::<Editor>().solver_query.as_ref().is_some_and(|query| query.is_working())
            }
            check::MODE => {
                model.resource::<AnswerCheck>().board_list().is_some_and(|list| !list.is_missed_count_final())
            }
            program::MODE => model.resource::<RunInProgress>().is_under_way(),
            _ => false,
        };
        !is_working && !model.playback.is_jumping()
    })
}

fn on_screen(rig: &Rig) -> impl PartialEq + std::fmt::Debug + use<> {
    let (model, view) = (rig.model(), rig.model().view);
    let boards: Vec<(Scene, String)> =
        model.boards.iter().map(|&board| (board.scene.clone(), rig.text(&model.sentence(board)))).collect();
    let code = view.panels.contains(crate::options::Panel::Code).then(|| model.listing_language());
    let panels = (view.panels, view.tree_view.clone(), view.is_gallery_grouped, view.is_presenting, code);
    // A program's panels come with its run.
    let panels = (model.mode() != program::MODE || model.status.shows_search()).then_some(panels);
    let stop = model
        .resource::<TourPlayer>()
        .current_stop()
        .filter(|_| model.mode() == tour::MODE)
        .map(|stop| rig.text(&stop.caption));
    (model.mode(), boards, panels, model.notation(), stop)
}

/// Each stamp of an SVG, as its board, its square and its name.
fn stamps_in(svg: &str, size: Size) -> Vec<(usize, Square, String)> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let square = (512.0 / f32::from(size.get())).ceil().max(12.0);
    let card = square * f32::from(size.get()) + 88.0;
    // A queen that a program has put off the board is a smaller one, in the margin.
    let is_on_square = |node: &roxmltree::Node| node.attribute("width") == Some(&square.to_string());
    let stamps =
        document.descendants().filter(|node| node.has_tag_name("use")).filter(is_on_square).map(|node| {
            let [x, y] = ["x", "y"].map(|axis| node.attribute(axis).unwrap().parse::<f32>().unwrap() - 44.0);
            let name = node.attributes().find_map(|link| link.value().strip_prefix('#')).unwrap();
            ((x / card) as usize, Square::new((x % card / square) as u8, (y / square) as u8), name.to_owned())
        });
    stamps.collect()
}

fn assert_export_draws_the_screen(rig: &Rig) {
    let model = rig.model();
    let request = ExportRequest {
        format: FileFormat::Svg,
        subject: ExportSubject::Boards(model.captioned_scenes()),
        style: Style::default(),
        side_panels: None,
    };
    let svg = String::from_utf8(make(request, model.main_board().timeline.fork()).unwrap()).unwrap();
    let mut expected = Vec::new();
    for (at, board) in model.boards.iter().enumerate() {
        let stamps = board.scene.queens.iter().chain(&board.scene.marks).copied();
        expected.extend(stamps.map(|(square, stamp)| (at, square, stamp.name().to_owned())));
    }
    let mut drawn = stamps_in(&svg, model.main_board().scene.size);
    drawn.sort();
    expected.sort();
    assert_eq!(drawn, expected);
}

#[test]
fn after_any_command_the_link_and_the_export_give_what_is_on_screen() {
    let mut monkey = Monkey::new(50);
    let mut rig = Rig::open("");
    let mut compared =
        BTreeMap::from_iter(rig.model().resource::<ModeRegistry>().all().iter().map(|info| (info.mode.0, 0)));
    for _ in 0..commands() / 2 {
        let command = monkey.command();
        rig.send(command.clone());
        rig.frame(monkey.pick(&[Duration::ZERO, Duration::from_millis(700)]));
        // A board that is playing would be somewhere else by the time it was compared.
        let (is_playing, link) = (rig.model().playback.is_playing(), rig.model().link());
        assert_eq!(Fields::from_link(&link).resolve().1, [], "{link}");
        if is_playing {
            rig.send(PlayCommand::TogglePlay);
        }
        if !comes_to_rest(&mut rig) {
            rig.send(PlayCommand::CancelJump);
            rig.send(EditCommand::StopSolver);
            continue;
        }
        // What a stopped question has found so far is not for a link.
        let query = rig
            .model()
            .resource::<Editor>()
            .solver_query
            .as_ref()
            .filter(|_| rig.model().mode() == edit::MODE);
        if query.is_some_and(|query| query.question().is_none()) {
            continue;
        }
        let (link, mut fresh) = (rig.model().link(), Rig::new());
        fresh.app.insert_resource(Preferences::from_text("notation=row-column\ncode=rust"));
        fresh.send(Command::OpenLink(link.clone()));
        while !comes_to_rest(&mut fresh) {}
        assert_eq!(
            (on_screen(&fresh), fresh.notices()),
            (on_screen(&rig), String::new()),
            "{link} after {command:?}"
        );
        assert_export_draws_the_screen(&rig);
        *compared.get_mut(rig.model().mode().0).unwrap() += 1;
        if is_playing {
            rig.send(PlayCommand::TogglePlay);
        }
    }
    assert!(compared.values().all(|&count| count >= 10), "every mode is met: {compared:?}");
}

#[test]
fn after_any_command_typed_text_can_be_reached_and_a_verdict_is_that_of_the_text_on_screen() {
    /// Of each kind. The history is short, so the oldest must go in the end.
    const MAX_REMEMBERED: usize = 4;
    let mut monkey = Monkey::new(24);
    let mut rig = Rig::open("");
    let (mut typed, mut stored) = ([Vec::<String>::new(), Vec::new()], String::new());
    let (mut running, mut verdicts) = (None, 0);
    for number in 0..commands() {
        let fresh = format!("text_{}_", format!("{number:x}z").repeat(12));
        let command = if monkey.below(2) == 0 { monkey.work_command(&fresh, &rig) } else { monkey.command() };
        rig.send(command.clone());
        let kind = match (command.as_mode_command(), command.as_mode_command()) {
            (Some(ProgramCommand::Edit(_)), _) => Some(0),
            (_, Some(TourCommand::Edit(_))) => Some(1),
            _ => None,
        };
        // Each edit can add an entry, so each counts against what has to be remembered.
        if let Some(list) = kind.map(|kind| &mut typed[kind]) {
            list.push(if format!("{command:?}").contains(&fresh) { fresh } else { String::new() });
            list.drain(..list.len().saturating_sub(MAX_REMEMBERED));
        }
        rig.store(&mut stored);
        for (kind, list) in [HistoryKind::Program, HistoryKind::Tour].into_iter().zip(&typed) {
            for text in list.iter().filter(|text| !text.is_empty()) {
                let is_listed =
                    rig.model().history.entries_of_kind(kind).any(|entry| entry.text.contains(text));
                assert!(is_listed && stored.contains(text), "{text} is lost after {command:?}");
            }
        }

        // The platform may finish a run just as it is told to stop, so only another run ends one here.
        for request in rig.requests.drain(..) {
            if let PlatformRequest::RunProgram(order) = request {
                running = Some(order.text);
            }
        }
        if let Some(text) = running.take_if(|_| monkey.below(2) == 0) {
            let run = ExaminedRun::without_steps("run", Report::unknown(Message::verbatim(&text)));
            rig.app.world_mut().resource_mut::<RunInProgress>().deliver_run(run, false);
        }
        rig.frame(FRAME);
        let program = &rig.model().resource::<OpenProgram>();
        let is_judged = |run: &&ExaminedRun| {
            program.draft.kind != WorkKind::Log && !english(&run.report.message).starts_with("It was stopped")
        };
        if let Some(run) = program.run.as_ref().filter(is_judged) {
            assert_eq!(english(&run.report.message), rig.program(), "after {command:?}");
            verdicts += 1;
        }
    }
    assert!(verdicts >= 100, "verdicts are met: {verdicts}");
}
