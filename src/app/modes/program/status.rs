//! Fills in the Program mode's `ModeStatus`: what the board shows of the user's program, and what the link holds.

use bevy::prelude::*;

use super::{hints::Hints, work::OpenProgram};
use crate::{
    app::{
        mode::{ModeStatus, UserRunStatus},
        playback::{Bookmark, Playback},
        run_in_progress::RunInProgress,
    },
    draw::Scene,
    options::Options,
    puzzle::Board,
    search::Setup,
    text::message,
};

pub(super) fn describe(
    program: Res<OpenProgram>,
    run_in_progress: Res<RunInProgress>,
    playback: Res<Playback>,
    mut status: ResMut<ModeStatus>,
) {
    let run = program.run.as_ref();
    match run {
        None => {
            let board = Board::empty(program.draft.hints.size.unwrap_or_default());
            status.show_instead_of_search(Scene::of_user_board(&board), message!("program-waiting"));
            // This value changes whenever the side column's first card does, which scrolls that card into view.
            status.side_column_content_id =
                2 * program.draft.text.len() as u64 + u64::from(run_in_progress.is_under_way());
        }
        Some(run) if run.recording.step_count() == 0 && run.recording.mistake.is_none() => {
            status.sentence = Some(run.report.message.clone())
        }
        Some(_) => {}
    }
    status.has_tabs = run.is_some();
    status.user_run = Some(UserRunStatus {
        program_source: (run.is_some() && !program.is_log()).then(|| program.draft.text.clone()),
        is_under_way: run_in_progress.is_under_way(),
        verdict: run.map(|run| run.report.verdict),
        error_line_number: run
            .filter(|run| {
                run.recording.step_count() == 0
                    || run.recording.mistake.is_none() && playback.main_timeline().is_finished()
            })
            .and_then(|run| run.report.line_number),
        suspect_lines: Hints::of(&program, &run_in_progress).suspect_lines,
        launch_note: run.and_then(|run| run.report.notes.first()).map(|note| note.message.clone()),
    });
    if program.fits_in_link() {
        write_link(&program, &mut status.link);
        status.share_note = Some(message!("program-share-note"));
    } else {
        let draft_board = Some(board_on_screen(&status, &playback));
        status.link = Options { draft_board, notation: status.link.notation, ..Options::default() };
        status.share_note = Some(message!("program-share-too-long"));
        // After a reload the text comes back from the history.
        let is_in_history = !program.draft.text.is_empty();
        status.reload_link = is_in_history.then(|| Options { own_work: Some(default()), ..default() });
    }
}

fn write_link(program: &OpenProgram, link: &mut Options) {
    if program.run.is_none() {
        let bookmark = program.resume_bookmark.clone().unwrap_or(Bookmark::at_start(Setup::default(), None));
        link.step = bookmark.step;
        link.rival_strategy = bookmark.rival;
        link.rival_step = bookmark.rival_step;
        link.panels = program.panels_to_open.unwrap_or_default();
    }
    link.setup = Setup::default();
    link.play = false;
    link.loop_start_step = None;
    link.end_step = None;
    // Put step 0 in a log's link explicitly, since a link with no step would start playing the log.
    link.skips_welcome = program.run.is_some() && program.is_log() && link.step == 0;
    link.own_work = Some(program.draft.clone());
}

fn board_on_screen(status: &ModeStatus, playback: &Playback) -> Board {
    let scene = status.scene.clone().unwrap_or_else(|| Scene::of(&playback.main_timeline().moment()));
    Board { queens: scene.queens.iter().map(|&(square, _)| square).collect(), ..Board::empty(scene.size) }
}
