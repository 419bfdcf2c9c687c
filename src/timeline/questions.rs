//! Sets questions on what a built-in search really does next.

use super::describe::describe;
use crate::{
    lesson::{Ask, Question, UpcomingLine},
    options::Choice,
    puzzle::{Square, bits, phrase},
    search::{Event, Kind, Random, Search, TreeSearch},
};

/// The questions of an exercise that starts where `from` is. The same search, step and seed give the same ones, and a
/// longer exercise starts with those of a shorter. A short search is gone through again.
pub(crate) fn questions(from: &Search, length: u8) -> Vec<Question> {
    let (mut search, mut questions) = (from.clone(), Vec::new());
    let mut random = Random(from.setup().seed());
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

/// What follows after a queen has moved, unless the board is full or the search is ending.
fn next_move(search: &Search) -> Option<Choice> {
    if !matches!(search.event()?, Event::Place(_) | Event::Remove(_)) {
        return None;
    }
    let mut ahead = search.clone();
    while ahead.forward() {
        match ahead.event()? {
            Event::Place(square) => return Some(Choice::Square(square)),
            Event::Remove(_) => return Some(Choice::GoBack),
            Event::Solution { .. } => return None,
            _ => {}
        }
    }
    None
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
    UpcomingLine { line: node.line(), has_free_square: node.free != 0, reason }
}

/// An attacked square of the current line, if there are queens enough to choose between.
fn attacked_square(tree: &TreeSearch, queens: &[Square], random: &mut Random) -> Option<Square> {
    let (node, scan) = (tree.node(), tree.setup().scan());
    let squares =
        bits(tree.rules().allowed(node.line()) & !node.free).map(|index| scan.square(node.line(), index));
    let has_a_bystander = |square: &Square| queens.iter().any(|queen| queen.attacks(*square).is_none());
    let squares: Vec<Square> = squares.filter(has_a_bystander).collect();
    (!squares.is_empty()).then(|| squares[random.below(squares.len())])
}
