//! One plain sentence for each step of a built-in search.

use crate::{
    puzzle::{Line, Phrase, Square, phrase},
    search::{Event, Kind, Method, PlacedQueen, Search, TreeMethod, TreeSearch},
    words::{counted, grouped},
};

/// What the latest step did and why; on the last step, also how the search ended.
pub(crate) fn explain(search: &Search) -> Phrase {
    let (setup, routes) = (search.setup(), search.figures().routes);
    let mut words = match (search.event(), &setup.strategy().definition().method, search.as_tree()) {
        (Some(event), Method::Local(local), _) => (local.explain)(event, setup.scan()),
        (Some(event), Method::Tree(method), Some(tree)) => tree_event(event, tree, method),
        _ => start(search),
    };
    if search.is_finished() && search.as_tree().is_some() {
        let subject =
            if setup.puzzle().is_empty() { setup.size().to_string() } else { "this puzzle".to_owned() };
        let found = if routes == 0 { "no solution".to_owned() } else { counted(routes, "solution") };
        let lead = match search.event() {
            Some(Event::Remove(_)) => phrase!["With the last queen taken back, the"],
            _ => phrase![words, " The"],
        };
        words = phrase![lead, format!(" search is over: {subject} has {found}.")];
    } else if search.is_finished() && routes == 0 {
        let title = setup.strategy().title();
        words += format!(" {title} gives up. That proves nothing: there may still be a solution.");
    }
    words
}

fn start(search: &Search) -> Phrase {
    let (scan, givens) = (search.setup().scan(), search.setup().puzzle().givens().len());
    let board = match givens {
        0 => "The board is empty".to_owned(),
        1 => "One queen is given".to_owned(),
        _ => format!("{givens} queens are given"),
    };
    match search.as_tree().map(|tree| tree.node().kind) {
        _ if givens == usize::from(search.setup().size()) => phrase![board, ": the board is already full."],
        _ if search.is_finished() => phrase![board, ", and a ", scan.noun(), " has no square to try."],
        None => phrase![board, ", and each open ", scan.noun(), " will get a queen."],
        Some(Kind::Branch(line)) => phrase![board, ", and the search starts with ", Line(scan, line), "."],
        Some(_) => phrase![board, ", and the search starts by looking ahead."],
    }
}

fn tree_event(event: Event, tree: &TreeSearch, method: &TreeMethod) -> Phrase {
    let scan = tree.setup().scan();
    match event {
        Event::Reject { square, by, along } => {
            phrase![square, " is attacked ", along.phrase(), " by the queen on ", by, "."]
        }
        Event::Place(square) | Event::Move { to: square, .. } => {
            let choices = tree.nodes().nth(tree.depth() - 1).map_or(0, |parent| parent.free.count_ones());
            (method.explain_placement)(PlacedQueen {
                square,
                line: Line(scan, scan.line_of(square)),
                choices,
            })
        }
        Event::Remove(square) => removal(square, tree),
        Event::DeadEnd { line } => {
            phrase!["Looking ahead, ", Line(scan, line), " has no free square left: a dead end."]
        }
        Event::Solution { route } => {
            phrase!["Every ", scan.noun(), " has its queen: this is solution ", grouped(route), "."]
        }
    }
}

fn removal(square: Square, tree: &TreeSearch) -> Phrase {
    let scan = tree.setup().scan();
    let below = tree.rules().child(tree.node(), scan.index_of(square));
    // The board no longer has the queen, so what it caused is told in the past.
    match below.kind {
        Kind::Solution => phrase!["The solution is recorded, so the queen on ", square, " is taken back."],
        Kind::Branch(_) if below.free != 0 => {
            phrase!["Every way on from the queen on ", square, " has been tried, so it is taken back."]
        }
        Kind::Branch(line) | Kind::DeadEnd(line) => {
            phrase![
                "The queen on ",
                square,
                " left ",
                Line(scan, line),
                " no free square, so it is taken back."
            ]
        }
    }
}
