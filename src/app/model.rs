//! A read-only view of the whole app, for the overlay, the platform and the tests.

use bevy::prelude::{Entity, Resource, World};

use super::{
    board::{CurrentMoment, DisplayedScene, DisplayedStep, FlyingSolutionPicture, TargetScene},
    board_id::BoardId,
    command::Command,
    dispatch::is_command_allowed,
    history::History,
    jobs::Jobs,
    mode,
    mode::ModeStatus,
    mode_id::Mode,
    playback::{PlaySettings, Playback},
    view::{Host, Notices, Preferences, View},
};
use crate::{
    draw::{CaptionedScene, Scene},
    options::{ListingLanguage, Options},
    puzzle::Notation,
    search::Setup,
    text::{Message, Wording, message},
    timeline::{Moment, RaceResult, Racer, SourceInfo, Timeline},
};

/// The height of an iframe, in CSS pixels. A bare figure needs less, since it has no top bar, tabs or timeline.
const IFRAME_HEIGHT: u16 = 600;
const BARE_IFRAME_HEIGHT: u16 = 520;

pub(crate) struct Model<'a> {
    /// The boards on screen, the main board first.
    pub boards: Vec<BoardModel<'a>>,
    pub playback: &'a Playback,
    pub settings: &'a PlaySettings,
    pub status: &'a ModeStatus,
    pub history: &'a History,
    pub jobs: &'a Jobs,
    pub view: &'a View,
    pub preferences: &'a Preferences,
    pub notices: &'a Notices,
    pub host: &'a Host,
    world: &'a World,
}

#[derive(Clone, Copy)]
pub(crate) struct BoardModel<'a> {
    pub id: BoardId,
    entity: Entity,
    pub timeline: &'a Timeline,
    pub moment: &'a Moment,
    pub scene: &'a Scene,
    pub flying_picture: Option<&'a FlyingSolutionPicture>,
}

impl<'a> Model<'a> {
    pub(crate) fn of(world: &'a World) -> Self {
        let playback: &Playback = world.resource();
        let mut query =
            world.try_query::<(Entity, &BoardId, &CurrentMoment, &TargetScene)>().expect("a frame has run");
        let board_model =
            |(entity, &id, moment, scene): (Entity, &BoardId, &'a CurrentMoment, &'a TargetScene)| {
                BoardModel {
                    id,
                    entity,
                    timeline: &playback.timelines()[id as usize],
                    moment: &moment.0,
                    scene: &scene.0,
                    flying_picture: world.get(entity),
                }
            };
        let mut boards: Vec<BoardModel> = query.iter(world).map(board_model).collect();
        boards.sort_unstable_by_key(|board| board.id);
        Self {
            boards,
            playback,
            settings: &playback.settings,
            status: world.resource(),
            history: world.resource(),
            jobs: world.resource(),
            view: world.resource(),
            preferences: world.resource(),
            notices: world.resource(),
            host: world.resource(),
            world,
        }
    }

    pub(crate) fn main_board(&self) -> BoardModel<'a> {
        self.boards[0]
    }

    pub(crate) fn setup(&self) -> &'a Setup {
        self.playback.setup()
    }

    /// What the main board's source of steps offers to the views, such as a tree or a list of free squares.
    pub(crate) fn source_info(&self) -> &'a SourceInfo {
        self.playback.main_timeline().info()
    }

    pub(crate) fn mode(&self) -> Mode {
        mode::current_mode(self.world)
    }

    /// Whether `command` would be carried out. A control is shown only if its command would.
    pub(crate) fn allows(&self, command: &Command) -> bool {
        is_command_allowed(self.world, command)
    }

    /// Any resource of the world. A mode reads its own state through this.
    pub(crate) fn resource<R: Resource>(&self) -> &'a R {
        self.world.resource()
    }

    pub(crate) fn wording(&self) -> Wording {
        self.view.wording(self.preferences, self.host)
    }

    pub(crate) fn notation(&self) -> Notation {
        self.view.notation(self.preferences)
    }

    pub(crate) fn listing_language(&self) -> ListingLanguage {
        self.view.listing_language(self.preferences)
    }

    /// `board` at the step that its sprites show. During fast play that is briefly an earlier one, so that no queen
    /// flashes.
    pub(crate) fn as_displayed(&self, board: BoardModel<'a>) -> BoardModel<'a> {
        let displayed =
            self.world.get::<DisplayedScene>(board.entity).zip(self.world.get::<DisplayedStep>(board.entity));
        match displayed {
            Some((scene, step)) if self.playback.is_playing() => {
                BoardModel { moment: &step.moment, scene: &scene.0, ..board }
            }
            _ => board,
        }
    }

    /// The sentence under a board, which a screen reader gets too.
    pub(crate) fn sentence(&self, board: BoardModel) -> Message {
        self.status.sentence.clone().unwrap_or_else(|| board.moment.sentence())
    }

    /// The text for a screen reader's live region, which is spoken whenever it changes. It stays the same during play.
    pub(crate) fn announcement(&self) -> Message {
        let status_message = match (&self.status.announcement, self.race_result()) {
            (Some(announcement), _) => announcement.clone(),
            _ if self.playback.is_jumping() && !self.playback.is_playing() => {
                return message!("announcement-jumping");
            }
            _ if self.is_board_changing() => return message!("announcement-playing"),
            (_, Some(result)) if self.playback.have_all_finished() => result.verdict,
            _ => self.sentence(self.main_board()),
        };
        let problems = self.notices.all().iter().filter(|notice| notice.is_problem());
        Message::sentences(problems.map(|notice| notice.text.clone()).chain([status_message]))
    }

    /// The latest notice that is not a problem. It is announced separately from [`Self::announcement`].
    pub(crate) fn latest_info_notice(&self) -> Message {
        let latest = self.notices.all().iter().rfind(|notice| !notice.is_problem());
        latest.map(|notice| notice.text.clone()).unwrap_or_default()
    }

    /// Whether the board changes without the user's doing anything.
    pub(crate) fn is_board_changing(&self) -> bool {
        let is_user_run_under_way = self.status.user_run.as_ref().is_some_and(|run| run.is_under_way);
        is_user_run_under_way || self.playback.is_playing() || self.playback.is_jumping()
    }

    /// The result of a race so far, once one of its searches has stopped.
    pub(crate) fn race_result(&self) -> Option<RaceResult> {
        let racer = |board: &BoardModel<'a>| Racer {
            moment: board.moment,
            has_stopped: self.playback.has_finished(board.timeline),
        };
        RaceResult::of([racer(&self.boards[0]), racer(self.boards.get(1)?)], self.settings.race_finish)
    }

    /// The boards on screen, for an export.
    pub(crate) fn captioned_scenes(&self) -> Vec<CaptionedScene> {
        let captioned_scene = |&board: &BoardModel| CaptionedScene {
            caption: self.caption(board),
            moment: self.status.shows_search().then(|| board.moment.clone()),
            scene: board.scene.clone(),
        };
        self.boards.iter().map(captioned_scene).collect()
    }

    /// The caption of an exported picture of `board`.
    fn caption(&self, board: BoardModel) -> Message {
        let sentence = self.sentence(board);
        let step = board.moment.step();
        if self.status.hides_search {
            sentence
        } else if self.playback.is_race() {
            message!("caption-of-racer", step, sentence, title = board.moment.title())
        } else {
            message!("caption-of-board", step, sentence)
        }
    }

    /// The options for the browser's address bar, from which a reload restores the app.
    #[cfg(any(target_arch = "wasm32", test))]
    pub(crate) fn options_for_reload(&self) -> &'a Options {
        self.status.reload_link.as_ref().unwrap_or(&self.status.link)
    }

    pub(crate) fn site_address(&self) -> &'a str {
        self.preferences.site_address(self.host)
    }

    /// A link to what is on screen.
    pub(crate) fn link(&self) -> String {
        self.link_to(&self.status.link)
    }

    pub(crate) fn link_to(&self, options: &Options) -> String {
        format!("{}{}", self.site_address(), self.with_link_locale(options).to_link())
    }

    /// The options with the language, if a link chose it. Otherwise whoever opens them gets their own.
    pub(crate) fn with_link_locale(&self, options: &Options) -> Options {
        Options { locale: self.view.link_locale, ..options.clone() }
    }

    /// The HTML that embeds what is on screen in another page.
    pub(crate) fn embed_code(&self) -> String {
        self.embed_code_for(&self.status.link)
    }

    /// Not translated: this function's string literal is the HTML that embeds the app in another page.
    pub(crate) fn embed_code_for(&self, options: &Options) -> String {
        let height = if options.is_bare { BARE_IFRAME_HEIGHT } else { IFRAME_HEIGHT };
        let address = html_escape::encode_double_quoted_attribute(&self.link_to(options)).into_owned();
        let title = self.wording().text(&message!("embed-title"));
        let title = html_escape::encode_double_quoted_attribute(&title);
        format!(
            r#"<iframe src="{address}" title="{title}" width="100%" height="{height}" style="border:0" allow="fullscreen; clipboard-write"></iframe>"#
        )
    }
}
