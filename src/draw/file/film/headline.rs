//! The words at the top of a frame, which tell the story.

use super::{animated_board::AnimatedBoard, clip::Clip, script::Topic};
use crate::{
    options::Panel,
    text::{Message, message},
    timeline::{Moment, RaceResult, Racer, SolutionCoverage},
};

pub(super) fn headline(clip: &Clip, boards: &[AnimatedBoard], topic: Topic) -> Message {
    let moment = &boards[0].moment;
    let size = moment.size();
    // At speed the board is a moment behind the search, and the headline must wait for it.
    let is_board_behind = moment.step() != clip.timelines[0].step();
    let topic = if is_board_behind && matches!(topic, Topic::FirstSolution | Topic::End) {
        Topic::Searching
    } else {
        topic
    };
    match (&clip.caption, topic) {
        (Some(caption), _) => caption.clone(),
        (None, Topic::Rule) => message!("film-rule", count = size.get()),
        // The explanation is long, and the headline has more room than the line under the board.
        (None, _) if moment.is_wrong_step() && !clip.is_race() => moment.sentence(),
        (None, _) if clip.is_race() => race_headline(clip, boards),
        (None, Topic::FirstQueens) => match &moment.info.setup {
            Some(setup) => {
                message!("film-strategy", title = moment.title(), summary = setup.strategy().summary())
            }
            None => message!("film-own-run", title = moment.title()),
        },
        (None, Topic::DeadEnd) => message!("film-dead-end"),
        (None, Topic::WayBack) => message!("film-way-back"),
        (None, Topic::Searching | Topic::Rest) if moment.info.moves_queens => message!("film-moving"),
        (None, Topic::Searching) => message!("film-searching"),
        (None, Topic::FirstSolution) => solution_headline(moment),
        (None, Topic::Rest)
            if clip.options.panels.contains(Panel::Map)
                && moment.info.has_tree
                && clip.landmarks[0].first_solution.is_some() =>
        {
            message!("film-map")
        }
        (None, Topic::Rest) => message!("film-searching"),
        (None, Topic::End) => end_headline(&clip.timelines[0].moment()),
    }
}

fn race_headline(clip: &Clip, boards: &[AnimatedBoard]) -> Message {
    let racers = [0, 1].map(|index| {
        let moment = &boards[index].moment;
        let has_stopped = moment.is_last_step || clip.races_to_first_solution() && moment.figures.routes > 0;
        Racer { moment, has_stopped }
    });
    match RaceResult::of(racers, clip.options.race_finish) {
        Some(result) => result.verdict,
        None => message!("film-race", first = racers[0].moment.title(), second = racers[1].moment.title()),
    }
}

fn solution_headline(moment: &Moment) -> Message {
    let tests = message!("film-test-count", count = moment.figures.tested);
    match moment.info.solution_coverage {
        SolutionCoverage::AtMostOne => message!("film-only-solution", tests),
        _ => message!("film-solution", number = moment.figures.routes, tests),
    }
}

/// Says how the run ends. It claims a total only for a search that is known to be complete and right.
fn end_headline(moment: &Moment) -> Message {
    let count = moment.figures.routes;
    let info = &moment.info;
    let is_complete =
        moment.is_last_step && info.solution_coverage == SolutionCoverage::Every && !info.may_break_rules;
    if is_complete {
        message!("film-end-all", count)
    } else if moment.is_solution() {
        solution_headline(moment)
    } else if moment.is_last_step && info.solution_coverage == SolutionCoverage::AtMostOne && count == 0 {
        message!("film-end-gave-up")
    } else {
        message!("film-end-so-far", count, step = moment.step())
    }
}
