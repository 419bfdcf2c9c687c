//! What the mode in front shows and allows. It is all that the rest of the app knows of that mode.

use std::sync::Arc;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use crate::{
    app::{
        playback::Playback,
        view::{Preferences, View, ZoomRanges},
    },
    draw::Scene,
    judge::answer::Verdict,
    options::{Options, Panel, Panels},
    puzzle::Board,
    text::Message,
};

/// The length of the longest program, log or answer that a link carries. Browsers refuse an address of some megabytes,
/// and an escaped byte can take three characters.
pub(crate) const MAX_LINKED_TEXT_BYTES: usize = 200_000;

/// The schedule in which the mode in front fills in a newly reset [`ModeStatus`]. It runs after each command and once
/// in each frame.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DescribeMode;

/// What the mode in front shows and allows. The default describes a search that plays on the board.
#[derive(Resource, Default)]
pub(crate) struct ModeStatus {
    /// Whether the board shows something other than the search, so that there are no controls for playing.
    pub hides_search: bool,
    /// Whether the search can be exported although it is hidden.
    pub can_export_hidden_search: bool,
    /// The scene to show in place of the current step's.
    pub scene: Option<Scene>,
    /// The sentence to show in place of the current step's.
    pub sentence: Option<Message>,
    /// What a screen reader hears in place of the sentence.
    pub announcement: Option<Message>,
    pub square_action: SquareAction,
    /// Whether the board is a position that someone has set up, and not a step of a search.
    pub shows_users_position: bool,
    /// The board that another mode, such as Edit, may start from if the user switches to it.
    pub board_to_hand_over: Option<Board>,

    /// The options that would show someone else what is on screen. The search and the view are filled in before
    /// [`DescribeMode`] runs.
    pub link: Options,
    /// The options for the browser's address bar, if they differ from `link`.
    pub reload_link: Option<Options>,
    /// What the Share dialog says about the link, in place of the default text.
    pub share_note: Option<Message>,

    /// Whether this is the welcome screen, whose top bar has fewer controls.
    pub is_welcome_screen: bool,
    /// Whether the board may fill the screen while presenting, if no panel is open.
    pub can_show_board_alone: bool,
    /// Whether a small screen keeps a row for the panels' tabs, or for buttons in their place.
    pub has_tabs: bool,
    /// Whether the mode shows a caption, which says what is happening and may refer to any open panel.
    pub has_caption: bool,
    /// A key for the side column's contents. Whenever it changes, the column scrolls back to its top.
    pub side_column_content_id: u64,

    pub exercise: Option<ExerciseStatus>,
    pub user_run: Option<UserRunStatus>,
}

/// What choosing a square does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum SquareAction {
    #[default]
    Inspect,
    PlaceQueen,
    /// Answers the exercise's current question.
    Answer,
    /// Like `Inspect`, but the keyboard focus stays on the board, and Enter goes to the next question.
    NextQuestion,
}

/// The exercise whose question is on the board.
#[derive(Clone, Copy)]
pub(crate) struct ExerciseStatus {
    pub first_step: u64,
    pub question_count: u8,
    /// The current question's number, from 1.
    pub question_number: usize,
}

/// The user's own program or log, which takes the place of a strategy.
pub(crate) struct UserRunStatus {
    /// The source code of the program whose run is on the board.
    pub program_source: Option<Arc<str>>,
    pub is_under_way: bool,
    #[cfg_attr(
        target_arch = "wasm32",
        expect(dead_code, reason = "it is for the exit status, and a page has none")
    )]
    pub verdict: Option<Verdict>,
    /// The source line, from 1, that the verdict blames if no step shows the fault, as for a syntax error.
    pub error_line_number: Option<usize>,
    /// The lines that may have to change, the likeliest first, once the user has asked for them.
    pub suspect_lines: Vec<u32>,
    /// The first note of the run's report, which is usually on how the program was started.
    pub launch_note: Option<Message>,
}

impl ModeStatus {
    pub(crate) fn shows_search(&self) -> bool {
        !self.hides_search
    }

    pub(crate) fn can_export_search(&self) -> bool {
        self.shows_search() || self.can_export_hidden_search
    }

    pub(crate) fn own_program_source(&self) -> Option<&Arc<str>> {
        self.user_run.as_ref()?.program_source.as_ref()
    }

    /// The options for a bare figure of what is on screen, or `None` if the mode cannot be one.
    pub(crate) fn bare_link(&self) -> Option<Options> {
        let link = &self.link;
        let panels = match &link.tour {
            // The stop names its own panels.
            Some(position) if !position.has_view_changed => Panels::NONE,
            // A race shows its maps, whichever panels are open.
            _ if link.rival_strategy.is_some() => Panels::NONE.with(Panel::Map, true),
            // No panel is on screen, and the user has chosen none for later.
            _ if self.hides_search && link.panels == Panels::default() => Panels::NONE,
            _ => link.panels,
        };
        link.can_be_bare().then(|| Options { panels, ..link.clone() }.with_bare(true))
    }

    /// Shows `scene` and `sentence` in place of the search.
    pub(crate) fn show_instead_of_search(&mut self, scene: Scene, sentence: Message) {
        self.hides_search = true;
        self.scene = Some(scene);
        self.sentence = Some(sentence);
    }
}

/// Resets the [`ModeStatus`], and has the mode in front fill it in.
pub(crate) fn refresh_mode_status(world: &mut World) {
    let mut link = Options::default();
    world.resource::<Playback>().write_link(&mut link);
    world.resource::<View>().write_link(&mut link, world.resource::<Preferences>());
    *world.resource_mut() = ModeStatus { link, ..default() };
    world.run_schedule(DescribeMode);
}

/// Resets the zoom of the map and the timeline when the search or the race changes.
pub(super) fn reset_stale_zooms(mut view: ResMut<View>, playback: Res<Playback>, status: Res<ModeStatus>) {
    let current_search =
        Some((playback.setup().clone(), playback.rival_strategy(), playback.settings.race_finish));
    match &view.zoom_ranges.zoomed_search {
        None if status.shows_search() => view.zoom_ranges.zoomed_search = current_search,
        Some(_) if view.zoom_ranges.zoomed_search != current_search => {
            view.zoom_ranges = ZoomRanges { zoomed_search: current_search, ..ZoomRanges::default() }
        }
        _ => {}
    }
}
