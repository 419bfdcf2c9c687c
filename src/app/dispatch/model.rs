//! A read-only view of the whole app, for the overlay, the platform and the tests.

use std::sync::Arc;

use bevy::prelude::World;

use crate::{
    app::{
        activity::{Activity, Jobs},
        board::{Shown, Wanted},
        command::Mode,
        playback::{Run, Transport},
        view::{Host, Notices, Preferences, Slot, View},
    },
    lesson::Moment,
    options::{Language, Options},
    puzzle::Notation,
    scene::{Palette, Scene},
    search::{Goal, Setup},
};

pub struct Model<'a> {
    /// The main board first.
    pub boards: Vec<BoardModel<'a>>,
    pub transport: &'a Transport,
    pub activity: &'a Activity,
    pub jobs: &'a Jobs,
    pub view: &'a View,
    pub preferences: &'a Preferences,
    pub notices: &'a Notices,
    pub host: &'a Host,
}

#[derive(Clone, Copy)]
pub struct BoardModel<'a> {
    pub slot: Slot,
    pub run: &'a Run,
    pub moment: &'a Moment,
    pub scene: &'a Scene,
}

impl<'a> Model<'a> {
    pub fn of(world: &'a World) -> Self {
        let mut query = world
            .try_query::<(&Slot, &Run, &Shown, &Wanted)>()
            .expect("the main board exists from the start");
        let board = |(&slot, run, shown, wanted): (&Slot, _, &'a Shown, &'a Wanted)| BoardModel {
            slot,
            run,
            moment: &shown.0,
            scene: &wanted.0,
        };
        let mut boards: Vec<BoardModel> = query.iter(world).map(board).collect();
        boards.sort_by_key(|board| board.slot);
        Self {
            boards,
            transport: world.resource(),
            activity: world.resource(),
            jobs: world.resource(),
            view: world.resource(),
            preferences: world.resource(),
            notices: world.resource(),
            host: world.resource(),
        }
    }

    pub fn main(&self) -> BoardModel<'a> {
        self.boards[0]
    }

    pub fn setup(&self) -> Arc<Setup> {
        self.main().run.search().setup().clone()
    }

    pub fn is_race(&self) -> bool {
        self.boards.len() > 1
    }

    pub fn mode(&self) -> Mode {
        match self.activity {
            Activity::Edit(_) | Activity::Check(_) => Mode::Edit,
            Activity::Predict(_) => Mode::Predict,
            _ if self.is_race() => Mode::Compare,
            _ => Mode::Watch,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.transport.direction().is_some()
    }

    pub fn is_done(&self) -> bool {
        self.boards.iter().all(|board| self.transport.is_done(board.run.search(), self.is_race()))
    }

    pub fn is_under_way(&self) -> bool {
        self.is_playing() || self.jump_goal().is_some() || self.main().run.search().step() > 0
    }

    pub fn jump_goal(&self) -> Option<&'a Goal> {
        self.boards.iter().find_map(|board| board.run.jump_goal())
    }

    pub fn notation(&self) -> Notation {
        self.view.notation(self.preferences)
    }

    pub fn language(&self) -> Language {
        self.view.language(self.preferences)
    }

    pub fn palette(&self) -> &'static Palette {
        self.preferences.theme(self.host).palette()
    }

    /// The sentence under a board, which a screen reader gets too.
    pub fn sentence(&self, board: BoardModel) -> String {
        let notation = self.notation();
        match self.activity {
            Activity::Edit(editor) => editor.sentence(notation),
            Activity::Check(check) => check.sentence(notation),
            Activity::Predict(exercise) if exercise.is_over() && exercise.shown().is_some() => {
                format!("The exercise is over: {} of {} right.", exercise.score(), exercise.length)
            }
            Activity::Predict(exercise) => match exercise.shown() {
                Some((question, None)) => question.prompt(notation),
                Some((_, Some(verdict))) => format!(
                    "{} {}",
                    if verdict.is_right { "Right." } else { "Not quite." },
                    verdict.explanation
                ),
                None => board.moment.sentence(notation),
            },
            _ => board.moment.sentence(notation),
        }
    }

    /// The options that would show someone else what is on screen.
    pub fn options(&self) -> Options {
        let (view, transport) = (self.view, self.transport);
        let look = Options {
            present: view.is_presenting,
            notation: Some(self.notation()).filter(|&notation| notation != Notation::default()),
            language: Some(self.language()).filter(|&language| language != Language::default()),
            ..Options::default()
        };
        let step = match self.main().run.jump_goal() {
            Some(&Goal::Step(step)) => step,
            _ => self.main().run.search().step(),
        };
        let (setup, rival_step) =
            ((*self.setup()).clone(), self.boards.get(1).map(|rival| rival.run.search().step()));
        match self.activity {
            Activity::Tour { tour, .. } => Options { tour: Some((**tour).clone()), ..look },
            Activity::Predict(exercise) => Options { setup, step, predict: Some(exercise.length), ..look },
            Activity::Edit(editor) => {
                Options { setup, draft: editor.draft.puzzle().is_err().then(|| editor.draft.clone()), ..look }
            }
            Activity::Check(check) => Options { draft: Some(check.board()), ..look },
            Activity::Watch => Options {
                setup,
                // A loop is shared from where it starts again.
                step: if transport.is_looping && self.is_playing() { transport.stretch.from } else { step },
                rival_step: rival_step.filter(|&step| step > 0 && !self.is_playing()),
                to: transport.stretch.to.filter(|&to| to > step || transport.is_looping && self.is_playing()),
                speed: transport.speed,
                play: self.is_playing(),
                looping: transport.is_looping,
                skip_rejections: transport.skip_rejections,
                pause_at_solutions: transport.pause_at_solutions,
                panels: view.panels,
                hide_attacks: view.hide_attacks,
                pruned: view.pruned,
                compare: self.boards.get(1).map(|rival| rival.run.search().setup().strategy()),
                finish: if self.is_race() { transport.finish } else { look.finish },
                ..look
            },
        }
    }

    /// The address of the page that links point to, if it is known.
    pub fn site(&self) -> &'a str {
        self.host
            .page
            .as_deref()
            .unwrap_or(&self.preferences.site)
            .split(['?', '#'])
            .next()
            .unwrap_or_default()
    }

    pub fn link(&self) -> String {
        match format!("{}{}", self.site(), self.options().to_link()) {
            link if link.is_empty() => "?".into(),
            link => link,
        }
    }

    pub fn embed_code(&self) -> String {
        let address = self
            .link()
            .replace('&', "&amp;")
            .replace('"', "&quot;")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        format!(
            r#"<iframe src="{address}" title="N queens search" width="100%" height="600" style="border:0" allow="fullscreen; clipboard-write"></iframe>"#
        )
    }
}
