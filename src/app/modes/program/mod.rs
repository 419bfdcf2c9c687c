//! Watching the user's own program or log. A program runs only when the user has asked for that.

mod details_dialog;
mod editor_dialog;
mod handling;
mod hints;
mod log_snippet;
mod session;
mod start_cards;
mod status;
mod verdict_card;
mod work;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::Ui;
pub(crate) use handling::{DETAILS_DIALOG, EDITOR_DIALOG, MODE};
use session::ProgramSession;
pub(crate) use work::OpenProgram;
#[cfg(test)]
pub(crate) use work::{HintLevel, ProgramCommand};

use crate::{
    app::{
        frame::{FrameTime, Phase},
        mode::{AddMode, Arrival, DescribeMode, ModeInfo},
        mode_id::Mode,
        overlay::{AddModeUi, BelowCards, ModeDialog, ModeUi, UiContext},
        playback::Bookmark,
        run_in_progress::RunInProgress,
    },
    options::{FoldMode, Options, Panels},
    search::Setup,
    text::message,
};

pub(super) fn plugin(app: &mut App) {
    let info = ModeInfo {
        mode: MODE,
        accepts_link: |link| link.own_work.is_some(),
        link_priority: 50,
        needs_search: false,
    };
    app.add_mode(info)
        .add_mode_ui(MODE, ModeUi { cards: Some(show_cards), ..default() })
        .add_mode_dialog(ModeDialog {
            name: EDITOR_DIALOG,
            title: || message!("program-editor-title"),
            width: 860.0,
            show: editor_dialog::show,
        })
        .add_mode_dialog(ModeDialog {
            name: DETAILS_DIALOG,
            title: || message!("program-details-title"),
            width: 520.0,
            show: details_dialog::show,
        })
        .init_resource::<OpenProgram>()
        .init_resource::<RunInProgress>()
        .add_systems(OnEnter(MODE), enter)
        .add_systems(OnExit(MODE), leave)
        .add_systems(Update, advance_examination.after(Phase::Commands).before(Phase::Search))
        .add_systems(DescribeMode, status::describe.run_if(in_state(MODE)))
        .add_observer(handling::handle_command.run_if(in_state(MODE)))
        .add_observer(handling::handle_offered_command)
        .add_observer(handling::collect_work)
        .add_observer(handling::handle_work_event);
}

fn enter(mut session: ProgramSession, arrival: Res<Arrival>) {
    if let Some(link) = arrival.link() {
        return open_link(&mut session, link);
    }
    session.program.previous_search =
        Some((session.context.playback.bookmark(), session.context.view.panels));
    session.context.view.set_fold_mode(FoldMode::Auto);
    session.show_run();
}

fn open_link(session: &mut ProgramSession, link: &Options) {
    // A bare figure has the link's panels throughout, with a run or without.
    let panels_without_run = if link.is_bare { link.panels } else { Panels::default() };
    session.program.previous_search = Some((Bookmark::at_start(Setup::default(), None), panels_without_run));
    session.open(None, link.own_work.clone().unwrap_or_default(), None);
    // A link to step 0 sets `skips_welcome`.
    let link_has_step = link.step > 0 || link.skips_welcome;
    session.program.resume_bookmark =
        (link_has_step || link.rival_strategy.is_some()).then(|| Bookmark::of(link));
    session.program.panels_to_open =
        (link_has_step || link.is_bare || link.panels != Panels::default()).then_some(link.panels);
}

fn leave(mut session: ProgramSession) {
    if session.program.run.is_some() {
        session.program.resume_bookmark = Some(session.context.playback.bookmark());
        session.program.panels_to_open = Some(session.context.view.panels);
    }
    session.show_previous_search();
}

/// Advances the run in progress, even while another mode is in front. It runs before `Phase::Search`, so that a new
/// run is drawn in the same frame.
fn advance_examination(
    mut session: ProgramSession,
    mode: Res<State<Mode>>,
    frame: Res<FrameTime>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if session.run_in_progress.has_work() {
        let is_in_front = *mode.get() == MODE;
        session.advance(is_in_front, frame.deadline);
        redraw.write(RequestRedraw);
    }
}

fn show_cards(ui: &mut Ui, cx: &mut UiContext, _height: f32) -> BelowCards {
    let program: &OpenProgram = cx.model.resource();
    let Some(run) = &program.run else {
        start_cards::show(ui, cx, program);
        return BelowCards::Nothing;
    };
    verdict_card::show(ui, cx, program, run);
    BelowCards::Panels
}
