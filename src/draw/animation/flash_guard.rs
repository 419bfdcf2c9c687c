//! Keeps the queens from flashing. A scene is skipped if it would remove a queen that has only just appeared, or
//! bring back one that has only just vanished. A fast search is therefore seen as about five boards a second, each of
//! them a real step of the search.

use std::collections::BTreeMap;

use super::{Pace, pace::MIN_SECONDS_BETWEEN_REVERSALS};
use crate::{
    draw::scene::{Scene, SquareSymbol},
    puzzle::Square,
};

#[derive(Default)]
pub(crate) struct FlashGuard {
    /// For each queen that has just appeared or vanished, the seconds until that change may be reversed.
    cooldowns: BTreeMap<(Square, SquareSymbol), f32>,
}

impl FlashGuard {
    /// Advances by one frame, and returns whether `target` may replace `displayed` now. If so, the caller must show it.
    pub(crate) fn allows_change(&mut self, displayed: &Scene, target: &Scene, pace: &Pace) -> bool {
        self.cooldowns.retain(|_, seconds_left| {
            *seconds_left -= pace.elapsed_seconds;
            *seconds_left > 0.0 && target.size == displayed.size
        });
        let appears_or_vanishes = |queen: &&(Square, SquareSymbol)| {
            displayed.queens.contains(queen) != target.queens.contains(queen)
        };
        if self.cooldowns.keys().any(|queen| appears_or_vanishes(&queen)) {
            return false;
        }
        let changed_queens = displayed.queens.iter().chain(&target.queens).filter(appears_or_vanishes);
        for &queen in changed_queens {
            self.cooldowns.insert(queen, MIN_SECONDS_BETWEEN_REVERSALS);
        }
        true
    }

    /// Whether any change is being held off, so that more frames are needed.
    pub(crate) fn is_active(&self) -> bool {
        !self.cooldowns.is_empty()
    }
}
