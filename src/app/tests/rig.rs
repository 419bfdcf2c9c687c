use std::{collections::BTreeSet, panic, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy, window::RequestRedraw};

use crate::{
    app::{
        board::{DisplayedScene, pieces::Piece},
        board_id::BoardId,
        command::{Command, Inbox},
        exercise::Exercise,
        headless,
        history::History,
        mode::CollectWork,
        model::Model,
        modes::{
            check,
            check::AnswerCheck,
            edit,
            edit::Editor,
            predict,
            predict::PredictState,
            program,
            program::{OpenProgram, ProgramCommand},
            tour,
            tour::TourPlayer,
            welcome,
        },
        playback::RoutesReached,
        run_in_progress::RunInProgress,
        view::PlatformRequest,
    },
    draw::Scene,
    judge::{
        answer::{Report, Verdict},
        record::ExaminedRun,
    },
    puzzle::Square,
    text::{Message, Wording},
};

pub(crate) const FRAME: Duration = Duration::from_micros(16_667);

pub(crate) fn english(message: &Message) -> String {
    Wording::default().text(message)
}

pub(crate) struct Rig {
    pub app: App,
    /// All that the platform would have been asked to do.
    pub requests: Vec<PlatformRequest>,
    /// The numbers of the routes that the window would have printed.
    pub printed: Vec<u64>,
    pub wants_frame: bool,
}

impl Rig {
    pub(crate) fn new() -> Self {
        Self { app: headless::app(), requests: Vec::new(), printed: Vec::new(), wants_frame: true }
    }

    pub(crate) fn open(link: &str) -> Self {
        let mut rig = Self::new();
        rig.send(Command::OpenLink(link.into()));
        rig.finish_jumps();
        rig
    }

    pub(crate) fn frame(&mut self, elapsed: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(elapsed));
        self.app.update();
        let world = self.app.world_mut();
        self.requests.extend(world.resource_mut::<Messages<PlatformRequest>>().drain());
        let mut reached = world.resource_mut::<Messages<RoutesReached>>();
        self.printed.extend(reached.drain().flat_map(|batch| batch.0.routes().map(|route| route.number())));
        self.wants_frame = world.resource_mut::<Messages<RequestRedraw>>().drain().count() > 0;
    }

    /// Has a command carried out in a frame that takes no time.
    pub(crate) fn send(&mut self, command: impl Into<Command>) {
        self.app.world_mut().resource_mut::<Inbox>().0.push_back(command.into());
        self.frame(Duration::ZERO);
    }

    /// Does the platform's part, and hands the app a program's run.
    pub(crate) fn deliver(&mut self, run: ExaminedRun) {
        self.app.world_mut().resource_mut::<RunInProgress>().deliver_run(run, false);
        self.run_until(FRAME, |rig| rig.model().resource::<OpenProgram>().run.as_ref().is_some());
    }

    /// Runs the open program, to a verdict with no steps.
    pub(crate) fn run_to(&mut self, verdict: Verdict, message: &str, line_number: Option<usize>) {
        self.send(ProgramCommand::Run);
        self.deliver(ExaminedRun::without_steps(
            "program.py",
            Report { verdict, line_number, ..Report::unknown(Message::verbatim(message)) },
        ));
    }

    pub(crate) fn program(&self) -> String {
        self.model().resource::<OpenProgram>().draft.text.to_string()
    }

    /// Writes the history over the text of a store.
    pub(crate) fn store(&mut self, stored: &mut String) {
        let before = stored.clone();
        self.app.world_mut().resource_mut::<History>().merge_and_write(&before, |text| {
            text.clone_into(stored);
            true
        });
    }

    /// Sends a command and waits for any jump that it starts.
    pub(crate) fn go(&mut self, command: impl Into<Command>) -> u64 {
        self.send(command);
        self.finish_jumps();
        self.step()
    }

    pub(crate) fn finish_jumps(&mut self) {
        while self.model().playback.is_jumping() {
            self.frame(Duration::ZERO);
        }
    }

    /// Runs frames of this length until the condition holds, and says how much time that took.
    pub(crate) fn run_until(&mut self, frame: Duration, is_met: impl Fn(&Self) -> bool) -> Duration {
        for frames in 1..200_000 {
            self.frame(frame);
            if is_met(self) {
                return frame * frames;
            }
        }
        panic!("it never happened");
    }

    /// Runs until the app asks for no more frames.
    pub(crate) fn settle(&mut self) {
        self.run_until(FRAME, |rig| !rig.wants_frame);
    }

    pub(crate) fn model(&self) -> Model<'_> {
        Model::of(self.app.world())
    }

    pub(crate) fn step(&self) -> u64 {
        self.model().main_board().moment.step()
    }

    /// The app's own link, without the default notation that every link names.
    pub(crate) fn link(&self) -> String {
        self.model().link().replace("&notation=xy", "")
    }

    /// In the notation that is on screen.
    pub(crate) fn text(&self, message: &Message) -> String {
        self.model().wording().text(message)
    }

    /// The links that a page would keep over a reload.
    pub(crate) fn kept_links(&mut self) -> Vec<String> {
        let mut work = CollectWork::default();
        self.app.world_mut().trigger_ref(&mut work);
        work.links.iter().map(|options| options.to_link()).collect()
    }

    fn exercise_in_front(&self) -> Option<&Exercise> {
        let model = self.model();
        match model.mode() {
            predict::MODE => Some(&model.resource::<PredictState>().exercise),
            tour::MODE => model.resource::<TourPlayer>().exercise.as_ref(),
            _ => None,
        }
    }

    pub(crate) fn sentence(&self) -> String {
        self.text(&self.model().sentence(self.model().main_board()))
    }

    pub(crate) fn notices(&self) -> String {
        self.model().notices.all().iter().map(|notice| self.text(&notice.text)).collect()
    }

    pub(crate) fn copied(&self) -> &str {
        match self.requests.last() {
            Some(PlatformRequest::Copy { text, .. }) => text,
            other => panic!("nothing was copied: {other:?}"),
        }
    }

    /// The squares of a board's queen sprites, without those that are on their way out.
    pub(crate) fn queen_sprites(&self, id: BoardId) -> Vec<Square> {
        let world = self.app.world();
        let Some(mut queens) = world.try_query_filtered::<(&Piece, &ChildOf), With<Sprite>>() else {
            return Vec::new();
        };
        let standing = queens.iter(world).filter(|(piece, board)| {
            piece.symbol.is_placed_queen() && !piece.is_leaving && world.get(board.parent()) == Some(&id)
        });
        let mut squares: Vec<Square> = standing.map(|(piece, _)| piece.square).collect();
        squares.sort();
        squares
    }

    pub(crate) fn displayed(&self, id: BoardId) -> &Scene {
        let world = self.app.world();
        let mut boards = world.try_query::<(&BoardId, &DisplayedScene)>().unwrap();
        &boards.iter(world).find(|&(&other, _)| other == id).unwrap().1.0
    }

    /// The entities, and the images.
    pub(crate) fn census(&self) -> (u32, usize) {
        let world = self.app.world();
        (
            world.try_query::<&Transform>().unwrap().iter(world).count() as u32,
            world.resource::<Assets<Image>>().len(),
        )
    }

    /// Checks that each board shows its search, and that the sprites show the board, or are about to.
    pub(crate) fn assert_consistent(&self) {
        let model = self.model();
        for board in &model.boards {
            assert_eq!(*board.moment, board.timeline.moment());
            let expected: BTreeSet<Square> = match model.mode() {
                edit::MODE => model.resource::<Editor>().draft.queens.iter().collect(),
                check::MODE => model.resource::<AnswerCheck>().board().queens.iter().collect(),
                program::MODE if !model.status.shows_search() => BTreeSet::new(),
                welcome::MODE => {
                    crate::timeline::welcome::example_queens(board.moment.board()).into_iter().collect()
                }
                _ if let Some((question, _)) =
                    self.exercise_in_front().and_then(|exercise| exercise.current_question()) =>
                {
                    question.moment.queens().into_iter().collect()
                }
                _ => board.moment.queens().into_iter().collect(),
            };
            let squares =
                |scene: &Scene| scene.queens.iter().map(|&(square, _)| square).collect::<BTreeSet<_>>();
            let displayed = self.displayed(board.id);
            assert_eq!(squares(board.scene), expected);
            assert_eq!(self.queen_sprites(board.id), Vec::from_iter(squares(displayed)));
            assert!(displayed == board.scene || self.wants_frame);
        }
    }
}
