//! Makes random commands, clicks and keys.

use bevy_egui::{
    egui,
    egui::{Event, Key, Modifiers, PointerButton, RawInput, Rect, pos2},
};
use proptest::{
    prelude::*,
    test_runner::{RngAlgorithm, TestRng},
};

use super::rig::Rig;
use crate::{
    app::{
        board_id::BoardId,
        command::{Action, Command, ExportJob, Import, JobCommand, PlayCommand, SetupCommand, ViewCommand},
        exercise::ExerciseCommand,
        history::HistoryCommand,
        modes::{
            check::CheckCommand,
            edit::{EditCommand, Tool},
            predict::StartFromWatchedStep,
            program::ProgramCommand,
            tour::TourCommand,
        },
    },
    draw::{ExportRequest, ExportSubject, FileFormat, Style},
    judge::record::EXAMPLES,
    options::{
        CheckQuestion, ExerciseAnswer, FoldMode, ListingLanguage, RaceFinish, RunHints, SolverQuestion,
        Speed, Task, Tour, TreeViewSettings, UserProgramOrLog, ZoomRange,
    },
    puzzle::{Notation, Size, Square},
    search::{Climb, Goal, RouteFormat, Strategy, ValueOrder},
    text::Named,
    timeline::Direction,
};

pub(super) struct Monkey(TestRng);

impl Monkey {
    pub(super) fn new(seed: u8) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
    }

    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub(super) fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn number(&mut self) -> u64 {
        self.0.next_u64() >> self.pick(&[0, 30, 44, 52, 56, 60, 63])
    }

    fn square(&mut self) -> Square {
        let side = self.pick(&[4, 8, 8, 70]);
        Square::new(self.below(side) as u8, self.below(side) as u8)
    }

    pub(super) fn command(&mut self) -> Command {
        match self.below(42) {
            41 => self.pick(&[
                ViewCommand::MapZoom(Some(ZoomRange { from: 5, to: 40 })).into(),
                ViewCommand::TimelineZoom(Some(ZoomRange { from: 0, to: u64::MAX })).into(),
                TourCommand::EditCopy.into(),
                Command::OpenLink(String::new()),
            ]),
            40 => self.pick(&[
                Command::Paste(
                    "place 0 1\nplace 1 3\nplace 1 2\nremove 3 3\nplace 2 0\nplace 9 2\nsolution".into(),
                ),
                Command::Paste(crate::test_support::reference_file("trace-4-backtrack-columns.jsonl")),
                Command::Paste("def solve(n): pass".into()),
                ProgramCommand::ToggleRace.into(),
                ProgramCommand::CloseRun.into(),
            ]),
            0 => SetupCommand::Size(
                Size::new(self.pick(&[1, 2, 3, 4, 4, 5, 6, 8, 8, 8, 11, 16, 33, 64])).unwrap(),
            )
            .into(),
            1 => SetupCommand::Strategy(self.pick(Strategy::ALL)).into(),
            2 => SetupCommand::Rival(self.pick(Strategy::ALL)).into(),
            3 => [SetupCommand::RaceFinish(self.pick(RaceFinish::ALL)), SetupCommand::Seed(self.number())]
                [self.below(2)]
            .into(),
            4..8 => {
                let (number, path) = (self.number(), vec![self.below(8) as u8; self.below(4)]);
                PlayCommand::Seek(self.pick(&[
                    Goal::Step(number),
                    Goal::Route(number),
                    Goal::Tested(number),
                    Goal::Enter(path.clone()),
                    Goal::Leave(path),
                ]))
                .into()
            }
            8 => PlayCommand::SetSpeed(self.pick(&[
                Speed::Max,
                Speed::StepsPerSecond(1e-9),
                Speed::StepsPerSecond(30.0),
                Speed::StepsPerSecond(1e300),
            ]))
            .into(),
            9 => EditCommand::MoveQueen { from: self.square(), to: self.square() }.into(),
            10..13 => {
                EditCommand::ApplyTool(self.pick(&[Tool::Queen, Tool::Queen, Tool::Block]), self.square())
                    .into()
            }
            13 => self
                .pick(&[
                    EditCommand::RunSearch,
                    EditCommand::RunSearchFromCompletableBoard,
                    EditCommand::AskSolver(SolverQuestion::Hint),
                    EditCommand::AskSolver(SolverQuestion::Ways),
                ])
                .into(),
            14 => ExerciseCommand::Answer(ExerciseAnswer::Square(self.square())).into(),
            15 | 21 => self.pick(&[
                Command::Paste("2413".into()),
                Command::Paste("(1, 2) (2, 3)".into()),
                Command::Paste("2413\n2413\n1234".into()),
                Command::OpenLink("?position=a1,h8&block=a1&edit&compare=mrv".into()),
                Command::Paste("?size=5&panels=all&loop&play&to=20&size=x".into()),
                Command::Paste(
                    "?step=9&notation=chess&code=java&panels=code A\n?size=5&compare=mrv&step=7 B".into(),
                ),
                TourCommand::Resume.into(),
                JobCommand::CopyRoutes.into(),
                Import::Tour(Tour::introduction()).into(),
            ]),
            16 => [
                ViewCommand::Notation(self.pick(Notation::ALL)),
                ViewCommand::ListingLanguage(self.pick(ListingLanguage::ALL)),
            ][self.below(2)]
            .clone()
            .into(),
            17 if self.below(8) == 0 => {
                let (step, to) = (self.number(), self.pick(&[None, Some(9)]));
                let (format, subject) = self.pick(&[
                    (FileFormat::Gif, ExportSubject::Steps { from: step, to }),
                    (FileFormat::Png, ExportSubject::Steps { from: step, to }),
                    (
                        FileFormat::Svg,
                        ExportSubject::Tree { step, unfolding: TreeViewSettings::default(), is_blank: false },
                    ),
                    (
                        FileFormat::Pdf,
                        ExportSubject::Worksheet { step, question_count: 3, seed: 5, is_answer_sheet: true },
                    ),
                    (FileFormat::Svg, ExportSubject::Map { step: to }),
                    (FileFormat::Csv, ExportSubject::Routes(RouteFormat::Csv)),
                ]);
                let request = ExportRequest { format, subject, style: Style::default(), side_panels: None };
                JobCommand::Export(
                    ExportJob { board: self.pick(&BoardId::ALL), request, path: "x".into() }.into(),
                )
                .into()
            }
            24 => self.pick(&[
                Command::Paste("2413\n2413\n1234".into()),
                CheckCommand::Select(2).into(),
                Command::Paste("Total solutions: 4".into()),
                CheckCommand::UseEmptyBoard.into(),
                CheckCommand::SetQuestion(CheckQuestion { size: None, task: Some(Task::UniqueSolutions) })
                    .into(),
            ]),
            22 => self
                .pick(&[
                    ViewCommand::ToggleGalleryGrouping,
                    ViewCommand::ToggleRejectedSquares,
                    ViewCommand::SetFoldMode(FoldMode::Folded),
                    ViewCommand::ToggleSubtree(vec![0]),
                ])
                .into(),
            23 => self
                .pick(&[
                    ExerciseCommand::NextQuestion,
                    ExerciseCommand::Answer(ExerciseAnswer::Backtrack),
                    ExerciseCommand::SetQuestionCount(2),
                    ExerciseCommand::StartAgain,
                    ExerciseCommand::Review(Some(1)),
                    ExerciseCommand::NewQuestions,
                ])
                .into(),
            25 => self.pick(&[
                SetupCommand::ValueOrder(ValueOrder::LeastConstraining).into(),
                SetupCommand::ValueOrder(ValueOrder::MiddleOut).into(),
                SetupCommand::Climb(Climb { sideways: 3, restarts: 2, ..Climb::default() }).into(),
                SetupCommand::RandomInitialBoard.into(),
                EditCommand::RepairByLocalSearch.into(),
                StartFromWatchedStep.into(),
                Command::OpenLink("?strategy=hill-climb&start=1,1,3,0".into()),
                Command::OpenLink("?size=6".into()),
                Command::OpenLink("?size=5&strategy=ac3".into()),
                Command::OpenLink("?size=6&strategy=ac3&predict=3".into()),
                Command::OpenLink("?size=4&strategy=permutations&predict=2".into()),
                Command::Paste("?size=6&predict=2 A\n?size=5&step=9 B".into()),
                Command::SlideClicker(Direction::Forward),
            ]),
            18..21 => Command::Escape,
            _ => self.pick(Action::ALL).command(),
        }
    }

    /// Something done with a program or a tour. `fresh` is a text that has never been seen.
    pub(super) fn work_command(&mut self, fresh: &str, rig: &Rig) -> Command {
        let (entries, example) = (rig.model().history.entries(), &EXAMPLES[self.below(EXAMPLES.len())]);
        let work = UserProgramOrLog { text: example.text.into(), ..UserProgramOrLog::default() };
        match self.below(12) {
            0 => ProgramCommand::Edit(format!("def {fresh}(n): pass\n").into()).into(),
            1 => ProgramCommand::Edit(format!("{}#\n", rig.program()).into()).into(),
            2 => TourCommand::Edit(format!("?size=4 {fresh}\n").into()).into(),
            3 => Command::Paste(format!("def pasted_{}(n):\n    pass\n", self.number())),
            4 => Import::work_without_file(None, work).into(),
            5 if !entries.is_empty() => HistoryCommand::Open(self.pick(entries)).into(),
            6 => self.pick(&[Command::Undo, Command::Redo]),
            7 => ProgramCommand::RerunWithHints(RunHints { size: Size::new(5).ok(), ..RunHints::default() })
                .into(),
            _ => ProgramCommand::Run.into(),
        }
    }

    pub(super) fn input(&mut self, size: egui::Vec2) -> RawInput {
        let pos = pos2(self.below(1000) as f32 / 1000.0 * size.x, self.below(1000) as f32 / 1000.0 * size.y);
        let click = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let key = self.pick(&[Key::Tab, Key::Enter, Key::ArrowDown, Key::ArrowRight]);
        let events = match self.below(5) {
            0 => vec![Event::PointerMoved(pos), click(true), click(false)],
            1 => vec![Event::PointerMoved(pos), click(self.below(2) == 0)],
            2 => vec![Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Modifiers::NONE,
            }],
            _ => vec![Event::PointerMoved(pos)],
        };
        RawInput {
            screen_rect: Some(Rect::from_min_size(pos2(0.0, 0.0), size)),
            events,
            ..RawInput::default()
        }
    }
}
