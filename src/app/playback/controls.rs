//! What the transport's buttons do.

use bevy::prelude::*;

use super::{Clock, Player, Stretch, player::Deck};
use crate::{
    app::{
        command::{Direction, Play},
        view::Notices,
    },
    options::Speed,
    search::{Event, Goal, Search},
};

pub(in crate::app) fn handle(In(command): In<Play>, mut player: Player, mut notices: ResMut<Notices>) {
    let mut deck = player.deck();
    let transport = &mut *deck.transport;
    match command {
        Play::Speed(Speed::Auto) => (transport.speed, transport.clock) = (Speed::Auto, Clock::default()),
        Play::Speed(speed) => transport.speed = speed,
        Play::Faster => transport.scale_speed(2.0),
        Play::Slower => transport.scale_speed(0.5),
        Play::ToggleSkipRejections => transport.skip_rejections ^= true,
        Play::TogglePauseAtSolutions => transport.pause_at_solutions ^= true,
        Play::ToggleLoop => transport.is_looping ^= true,
        Play::Pause => transport.direction = None,
        Play::Toggle if transport.direction.is_some() => transport.direction = None,
        Play::ToggleBackwards if transport.direction == Some(Direction::Back) => transport.direction = None,
        Play::Toggle => deck.start(Direction::Forward),
        Play::ToggleBackwards => deck.start(Direction::Back),
        Play::CancelJump => deck.take_the_wheel(),
        Play::Restart => deck.restart(),
        Play::Step(direction) => deck.step_by_hand(direction, deck.transport.skip_rejections),
        Play::QueenMove(direction) => deck.step_by_hand(direction, true),
        Play::Seek(goal) => deck.jump_by_hand(goal),
        Play::Drag(goal) => {
            deck.jump_by_hand(goal);
            deck.transport.is_dragged = true;
        }
        Play::Solution(Direction::Forward) if deck.races_to_first_solution() => deck.jump_by_hand(Goal::End),
        Play::Solution(Direction::Forward) => {
            deck.jump_by_hand(Goal::Route(deck.main().figures().routes + 1))
        }
        Play::Solution(Direction::Back) => {
            match deck.main().figures().routes - u64::from(deck.main().is_at_solution()) {
                0 => deck.jump_by_hand(Goal::Step(0)),
                route => deck.jump_by_hand(Goal::Route(route)),
            }
        }
        Play::NextBacktrack => match next_backtrack(deck.main().clone()) {
            Some(step) => deck.jump_by_hand(Goal::Step(step)),
            None => notices.news("no queen is taken back from here on"),
        },
        Play::StepOver => match calls(deck.main()) {
            Some((path, true)) => deck.jump_by_hand(Goal::Leave(path)),
            _ => deck.step_by_hand(Direction::Forward, false),
        },
        Play::StepOut => {
            let callers = calls(deck.main())
                .map(|(path, has_just_called)| path[..path.len() - usize::from(has_just_called)].to_vec());
            deck.jump_by_hand(callers.filter(|path| !path.is_empty()).map_or(Goal::End, Goal::Leave));
        }
    }
}

/// The way to the current call, and whether the latest step made that call.
fn calls(search: &Search) -> Option<(Vec<u8>, bool)> {
    Some((search.as_tree()?.path().collect(), matches!(search.event(), Some(Event::Place(_)))))
}

/// A search goes at most a board's worth of steps without one, so this is quick.
fn next_backtrack(mut search: Search) -> Option<u64> {
    let removed = search.figures().removed;
    while search.figures().removed == removed {
        search.forward().then_some(())?;
    }
    Some(search.step())
}

impl Deck<'_> {
    fn start(&mut self, direction: Direction) {
        if direction == Direction::Forward && self.is_done() && !self.is_jumping() {
            self.restart();
        }
        if self.transport.stretch.to.is_some_and(|to| to <= self.main().step()) && !self.is_jumping() {
            self.transport.stretch = Stretch::default();
        }
        self.transport.direction = Some(direction);
        self.transport.clock.owe(1);
    }

    pub fn restart(&mut self) {
        self.take_the_wheel();
        self.lanes.iter_mut().for_each(|(_, run)| run.restart());
    }

    /// Stops all that moves by itself. Whoever steers by hand wants to read, so `auto` starts slowly again.
    fn take_the_wheel(&mut self) {
        self.cancel_jumps();
        self.transport.is_dragged = false;
        (self.transport.direction, self.transport.clock, self.transport.stretch) = Default::default();
    }

    fn step_by_hand(&mut self, direction: Direction, skips_rejections: bool) {
        self.take_the_wheel();
        self.advance(direction, skips_rejections, None);
        self.feed_indexes();
    }

    fn jump_by_hand(&mut self, goal: Goal) {
        self.take_the_wheel();
        self.jump(goal);
    }
}
