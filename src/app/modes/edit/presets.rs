//! The ready-made puzzles that Edit mode offers.

use crate::{
    puzzle::{Puzzle, Size, Square},
    text::{Message, message},
};

pub(crate) struct Preset {
    pub name: Message,
    pub summary: Message,
    pub puzzle: Puzzle,
}

pub(crate) fn presets() -> [Preset; 4] {
    let corner_given = [Square::new(0, 0)];
    // The puzzle that Franz Nauck posed in 1850.
    let nauck_givens = [Square::new(1, 4), Square::new(3, 3)];
    let diagonals: Vec<Square> = (0..8).flat_map(|x| [Square::new(x, x), Square::new(x, 7 - x)]).collect();
    [
        Preset {
            name: message!("preset-nauck"),
            summary: message!(
                "preset-nauck-summary",
                givens = Message::list(nauck_givens.map(|given| given.to_coordinate(Size::default())))
            ),
            puzzle: puzzle(8, &nauck_givens, &[]),
        },
        Preset {
            name: message!("preset-corner"),
            summary: message!("preset-corner-summary"),
            puzzle: puzzle(8, &corner_given, &[]),
        },
        Preset {
            name: message!("preset-diagonals"),
            summary: message!("preset-diagonals-summary"),
            puzzle: puzzle(8, &[], &diagonals),
        },
        Preset {
            name: message!("preset-doomed"),
            summary: message!("preset-doomed-summary"),
            puzzle: puzzle(6, &corner_given, &[]),
        },
    ]
}

fn puzzle(side: usize, givens: &[Square], blocked: &[Square]) -> Puzzle {
    let size = Size::new(side).expect("a preset's size is within the limits");
    Puzzle::new(size, givens.iter().copied(), blocked.iter().copied()).expect("a preset keeps the rules")
}
