//! Following a tour, and writing one.

mod card;
mod dialog;
mod handling;
mod player;
mod saved_settings;

use bevy::{prelude::*, window::RequestRedraw};
pub(crate) use handling::{DIALOG, MODE};
#[cfg(test)]
pub(crate) use player::TourCommand;
pub(crate) use player::TourPlayer;
use saved_settings::SavedSettings;

use crate::{
    app::{
        command::Inbox,
        frame::Phase,
        history::{History, HistoryKind},
        mode::{
            AddMode, Arrival, ArrivalCause, CollectWork, DescribeMode, ModeContext, ModeInfo, ModeStatus,
            WorkEvent,
        },
        mode_id::Mode,
        overlay::{AddModeUi, ModeDialog, ModeUi},
        playback::Playback,
    },
    options::{Options, TourPosition},
    text::{Message, message},
};

pub(super) fn plugin(app: &mut App) {
    let info = ModeInfo {
        mode: MODE,
        accepts_link: |link| link.tour.is_some(),
        link_priority: 70,
        needs_search: false,
    };
    let ui = ModeUi {
        cards: Some(card::show),
        in_place_of_tabs: Some(card::navigation_buttons),
        presentation_buttons: Some(card::presentation_buttons),
        ..default()
    };
    app.add_mode(info)
        .add_mode_ui(MODE, ui)
        .add_mode_dialog(ModeDialog {
            name: DIALOG,
            title: || message!("tour-dialog"),
            width: 560.0,
            show: dialog::show,
        })
        .init_resource::<TourPlayer>()
        .add_systems(OnEnter(MODE), enter)
        .add_systems(OnExit(MODE), leave)
        .add_systems(Update, prepare_questions.in_set(Phase::Jobs).run_if(in_state(MODE)))
        .add_systems(DescribeMode, describe.run_if(in_state(MODE)))
        .add_observer(handling::handle_command.run_if(in_state(MODE)))
        .add_observer(handling::handle_offered_command)
        .add_observer(collect_work)
        .add_observer(handle_work_event);
}

fn enter(mut player: ResMut<TourPlayer>, arrival: Res<Arrival>, mut context: ModeContext) {
    if let Some(link) = arrival.link() {
        return player.open_link(link, &mut context);
    }
    player.default_notation = context.view.link_notation;
    player.default_listing_language = context.view.link_listing_language;
    player.saved_settings = SavedSettings::of(&context);
    // Usually the command that entered this mode shows the stop. There is no such command if the previous mode simply ended.
    if arrival.cause == ArrivalCause::PreviousModeEnded {
        player.bookmark_after_tour = None;
        return player.show_stop(&mut context);
    }
    // Save the user's search, to return to after the tour. A search that is still where a tour left it is not the
    // user's own, so it does not replace the saved one.
    let current_bookmark = context.playback.bookmark();
    if player.bookmark_after_tour.as_ref() != Some(&current_bookmark) {
        let is_worth_keeping = !current_bookmark.setup.puzzle().is_empty() || current_bookmark.step > 0;
        player.search_before_tour = is_worth_keeping.then_some((current_bookmark, context.view.panels));
    }
}

fn leave(mut player: ResMut<TourPlayer>, mut context: ModeContext) {
    context.view.link_notation = player.default_notation;
    context.view.link_listing_language = player.default_listing_language;
    context.playback.end_race();
    context.playback.pause();
    player.exercise = None;
    player.saved_settings.restore(&mut context);
    player.bookmark_after_tour = player.is_at_last_stop().then(|| context.playback.bookmark());
}

fn prepare_questions(
    mut player: ResMut<TourPlayer>,
    playback: Res<Playback>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if player.exercise.as_mut().is_some_and(|exercise| exercise.prepare_questions(&playback)) {
        redraw.write(RequestRedraw);
    }
}

fn describe(player: Res<TourPlayer>, mut status: ResMut<ModeStatus>) {
    if let Some(exercise) = &player.exercise {
        exercise.describe(&mut status);
    }
    player.write_link(&mut status.link);
    let caption = player.current_stop().map(|stop| stop.caption.clone());
    status.announcement = Some(Message::sentences(caption.into_iter().chain(status.sentence.clone())));
    status.has_tabs = true;
    status.has_caption = status.shows_search();
    status.side_column_content_id = player.stop_index as u64;
}

fn collect_work(mut work: On<CollectWork>, player: Res<TourPlayer>) {
    work.history_entries.extend(player.history_entry());
    if let Some(tour) = player.tour.clone() {
        let tour = Some(TourPosition { tour, stop_index: player.stop_index, has_view_changed: false });
        work.links.push(Options { tour, ..Options::default() });
    }
}

fn handle_work_event(
    event: On<WorkEvent>,
    mut player: ResMut<TourPlayer>,
    history: Res<History>,
    mode: Res<State<Mode>>,
    mut inbox: ResMut<Inbox>,
    context: ModeContext,
) {
    match &*event {
        WorkEvent::RestoreAfterReload(link) => {
            if let Some(position) = &link.tour {
                player.load(&position.tour, position.stop_index, context.wording());
            }
        }
        WorkEvent::ResumeFromHistory => {
            if let Some(entry) =
                history.entry_to_resume(HistoryKind::Tour).filter(|_| player.user_tour_text.is_empty())
            {
                player.user_tour_text = entry.text.clone();
            }
        }
        WorkEvent::HistoryCleared => {
            player.user_tour_text = "".into();
            player.tour = None;
            player.bookmark_after_tour = None;
            if *mode.get() == MODE {
                inbox.0.push_front(Mode::HOME.into());
            }
        }
    }
}
