//! Queens get to their squares as the queue's events say.

use bevy::prelude::*;

use super::rig::{FRAME, Rig};
use crate::{
    app::{
        board::{attacks::AttackLines, pieces::Piece, tiles::BoardTiles},
        command::{AnimationPreference, PlayCommand, ViewCommand},
        modes::{
            edit,
            edit::{EditCommand, Tool},
        },
    },
    draw::SquareSymbol,
    puzzle::Square,
    search::{Event, Goal},
    timeline::Direction::{Back, Forward},
};

fn at_rest(link: &str) -> Rig {
    let mut rig = Rig::open(link);
    rig.settle();
    rig
}

/// How far the sprite of this square is from its middle in each frame, in squares to the right and up.
fn track(rig: &mut Rig, square: Square, stamp: SquareSymbol) -> Vec<Vec2> {
    let (middle, mut track) =
        (Vec2::new(f32::from(square.x()) + 0.5, -f32::from(square.y()) - 0.5), Vec::new());
    while rig.wants_frame {
        let world = rig.app.world_mut();
        let mut pieces = world.query::<(&Piece, &Transform)>();
        let mine = pieces.iter(world).filter(|(piece, _)| (piece.square, piece.symbol) == (square, stamp));
        track.extend(mine.map(|(_, transform)| transform.translation.xy() - middle));
        rig.frame(FRAME);
    }
    assert!(track.len() > 3, "it takes some frames");
    track
}

fn drops(track: &[Vec2]) -> bool {
    track[0].y > 0.5
        && track.is_sorted_by(|a, b| a.y >= b.y && b.x == 0.0)
        && track.last() == Some(&Vec2::ZERO)
}

fn lifts(track: &[Vec2]) -> bool {
    track[0] == Vec2::ZERO
        && track.is_sorted_by(|a, b| a.y <= b.y && b.x == 0.0)
        && track.last().unwrap().y > 0.4
}

const SECOND_QUEEN: Square = Square::new(2, 1);

#[test]
fn a_placed_queen_drops_and_undoing_that_lifts_it() {
    let mut rig = at_rest("size=4&step=3");
    rig.send(PlayCommand::Step(Forward));
    assert!(drops(&track(&mut rig, SECOND_QUEEN, SquareSymbol::Queen)));
    rig.send(PlayCommand::Step(Back));
    assert!(lifts(&track(&mut rig, SECOND_QUEEN, SquareSymbol::Queen)));
}

#[test]
fn a_removed_queen_lifts_and_undoing_that_drops_it() {
    let mut rig = at_rest("size=4&step=8");
    rig.send(PlayCommand::Step(Forward));
    assert!(lifts(&track(&mut rig, SECOND_QUEEN, SquareSymbol::Queen)));
    rig.send(PlayCommand::Step(Back));
    assert!(drops(&track(&mut rig, SECOND_QUEEN, SquareSymbol::Queen)));
}

#[test]
fn the_same_change_by_a_jump_has_no_event_and_so_only_fades() {
    let mut rig = at_rest("size=4&step=3");
    for step in [4, 9] {
        rig.send(PlayCommand::Seek(Goal::Step(step)));
        assert!(
            track(&mut rig, SECOND_QUEEN, SquareSymbol::Queen).iter().all(|&offset| offset == Vec2::ZERO)
        );
    }
}

#[test]
fn a_moved_queen_slides_there_and_back() {
    let mut rig = at_rest("strategy=min-conflicts&step=8");
    let (from, to) = loop {
        rig.send(PlayCommand::Step(Forward));
        match rig.model().main_board().moment.event {
            Some(Event::Move { from, to, .. }) if from != to => break (from, to),
            _ => rig.settle(),
        }
    };
    for (from, to) in [(from, to), (to, from)] {
        let track = track(&mut rig, to, SquareSymbol::Queen);
        assert_eq!(
            (track[0], track.last()),
            (Vec2::X * (f32::from(from.x()) - f32::from(to.x())), Some(&Vec2::ZERO))
        );
        assert!(track.is_sorted_by(|a, b| a.length() >= b.length()));
        rig.assert_consistent();
        rig.send(PlayCommand::Step(Back));
    }
}

#[test]
fn a_rejected_queen_is_pushed_away_from_its_attacker() {
    let mut rig = at_rest("size=4&step=1");
    rig.send(PlayCommand::Step(Forward));
    let track = track(&mut rig, Square::new(0, 1), SquareSymbol::RejectedQueen);
    assert!(track.iter().any(|offset| offset.y < -0.1) && track.last() == Some(&Vec2::ZERO));
}

#[test]
fn a_queen_that_is_placed_by_hand_drops_too() {
    let mut rig = at_rest("");
    rig.send(edit::MODE);
    rig.send(EditCommand::ApplyTool(Tool::Queen, SECOND_QUEEN));
    assert!(drops(&track(&mut rig, SECOND_QUEEN, SquareSymbol::GivenQueen)));
}

/// In each frame, how far the queen's lines have come, and how shaded each of these squares is.
fn spread(rig: &mut Rig, queen: Square, squares: [Square; 2]) -> Vec<(Option<f32>, [f32; 2])> {
    let mut frames = Vec::new();
    while rig.wants_frame {
        let (size, world) = (rig.model().setup().size(), rig.app.world_mut());
        let reach = world
            .query::<&AttackLines>()
            .iter(world)
            .find(|attack| attack.queen == queen)
            .map(|attack| attack.current_length(size));
        let grid = world.query::<&BoardTiles>().single(world).unwrap();
        frames.push((
            reach,
            squares.map(|square| grid.shading.shades().find(|&(other, _)| other == square).unwrap().1),
        ));
        rig.frame(FRAME);
    }
    frames
}

#[test]
fn a_placement_sends_its_attacks_out_and_taking_it_back_draws_them_in() {
    let (mut rig, queen, near_and_far) =
        (at_rest("step=0"), Square::new(0, 0), [Square::new(1, 1), Square::new(7, 7)]);
    for (direction, ends) in [(Forward, [1.0; 2]), (Back, [0.0; 2])] {
        rig.send(PlayCommand::Step(direction));
        let frames = spread(&mut rig, queen, near_and_far);
        let reaches: Vec<f32> = frames.iter().filter_map(|frame| frame.0).collect();
        assert!(reaches.is_sorted_by(|a, b| a == b || (a < b) == (direction == Forward)));
        assert!(reaches.iter().any(|reach| (3.0..4.0).contains(reach)));
        assert!(
            frames.iter().all(|(_, [near, far])| near >= far)
                && frames.iter().any(|(_, [near, far])| near - far > 0.9)
        );
        assert_eq!(frames.last().unwrap().1, ends);
    }
}

#[test]
fn a_solution_flies_to_the_log_unless_motion_is_reduced() {
    for (motion, flies) in [(AnimationPreference::Full, true), (AnimationPreference::Reduced, false)] {
        let mut rig = at_rest("step=981");
        rig.send(ViewCommand::Motion(motion));
        rig.send(PlayCommand::Step(Forward));
        assert_eq!(
            rig.model().main_board().flying_picture.map(|flight| flight.solution_number),
            flies.then_some(1)
        );
        rig.settle();
        assert!(rig.model().main_board().flying_picture.is_none());
    }
}

#[test]
fn with_reduced_motion_attacks_arrive_at_once() {
    let mut rig = at_rest("step=0");
    rig.send(ViewCommand::Motion(AnimationPreference::Reduced));
    rig.send(PlayCommand::Step(Forward));
    let frames = spread(&mut rig, Square::new(0, 0), [Square::new(1, 1), Square::new(7, 7)]);
    assert_eq!(frames[0], (Some(7.5), [1.0; 2]));
}
