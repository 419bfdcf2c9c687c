//! The Predict mode: an exercise in which the user predicts the next steps of the search that is on the board.

mod cards;
mod state;

use bevy::{prelude::*, window::RequestRedraw};
pub(crate) use state::{PredictState, StartFromWatchedStep};

use crate::{
    app::{
        command::Command,
        exercise::Exercise,
        frame::Phase,
        history::{History, HistoryCommand, HistoryKind},
        mode::{
            AddMode, AllowEntry, Arrival, CollectWork, DescribeMode, HandleCommand, Handled, ModeContext,
            ModeInfo, ModeStatus, OfferCommand, WorkEvent,
        },
        mode_id::Mode,
        overlay::{AddModeUi, ModeUi},
        playback::{Bookmark, Playback},
    },
    options::Options,
};

pub(crate) const MODE: Mode = Mode("predict");

pub(super) fn plugin(app: &mut App) {
    let info = ModeInfo {
        mode: MODE,
        accepts_link: |link| link.exercise.is_some(),
        link_priority: 20,
        needs_search: true,
    };
    app.add_mode(info)
        .add_mode_ui(MODE, ModeUi { cards: Some(cards::show), ..default() })
        .init_resource::<PredictState>()
        .add_systems(OnEnter(MODE), enter)
        .add_systems(OnExit(MODE), leave)
        .add_systems(Update, prepare_questions.in_set(Phase::Jobs).run_if(in_state(MODE)))
        .add_systems(DescribeMode, describe_mode.run_if(in_state(MODE)))
        .add_observer(refuse_entry_if_no_questions)
        .add_observer(handle_command.run_if(in_state(MODE)))
        .add_observer(open_history_entry)
        .add_observer(collect_work)
        .add_observer(handle_work_event);
}

fn refuse_entry_if_no_questions(
    mut request: On<AllowEntry>,
    predict_state: Res<PredictState>,
    playback: Res<Playback>,
) {
    if request.mode == MODE {
        request.refusal = predict_state.exercise.refusal_reason(&playback);
    }
}

fn enter(mut predict_state: ResMut<PredictState>, mut playback: ResMut<Playback>, arrival: Res<Arrival>) {
    let PredictState { exercise, watched_bookmark } = &mut *predict_state;
    if let Some(link) = arrival.link() {
        return open_link(exercise, link);
    }
    let current_bookmark = playback.bookmark();
    match exercise.start_bookmark() {
        Some(start) if *start == current_bookmark => {}
        Some(start) if exercise.has_answers() => {
            playback.load(start);
            *watched_bookmark = Some(current_bookmark);
        }
        _ => exercise.start_at(current_bookmark),
    }
}

fn open_link(exercise: &mut Exercise, link: &Options) {
    let Some(linked_exercise) = Exercise::of_link(link) else { return };
    // A student who opens the teacher's link a second time loses no answer.
    if exercise.start_bookmark() == Some(&Bookmark::of(link)) && !linked_exercise.has_answers() {
        exercise.set_question_count(linked_exercise.question_count());
    } else {
        *exercise = linked_exercise;
    }
}

fn leave(mut predict_state: ResMut<PredictState>, mut playback: ResMut<Playback>) {
    if let Some(watched_step) = predict_state.watched_bookmark.take() {
        playback.load(&watched_step);
    }
}

fn prepare_questions(
    mut predict_state: ResMut<PredictState>,
    playback: Res<Playback>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if predict_state.exercise.prepare_questions(&playback) {
        redraw.write(RequestRedraw);
    }
}

fn describe_mode(predict_state: Res<PredictState>, mut status: ResMut<ModeStatus>) {
    predict_state.exercise.describe(&mut status);
}

fn handle_command(
    mut request: On<HandleCommand>,
    mut predict_state: ResMut<PredictState>,
    history: Res<History>,
    mut context: ModeContext,
) {
    let previous_start = predict_state.exercise.start_bookmark().cloned();
    request.handled = match &request.command {
        // Undo reopens the previous exercise, but only before the first answer. After that the user would expect it to
        // take an answer back, which an exercise does not allow.
        Command::Undo if predict_state.exercise.answers().is_empty() => {
            Handled::reopen(history.older_entry(HistoryKind::Exercise, None))
        }
        command if command.as_mode_command::<StartFromWatchedStep>().is_some() => {
            if let Some(watched_step) =
                predict_state.watched_bookmark.clone().filter(|_| predict_state.can_start_from_watched_step())
            {
                context.playback.load(&watched_step);
                predict_state.exercise.start_at(watched_step);
                predict_state.watched_bookmark = None;
            }
            Handled::Done
        }
        command => predict_state.exercise.handle(command, &mut context),
    };
    if predict_state.exercise.start_bookmark() != previous_start.as_ref() {
        predict_state.watched_bookmark = None;
    }
}

fn open_history_entry(mut offer: On<OfferCommand>) {
    if let Command::History(HistoryCommand::Open(entry)) = &offer.command
        && entry.kind == HistoryKind::Exercise
    {
        offer.handled = Handled::run_instead(Command::OpenLink(entry.text.to_string()));
    }
}

fn collect_work(mut work: On<CollectWork>, predict_state: Res<PredictState>, context: ModeContext) {
    work.history_entries.extend(predict_state.history_entry(context.wording()));
    if predict_state.exercise.has_answers() {
        work.links.push(predict_state.exercise.link_with_answers());
    }
}

fn handle_work_event(event: On<WorkEvent>, mut predict_state: ResMut<PredictState>) {
    match &*event {
        WorkEvent::RestoreAfterReload(link) => {
            if let Some(exercise) = Exercise::of_link(link) {
                *predict_state = PredictState { exercise, watched_bookmark: None };
            }
        }
        // When the app is opened again, the questions are about the search on screen, so no exercise is resumed from
        // the history.
        WorkEvent::ResumeFromHistory => {}
        WorkEvent::HistoryCleared => predict_state.exercise.clear_answers(),
    }
}
