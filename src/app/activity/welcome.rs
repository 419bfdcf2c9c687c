//! The first screen: the rule, shown by a few queens. Anything that needs a search leads on to watching.

use super::{Activity, ActivityContext, Handled};
use crate::{
    app::{
        board_id::BoardId,
        command::{Command, Mode, ViewCommand},
        playback::SolverMessage,
    },
    lesson::Moment,
    options::Options,
    puzzle::{Notation, Square},
    scene::Scene,
    search::{Event, Setup},
    timeline::Direction,
};

#[derive(Default)]
pub(crate) struct Welcome;

/// Up to three queens that leave each other in peace, the one in the middle last. A puzzle shows its own.
fn example(setup: &Setup) -> Vec<Square> {
    let middle = (setup.size().get() - 1) / 2;
    let queen = |(across, down)| {
        Some(Square::new(middle.checked_add_signed(across)?, middle.checked_add_signed(down)?))
    };
    let offsets = if setup.size().get() < 7 { [(2, -1), (1, 2), (0, 0)] } else { [(3, -2), (-1, 3), (0, 0)] };
    let mut queens: Vec<Square> =
        offsets.into_iter().filter_map(queen).filter(|&queen| setup.size().contains(queen)).collect();
    queens.retain(|_| setup.puzzle().is_empty());
    queens
}

impl Activity for Welcome {
    fn shows_search(&self) -> bool {
        false
    }

    fn exports_search(&self) -> bool {
        true
    }

    fn scene(&self, moment: &Moment) -> Scene {
        Scene::of_placement(&moment.setup, &example(&moment.setup))
    }

    fn sentence(&self, moment: &Moment, _: Notation) -> String {
        let offer =
            if moment.setup.puzzle().is_empty() { "start a board of your own" } else { "add a queen" };
        format!("A queen attacks along its row, column and diagonals. Choose any square to {offer}.")
    }

    fn write_link(&self, _: &mut Options) {}

    fn open(&mut self, options: &Options, context: &mut ActivityContext) -> bool {
        for queen in example(&options.setup).into_iter().filter(|_| !options.is_under_way()) {
            context.queue.push(BoardId::Main, SolverMessage::Event(Event::Place(queen), Direction::Forward));
        }
        !options.is_under_way()
    }

    fn handle(&mut self, command: &Command, _: &mut ActivityContext) -> Handled {
        match command {
            Command::Play(_)
            | Command::Clicker(_)
            | Command::View(
                ViewCommand::TogglePanel(_) | ViewCommand::OnlyPanel(_) | ViewCommand::TogglePresent,
            ) => Handled::RetryIn(Mode::Watch),
            _ => Handled::PassOn,
        }
    }
}
