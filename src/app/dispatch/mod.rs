//! The one place where commands are carried out. It decides what a command means in the current activity, and
//! hands it to the module that owns the state.

mod model;
mod paste;

use std::sync::Arc;

use bevy::prelude::*;
pub use model::{BoardModel, Model};
pub use paste::Pasted;

use super::{
    activity::{self, Activity, Editor, Exercise},
    command::{
        Check, Clicker, Clip, Command, Configure, Direction, Edit, Inbox, Job, Look, Mode, Play, Predict,
        Tour,
    },
    frame::Phase,
    playback,
    view::{self, Errand, Notices, View},
};
use crate::{
    options::{Fields, Options, Speed},
    puzzle::Board,
    search::{Goal, Setup, Strategy},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inbox>()
        .init_resource::<Bookmark>()
        .add_systems(Update, carry_out.in_set(Phase::Commands));
}

fn carry_out(world: &mut World) {
    while let Some(command) = world.resource_mut::<Inbox>().0.pop_front() {
        if command != Command::Escape {
            world.resource_mut::<Notices>().clear_problems();
        }
        Dispatcher(world).run(command);
    }
}

/// Where the search was when a race took it back to the start.
#[derive(Resource, Default)]
struct Bookmark(Option<(Arc<Setup>, u64)>);

struct Dispatcher<'w>(&'w mut World);

impl Dispatcher<'_> {
    fn run(&mut self, command: impl Into<Command>) {
        match command.into() {
            Command::Open(options) => self.open(&options),
            Command::OpenLink(link) => self.open_link(&link),
            Command::Paste(text) => self.paste(&text),
            Command::Mode(mode) => self.switch_to(mode),
            Command::Configure(change) => self.configure(change),
            Command::Play(play) => self.play(play),
            Command::Look(look) => self.system(view::handle, look),
            Command::Edit(edit) => self.edit(edit),
            Command::Check(check) => self.check(check),
            Command::Tour(tour) => self.tour(tour),
            Command::Predict(predict) => self.predict(predict),
            Command::Job(job) => self.system(activity::handle_job, job),
            Command::Copy(clip) => self.copy(clip),
            Command::Click(direction) => self.click(direction),
            Command::Escape => self.escape(),
        }
    }

    fn system<I: SystemInput + 'static, M>(
        &mut self,
        system: impl IntoSystem<I, (), M> + 'static,
        input: I::Inner<'_>,
    ) {
        self.0
            .run_system_cached_with(system, input)
            .expect("the plugins have added every handler's resources");
    }

    fn model(&self) -> Model<'_> {
        Model::of(self.0)
    }

    fn activity(&mut self) -> &mut Activity {
        self.0.resource_mut::<Activity>().into_inner()
    }

    fn view(&mut self) -> &mut View {
        self.0.resource_mut::<View>().into_inner()
    }

    fn notices(&mut self) -> &mut Notices {
        self.0.resource_mut::<Notices>().into_inner()
    }

    fn open(&mut self, options: &Options) {
        let predict = options.predict.filter(|_| options.compare.is_none());
        // A page may go full screen only on a gesture, so there the presentation offers a button instead.
        if options.present != self.view().is_presenting
            && (!options.present || self.model().host.page.is_none())
        {
            self.0.write_message(Errand::FullScreen(options.present));
        }
        self.view().open(options);
        self.system(playback::open, &Options { play: options.play && predict.is_none(), ..options.clone() });
        *self.activity() =
            predict.map_or(Activity::Watch, |length| Activity::Predict(Exercise::new(length).into()));
        if let Some(draft) = &options.draft {
            self.run(Mode::Edit);
            *self.activity() = Activity::Edit(Editor::new(draft.clone()).into());
        }
        if let Some(tour) = &options.tour {
            self.run(Tour::Start(tour.clone().into()));
        }
    }

    fn open_link(&mut self, link: &str) {
        let fields = Fields::from_link(link);
        let (options, problems) = fields.resolve();
        self.open(&options);
        // The note's advice is about flags.
        if let Some((assumption, _)) = fields.note().as_ref().and_then(|note| note.rsplit_once("; ")) {
            self.notices().news(format!("In the link’s position, {assumption}."));
        }
        for problem in problems {
            self.notices().problem(format!("The link’s “{}” is ignored: {}.", problem.key, problem.cause));
        }
    }

    fn paste(&mut self, text: &str) {
        match Pasted::read(text, &self.model()) {
            Ok(Pasted::Link) => self.open_link(text),
            Ok(Pasted::Tour(tour)) => self.run(Tour::Start(tour)),
            Ok(Pasted::Position(readings)) => {
                self.run(Check::Close);
                self.run(Mode::Edit);
                if let Activity::Edit(editor) = self.activity() {
                    editor.paste(readings);
                }
                self.adopt_draft();
            }
            Ok(Pasted::Boards(answers)) => {
                self.run(Check::Close);
                if self.model().mode() != Mode::Edit {
                    self.run(Mode::Watch);
                    self.run(Play::CancelJump);
                }
                let (setup, before) = (self.model().setup(), std::mem::take(self.activity()));
                *self.activity() =
                    Activity::Check(activity::Check::new(answers, setup.puzzle(), before).into());
                (self.view().is_welcoming, self.view().dialog) = (false, None);
            }
            Err(cause) => self.notices().problem(format!("That could not be read: {cause}.")),
        }
    }

    fn check(&mut self, command: Check) {
        let Activity::Check(check) = self.activity() else { return };
        match command {
            Check::Select(entry) => check.select(entry),
            Check::Close => *self.activity() = std::mem::take(&mut check.before),
        }
    }

    fn switch_to(&mut self, mode: Mode) {
        let checked =
            if let Activity::Check(check) = self.model().activity { Some(check.board()) } else { None };
        self.run(Check::Close);
        self.enter(mode);
        // Edit goes on with the board that was being looked at.
        checked
            .filter(|_| mode == Mode::Edit)
            .into_iter()
            .for_each(|board| self.run(Edit::Replace(board.into())));
    }

    fn enter(&mut self, mode: Mode) {
        let model = self.model();
        let (setup, is_race, is_touring) =
            (model.setup(), model.is_race(), matches!(model.activity, Activity::Tour { .. }));
        let refusal = match model.activity {
            _ if mode == model.mode() && !is_touring => return,
            Activity::Edit(editor) if editor.draft.puzzle().is_err() => {
                Some("some queens attack each other: move them or undo, and then a search can start")
            }
            _ if mode == Mode::Predict && !setup.strategy().is_tree() => {
                Some("min-conflicts chooses at random, so it cannot be predicted: choose another strategy")
            }
            _ => None,
        };
        if let Some(refusal) = refusal {
            return self.notices().news(refusal);
        }
        (self.view().is_welcoming, self.view().dialog) = (false, None);
        let challenger =
            if setup.strategy() == Strategy::Backtrack { Strategy::Mrv } else { Strategy::Backtrack };
        self.system(playback::handle, Play::CancelJump);
        if is_touring {
            self.system(playback::handle, Play::Speed(Speed::Auto));
        }
        if is_race != (mode == Mode::Compare) {
            let here = (!is_race).then(|| (setup.clone(), self.model().main().run.search().step()));
            let earlier = std::mem::replace(&mut self.0.resource_mut::<Bookmark>().0, here);
            self.system(playback::configure, Configure::Rival((!is_race).then_some(challenger)));
            if let Some((_, step)) = earlier.filter(|(marked, _)| is_race && Arc::ptr_eq(marked, &setup)) {
                self.system(playback::handle, Play::Seek(Goal::Step(step)));
            }
        }
        *self.activity() = match mode {
            Mode::Watch | Mode::Compare => Activity::Watch,
            Mode::Edit => Activity::Edit(Editor::new(setup.puzzle().into()).into()),
            Mode::Predict => Activity::Predict(Exercise::new(Exercise::USUAL_LENGTH).into()),
        };
    }

    fn configure(&mut self, change: Configure) {
        self.run(Check::Close);
        let before = self.model().setup();
        match (self.activity(), &change) {
            (Activity::Edit(editor), Configure::Size(_) | Configure::Resize(_)) => {
                editor.resize(change.size(editor.draft.size));
                return self.adopt_draft();
            }
            (Activity::Edit(_), Configure::Puzzle(puzzle)) => {
                return self.edit(Edit::Replace(Board::from(&**puzzle).into()));
            }
            (Activity::Edit(_) | Activity::Predict(_), Configure::Rival(_)) => return,
            _ => self.system(playback::configure, change),
        }
        if before == self.model().setup() {
            return;
        }
        let can_be_predicted = self.model().setup().strategy().is_tree();
        match self.activity() {
            Activity::Predict(exercise) if can_be_predicted => **exercise = Exercise::new(exercise.length),
            activity @ (Activity::Predict(_) | Activity::Tour { .. }) => *activity = Activity::Watch,
            Activity::Watch | Activity::Edit(_) | Activity::Check(_) => {}
        }
    }

    fn play(&mut self, play: Play) {
        if let (Activity::Check(check), &Play::Step(direction)) = (self.activity(), &play) {
            return check.select_next(direction);
        }
        match (self.model().activity, &play) {
            (Activity::Edit(_), Play::Toggle) => self.edit(Edit::Run),
            (Activity::Predict(_), Play::Toggle | Play::Step(Direction::Forward)) => {
                self.predict(Predict::Next)
            }
            (Activity::Watch | Activity::Tour { .. }, _) | (_, Play::CancelJump) => {
                self.system(playback::handle, play);
                let has_begun = self.model().is_under_way();
                self.view().is_welcoming &= !has_begun;
            }
            _ => {}
        }
    }

    fn edit(&mut self, edit: Edit) {
        // Undo takes back a paste of several boards as it does a paste of one.
        if edit == Edit::Undo && matches!(self.activity(), Activity::Check(_)) {
            return self.run(Check::Close);
        }
        let Activity::Edit(editor) = self.activity() else { return };
        if edit == Edit::Run {
            self.run(Mode::Watch);
            if self.model().mode() == Mode::Watch {
                self.run(Play::Restart);
                self.run(Play::Toggle);
            }
        } else {
            editor.apply(edit);
            self.adopt_draft();
        }
    }

    /// The search always holds the last draft that kept the rules, so that links and exports show it.
    fn adopt_draft(&mut self) {
        if let Activity::Edit(editor) = self.model().activity
            && let Ok(puzzle) = editor.draft.puzzle()
        {
            self.system(playback::configure, Configure::Puzzle(puzzle.into()));
        }
    }

    fn tour(&mut self, command: Tour) {
        let (tour, stop) = match (command, self.model().activity) {
            (Tour::Start(tour), _) => (tour, 0),
            (Tour::Go(Direction::Back), Activity::Tour { tour, stop }) => {
                (tour.clone(), stop.saturating_sub(1))
            }
            (Tour::Go(Direction::Forward), Activity::Tour { tour, stop })
                if stop + 1 < tour.stops().len() =>
            {
                (tour.clone(), stop + 1)
            }
            (_, Activity::Tour { .. }) => return self.run(Mode::Watch),
            _ => return,
        };
        // A stop keeps the reader's way of looking, unless it names its own.
        let (model, link) = (self.model(), &tour.stops()[stop].options);
        let options = Options {
            present: link.present || model.view.is_presenting,
            notation: link.notation.or(Some(model.notation())),
            language: link.language.or(Some(model.language())),
            ..link.clone()
        };
        self.open(&options);
        self.view().is_welcoming = false;
        *self.activity() = Activity::Tour { tour, stop };
    }

    fn predict(&mut self, command: Predict) {
        let notation = self.model().notation();
        let Activity::Predict(exercise) = self.activity() else { return };
        match command {
            Predict::Answer(answer) => exercise.answer(answer, notation),
            Predict::Next => exercise.next(),
            Predict::Start(length) => **exercise = Exercise::new(length),
        }
    }

    fn copy(&mut self, clip: Clip) {
        let model = self.model();
        let (text, what) = match (clip, model.activity) {
            (Clip::Link, _) => (model.link(), "the link"),
            (Clip::Embed, _) => (model.embed_code(), "the iframe"),
            (Clip::Result, Activity::Predict(exercise)) => (exercise.result(&model.link()), "the result"),
            (Clip::Result, _) => return,
        };
        self.0.write_message(Errand::Copy { text, what: what.into() });
    }

    fn click(&mut self, direction: Direction) {
        let model = self.model();
        self.run(match (model.activity, model.preferences.clicker) {
            (Activity::Tour { .. }, _) => Command::from(Tour::Go(direction)),
            (Activity::Predict(_) | Activity::Check(_), _) | (_, Clicker::Step) => {
                Play::Step(direction).into()
            }
            (_, Clicker::QueenMove) => Play::QueenMove(direction).into(),
        });
    }

    fn escape(&mut self) {
        let model = self.model();
        let is_asking = |editor: &Editor| editor.finding.as_ref().is_some_and(|finding| finding.is_working());
        self.run(match model.activity {
            _ if model.view.dialog.is_some() => Command::from(Look::Dialog(None)),
            _ if model.jobs.progress().is_some() => Job::Cancel.into(),
            _ if model.jump_goal().is_some() => Play::CancelJump.into(),
            Activity::Edit(editor) if is_asking(editor) => Edit::StopAsking.into(),
            _ if !model.notices.all().is_empty() => Look::DismissNotices.into(),
            _ if model.view.is_presenting => Look::TogglePresent.into(),
            Activity::Tour { .. } => Tour::Leave.into(),
            Activity::Check(_) => Check::Close.into(),
            _ => return,
        });
    }
}
