//! Changes what is searched.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Run, Stretch, Transport};
use crate::{
    app::{
        command::{Configure, Direction},
        view::{Notices, Slot},
    },
    options::Options,
    puzzle::{Puzzle, Size, SquareSet},
    search::{Goal, Setup, Strategy},
    words::Named,
};

#[derive(SystemParam)]
pub struct Boards<'w, 's> {
    commands: Commands<'w, 's>,
    runs: Query<'w, 's, (Entity, &'static Slot, &'static mut Run)>,
    transport: ResMut<'w, Transport>,
}

impl Boards<'_, '_> {
    fn setup(&self, wanted: Slot) -> Option<Setup> {
        self.runs
            .iter()
            .find(|&(_, &slot, _)| slot == wanted)
            .map(|(.., run)| (**run.search().setup()).clone())
    }

    /// Puts these searches on the boards at these steps. One that is there already keeps its index.
    fn load(&mut self, setup: &Setup, rival: Option<Strategy>, steps: [Option<u64>; 2]) {
        let jump_of = |slot: Slot| steps[slot as usize].map(Goal::Step);
        let mut rival = rival.map(|strategy| setup.clone().with_strategy(strategy));
        for (board, slot, mut run) in &mut self.runs {
            match if *slot == Slot::Main { Some(setup.clone()) } else { rival.take() } {
                Some(wanted) if wanted == **run.search().setup() => run.restart(),
                Some(wanted) => *run = Run::new(wanted),
                None => self.commands.entity(board).despawn(),
            }
            run.set_jump(jump_of(*slot));
        }
        if let Some(setup) = rival {
            let mut run = Run::new(setup);
            run.set_jump(jump_of(Slot::Rival));
            self.commands.spawn((Slot::Rival, run));
        }
        (self.transport.direction, self.transport.clock, self.transport.stretch) = Default::default();
    }
}

pub(in crate::app) fn open(InRef(options): InRef<Options>, mut boards: Boards) {
    boards.load(
        &options.setup,
        options.compare,
        [Some(options.step).filter(|&step| step > 0), options.rival_step],
    );
    *boards.transport = Transport {
        direction: options.play.then_some(Direction::Forward),
        clock: default(),
        is_dragged: false,
        speed: options.speed,
        skip_rejections: options.skip_rejections,
        pause_at_solutions: options.pause_at_solutions,
        is_looping: options.looping,
        stretch: Stretch { from: options.step, to: options.to },
        finish: options.finish,
    };
}

pub(in crate::app) fn handle(In(command): In<Configure>, mut boards: Boards, mut notices: ResMut<Notices>) {
    let Some(before) = boards.setup(Slot::Main) else { return };
    let rival_before = boards.setup(Slot::Rival).map(|rival| rival.strategy());
    let (mut setup, mut rival, finish_before) = (before.clone(), rival_before, boards.transport.finish);
    match command {
        Configure::Size(_) | Configure::Resize(_) => {
            let puzzle = resized(before.puzzle(), command.size(before.size()));
            if (puzzle.givens(), puzzle.blocked()) != (before.puzzle().givens(), before.puzzle().blocked()) {
                notices.news("what lay beyond the smaller board has been taken off");
            }
            setup = setup.with_puzzle(puzzle);
        }
        Configure::Puzzle(puzzle) => setup = setup.with_puzzle(*puzzle),
        Configure::Strategy(strategy) => setup = setup.with_strategy(strategy),
        Configure::NextStrategy => setup = setup.with_strategy(next(before.strategy())),
        Configure::Scan(scan) => setup = setup.with_scan(scan),
        Configure::OtherScan => setup = setup.with_scan(next(before.scan())),
        Configure::Seed(seed) => setup = setup.with_seed(seed),
        Configure::Rival(strategy) => rival = strategy,
        Configure::Finish(finish) => boards.transport.finish = finish,
    }
    if (&setup, rival, boards.transport.finish) != (&before, rival_before, finish_before) {
        boards.load(&setup, rival, [None; 2]);
    }
}

fn next<T: Named>(value: T) -> T {
    T::ALL.iter().copied().cycle().skip_while(|&other| other != value).nth(1).unwrap_or(value)
}

fn resized(puzzle: &Puzzle, size: Size) -> Puzzle {
    let fitting = |squares: &SquareSet| squares.within(size).iter().collect::<Vec<_>>();
    Puzzle::new(size, fitting(puzzle.givens()), fitting(puzzle.blocked())).unwrap_or(Puzzle::empty(size))
}
