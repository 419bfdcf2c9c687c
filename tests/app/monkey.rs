//! Random commands, clicks and keys. `MONKEY_COMMANDS` sets how many.

use std::time::Duration;

use bevy_egui::egui::{self, Event, Key, Modifiers, PointerButton, RawInput, Rect, pos2, vec2};
use proptest::{
    prelude::*,
    test_runner::{RngAlgorithm, TestRng},
};
use queens::{
    Named,
    app::{
        command::{Action, Clip, Command, Configure, Edit, Inquiry, Job, Look, Play, Predict, Tool, Tour},
        overlay,
    },
    lesson::Answer,
    options::{self, Finish, Language, Speed},
    picture::{FileFormat, Request, Style, View},
    puzzle::{Notation, Size, Square},
    search::{Goal, Strategy},
};

use crate::rig::{FRAME, Rig};

struct Monkey(TestRng);

impl Monkey {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn number(&mut self) -> u64 {
        self.0.next_u64() >> self.pick(&[0, 30, 44, 52, 56, 60, 63])
    }

    fn square(&mut self) -> Square {
        let side = self.pick(&[4, 8, 8, 70]);
        Square::new(self.below(side) as u8, self.below(side) as u8)
    }

    fn command(&mut self) -> Command {
        match self.below(40) {
            0 => Configure::Size(
                Size::new(self.pick(&[1, 2, 3, 4, 4, 5, 6, 8, 8, 8, 11, 16, 33, 64])).unwrap(),
            )
            .into(),
            1 => Configure::Strategy(self.pick(Strategy::ALL)).into(),
            2 => Configure::Rival(Some(self.pick(Strategy::ALL))).into(),
            3 => [Configure::Finish(self.pick(Finish::ALL)), Configure::Seed(self.number())][self.below(2)]
                .clone()
                .into(),
            4..8 => {
                let (number, path) = (self.number(), vec![self.below(8) as u8; self.below(4)]);
                Play::Seek(self.pick(&[
                    Goal::Step(number),
                    Goal::Route(number),
                    Goal::Tested(number),
                    Goal::Enter(path.clone()),
                    Goal::Leave(path),
                ]))
                .into()
            }
            8 => Play::Speed(self.pick(&[
                Speed::Max,
                Speed::Steady(1e-9),
                Speed::Steady(30.0),
                Speed::Steady(1e300),
            ]))
            .into(),
            9..13 => Edit::Apply(self.pick(&[Tool::Queen, Tool::Queen, Tool::Block]), self.square()).into(),
            13 => self
                .pick(&[Edit::Clear, Edit::Run, Edit::Ask(Inquiry::Hint), Edit::Ask(Inquiry::Ways)])
                .into(),
            14 => Predict::Answer(Answer::Square(self.square())).into(),
            15 | 21 => self.pick(&[
                Command::Paste("2413".into()),
                Command::Paste("(1, 2) (2, 3)".into()),
                Command::Paste("2413\n2413\n1234".into()),
                Command::OpenLink("?position=a1,h8&block=a1&edit&compare=mrv".into()),
                Command::Paste("?size=5&panels=all&loop&play&to=20&size=x".into()),
                Command::Copy(Clip::Result),
                Job::CopyRoutes.into(),
                Tour::Start(options::Tour::built_in().into()).into(),
            ]),
            16 => [Look::Notation(self.pick(Notation::ALL)), Look::Language(self.pick(Language::ALL))]
                [self.below(2)]
            .clone()
            .into(),
            17 if self.below(8) == 0 => {
                let (format, view, step) = (self.pick(FileFormat::ALL), self.pick(View::ALL), self.number());
                Job::Export(
                    Request { format, view, step, to: self.pick(&[None, Some(9)]), style: Style::default() },
                    "x".into(),
                )
                .into()
            }
            18..21 => Command::Escape,
            _ => self.pick(Action::ALL).command(),
        }
    }

    fn input(&mut self, size: egui::Vec2) -> RawInput {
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

#[test]
fn no_mix_of_commands_breaks_the_board_or_leaks() {
    let commands: usize = std::env::var("MONKEY_COMMANDS").map_or(3000, |count| count.parse().unwrap());
    let (mut monkey, mut rig) = (Monkey(TestRng::from_seed(RngAlgorithm::ChaCha, &[18; 32])), Rig::open(""));
    rig.settle();
    let (before, context, mut size) = (rig.census(), egui::Context::default(), vec2(1280.0, 720.0));
    for _ in 0..commands {
        rig.send(monkey.command());
        rig.assert_consistent();
        if monkey.below(40) == 0 {
            size = vec2(
                monkey.pick(&[1.0, 240.0, 360.0, 900.0, 1280.0, 3840.0]),
                monkey.pick(&[1.0, 240.0, 360.0, 720.0, 720.0, 2160.0]),
            );
        }
        context
            .run_ui(monkey.input(size), |ui| overlay::show(ui, rig.app.world_mut()))
            .drop_without_applying_deltas();
        rig.frame(monkey.pick(&[
            Duration::ZERO,
            FRAME,
            FRAME,
            Duration::from_millis(1900),
            Duration::from_secs(86_400),
        ]));
        rig.assert_consistent();
    }
    rig.send(Job::Cancel);
    rig.send(Command::OpenLink(String::new()));
    rig.settle();
    assert_eq!(rig.census(), before);
}
