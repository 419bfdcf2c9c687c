//! Sets questions on what a built-in search really does next.

use super::describe::describe;
use crate::{
    lesson::{Ask, Question, UpcomingLine},
    options::Choice,
    puzzle::{Square, bits, phrase},
    search::{Event, Goal, Kind, Random, Search, TreeSearch},
};

const MOST_FIRST_QUESTIONS: usize = 1000;

/// The questions of an exercise that starts where `from` is. The same search, step and seed give the same ones, and a
/// longer exercise starts with those of a shorter. A short search is gone through again.
pub(crate) fn questions(from: &Search, length: u8, seed: u64) -> Vec<Question> {
    let (mut search, mut questions) = (from.clone(), Vec::new());
    let mut random = Random(seed);
    let (mut to_skip, mut barren_rounds) = (0, 0);
    while from.as_tree().is_some() && questions.len() < length.into() && barren_rounds < 8 {
        if !search.forward() {
            search = Search::new((**from.setup()).clone());
            barren_rounds += 1;
        } else if let (Some(answer), Some(tree)) = (next_move(&search), search.as_tree()) {
            if to_skip > 0 {
                to_skip -= 1;
                continue;
            }
            let moment = describe(&search);
            let target =
                attacked_square(tree, &moment.queens(), &mut random).filter(|_| questions.len() % 3 == 2);
            let ask = target.map_or(Ask::NextMove { answer }, |of| Ask::Attacker { of });
            questions.push(Question { moment, ask, next_line: next_line(tree) });
            (to_skip, barren_rounds) = (random.below(4), 0);
        }
    }
    questions
}

/// Where to start so that the seed chooses the first question too. Seed 0 starts at `from`.
pub(super) fn start_for_seed(from: &Search, seed: u64) -> Search {
    let mut search = from.clone();
    let steps = std::iter::from_fn(|| search.forward().then(|| next_move(&search).map(|_| search.step())));
    let places: Vec<u64> = steps.flatten().take(MOST_FIRST_QUESTIONS).collect();
    let (count, mut start) = (places.len() as u64, from.clone());
    // A long stride that shares no factor with the count visits every place, and puts neighbouring seeds far apart.
    let is_coprime = |stride: &u64| {
        (2..=count).all(|factor| !count.is_multiple_of(factor) || !stride.is_multiple_of(factor))
    };
    if let Some(stride) = (count * 5 / 13..count).find(is_coprime) {
        start.seek(&Goal::Step(places[(seed % count * stride % count) as usize] - 1));
    }
    start
}

/// What follows after a queen has moved, unless the board is full or the search is ending.
fn next_move(search: &Search) -> Option<Choice> {
    let (tree, node) = search.as_tree().map(|tree| (tree, tree.node()))?;
    let has_queen_moved =
        !tree.is_at_rejection() && matches!(tree.event()?, Event::Place(_) | Event::Remove(_));
    match node.free & !tree.visited() {
        _ if !has_queen_moved || matches!(node.kind, Kind::Solution | Kind::Clash) => None,
        0 => (tree.depth() > 0).then_some(Choice::GoBack),
        waiting => Some(Choice::Square(
            tree.setup().scan().square(node.line(), tree.rules().first_of(node, waiting)),
        )),
    }
}

fn next_line(tree: &TreeSearch) -> UpcomingLine {
    let (node, noun) = (tree.node(), tree.setup().scan().noun());
    let reason = match node.kind {
        Kind::DeadEnd(_) => phrase!["the search looks ahead first"],
        _ if tree.rules().takes_fewest() => {
            phrase!["the first ", noun, " with the fewest free squares comes next"]
        }
        _ => phrase!["the first open ", noun, " comes next"],
    };
    let minds_attacks = !tree.rules().pruning.tests_only_full_boards();
    UpcomingLine { line: node.line(), free: node.free, tried: tree.visited(), minds_attacks, reason }
}

/// An attacked square of the current line, if there are queens enough to choose between.
fn attacked_square(tree: &TreeSearch, queens: &[Square], random: &mut Random) -> Option<Square> {
    let (node, scan) = (tree.node(), tree.setup().scan());
    let squares = bits(tree.rules().allowed(node.line())).map(|index| scan.square(node.line(), index));
    let has_a_bystander = |square: &Square| queens.iter().any(|queen| queen.attacks(*square).is_none());
    let is_attacked = |square: &Square| queens.iter().any(|queen| queen.attacks(*square).is_some());
    random.one_of(&squares.filter(is_attacked).filter(has_a_bystander).collect::<Vec<_>>())
}
