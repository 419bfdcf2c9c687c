use crate::{
    puzzle::{Phrase, phrase},
    search::Event,
};

/// For the steps that all local searches take alike.
pub(super) fn explain_shared(event: Event) -> Phrase {
    match event {
        Event::Place(square) => phrase!["A queen goes on ", square, " at random, attacked or not."],
        Event::Remove(square) => {
            phrase!["The search is stuck, so the queen on ", square, " comes off for a fresh start."]
        }
        _ => phrase!["No queen attacks another: this is a solution."],
    }
}
