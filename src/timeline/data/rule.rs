//! Describes how a tree search chooses its moves, with all that a student needs to predict its next step.

use super::question::Question;
use crate::{
    search::{LineOrder, Pruning, Setup},
    text::{Message, Named, message},
};

impl Question {
    /// The instructions by which the search of `setup` can be followed by hand.
    pub(crate) fn instructions_for(setup: &Setup) -> Message {
        let Some(pruning) = setup.strategy().pruning() else {
            return message!("sentence", phrase = setup.strategy().summary());
        };
        let scan = setup.scan();
        let mut sentences = vec![describe_line_order(setup, pruning)];
        if pruning == Pruning::ArcConsistency {
            sentences.push(message!("rule-strikes", scan));
        }
        sentences.push(describe_square_order(setup, pruning));
        sentences.push(message!("rule-after-taking-back"));
        sentences.push(if pruning.looks_ahead() {
            message!("rule-goes-back-early", scan)
        } else {
            message!("rule-goes-back", scan)
        });
        if !setup.puzzle().givens().is_empty() {
            sentences.push(message!("rule-givens", scan));
        }
        if !setup.puzzle().blocked().is_empty() {
            sentences.push(message!("rule-blocks"));
        }
        Message::sentences(sentences)
    }
}

fn describe_line_order(setup: &Setup, pruning: Pruning) -> Message {
    let scan = setup.scan();
    let first_line = scan.line_name(0, setup.size());
    match pruning {
        Pruning::LookAhead(LineOrder::FewestFreeSquares) => {
            message!("rule-fewest-free-first", first = first_line, scan)
        }
        _ => message!("rule-lines-in-order", first = first_line, scan),
    }
}

fn describe_square_order(setup: &Setup, pruning: Pruning) -> Message {
    let squares_to_try = match pruning {
        Pruning::KeepEverySquare => "all",
        Pruning::SkipUsedIndices => "unused",
        _ => "free",
    };
    let value_order = setup.values();
    message!(
        "rule-square-order",
        squares = squares_to_try,
        scan = setup.scan(),
        values = value_order.name(),
        first = setup.scan().other().line_name(0, setup.size())
    )
}
