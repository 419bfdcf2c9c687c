//! Tests of the sentences and drawings for constraint propagation and local search.

use super::english;
use crate::{
    Named,
    draw::{Scene, SquareSymbol},
    options::{ExerciseAnswer, Fields, Lesson, Tour},
    puzzle::{Scan, Square},
    search::{Event, Goal, Search, Strategy},
    test_support::{options, search, timeline},
    timeline::moment_of_search,
};

const TEXTBOOK: &str = "strategy=hill-climb&start=(0,4)(1,5)(2,6)(3,3)(4,4)(5,5)(6,6)(7,5)";

#[test]
fn the_menu_has_every_strategy_once_and_each_family_together() {
    assert!(Strategy::ALL.is_sorted_by_key(|strategy| strategy.definition().family));
}

#[test]
fn arc_consistency_refutes_the_corner_with_no_further_placement() {
    let mut search = search("size=4&strategy=ac3");
    let moments: Vec<_> = (0..7).map(|_| (search.forward(), moment_of_search(&search)).1).collect();
    let sentences: Vec<String> = moments.iter().map(|moment| english(&moment.sentence())).collect();
    assert_eq!(
        sentences[1..6],
        [
            "(3, 2) is struck: it attacks (2, 1) and (3, 1), all that row 1 has left.",
            "(2, 1) is struck: it attacks (1, 2), all that row 2 has left.",
            "(1, 3) is struck: it attacks (1, 2), all that row 2 has left.",
            "(2, 3) is struck: it attacks (1, 2), all that row 2 has left.",
            "Looking ahead, row 3 has no free square left: a dead end.",
        ]
    );
    assert_eq!((moments[6].event, moments[6].figures.placed), (Some(Event::Remove(Square::new(0, 0))), 1));

    let first = Scene::of(&moments[1]);
    let second = Scene::of(&moments[2]);
    let struck = Square::new(3, 2);
    assert_eq!(first.rays, [(Square::new(2, 1), struck), (Square::new(3, 1), struck)]);
    assert_eq!(first.current_line.unwrap().line, 1);
    assert!(
        first.marks.contains(&(struck, SquareSymbol::RejectedQueen))
            && second.marks.contains(&(struck, SquareSymbol::RuledOutByArcConsistency))
    );
    let domains = moments[2].domains().iter().map(|domain| english(&domain.message(Scan::Rows, first.size)));
    assert_eq!(domains.collect::<Vec<_>>(), ["free[1] = [3]", "free[2] = [1]", "free[3] = [1, 2]"]);
}

#[test]
fn the_textbooks_board_has_h_17_and_eight_moves_to_12() {
    let moment = timeline(TEXTBOOK).moment();
    assert_eq!((moment.scan(), moment.board().givens()), (Scan::Columns, vec![]));
    assert!(english(&moment.sentence()).ends_with("h = 17."));
    let scene = Scene::of(&moment);
    let best: Vec<u16> = scene
        .conflict_counts
        .iter()
        .filter(|(square, _)| scene.best_moves.contains(square))
        .map(|&(_, h)| h)
        .collect();
    assert_eq!((scene.conflict_counts.len(), best, scene.best_moves_improve), (56, vec![12; 8], true));
    let top: Vec<u16> =
        scene.conflict_counts.iter().filter(|(square, _)| square.y() == 0).map(|&(_, h)| h).collect();
    assert_eq!(top, [18, 12, 14, 13, 13, 12, 14, 14]);
    assert_eq!(options(&options(TEXTBOOK).to_link()), options(TEXTBOOK));
}

#[test]
fn a_start_that_does_not_fit_is_refused_with_the_cause() {
    for (link, cause) in [
        ("start=a1,a2,b1", "share a row"),
        ("scan=rows&start=a1,b1", "(0, 7) and (1, 7) share a row"),
        ("position=c3&start=c1,d3", "share a row"),
        ("block=a1&start=a1", "(0, 7) is blocked"),
        ("size=6&start=0,0,1,1", "the size given is 6"),
    ] {
        let problems = Fields::from_link(&format!("strategy=anneal&{link}")).resolve().1;
        assert!(
            problems[0].key.name() == "start" && problems[0].to_string().contains(cause),
            "{link}: {problems:?}"
        );
    }
    assert_eq!(options("strategy=anneal&start=0,0,1,1").setup.size().get(), 4);
}

#[test]
fn a_local_minimum_is_shown_and_named() {
    let mut search = (0..)
        .map(|seed| search(&format!("{TEXTBOOK}&seed={seed}")))
        .find(|search| search.clone().routes().count() == 0)
        .unwrap();
    search.seek(&Goal::End);
    let moment = moment_of_search(&search);
    let scene = Scene::of(&moment_of_search(&search));
    let plot = moment.conflict_plot().unwrap();
    assert!(english(&moment.sentence()).contains("a local minimum") && plot.is_local_minimum);
    assert!(
        !scene.best_moves_improve
            && scene.conflict_counts.iter().all(|&(_, h)| Some(h) >= plot.current_state().conflicts)
    );
    assert_eq!((plot.history[0].1.conflicts, plot.history.len() as u64), (Some(17), search.step() + 1));
}

#[test]
fn the_plot_of_a_long_run_has_bounded_points_that_end_at_the_step() {
    let history = timeline("size=3&strategy=anneal&cooling=0.9999&step=19999")
        .moment()
        .conflict_plot()
        .unwrap()
        .history
        .clone();
    let temperatures: Vec<_> = history.iter().map(|(_, level)| level.temperature.unwrap()).collect();
    assert!(
        history.len() <= 601
            && history.last().unwrap().0 == 19_999
            && temperatures.is_sorted_by(|a, b| a >= b)
    );
}

#[test]
fn feedback_knows_each_strategys_own_reasons() {
    for (link, (x, y), said) in [
        ("size=6&strategy=ac3&step=38", (0, 2), "is not attacked, but looking ahead strikes it"),
        ("size=4&strategy=ac3", (3, 1), "The strikes leave row 3 empty"),
        ("size=4&strategy=brute-force", (2, 1), "is empty, but the squares are tried in order"),
        ("size=4&strategy=permutations", (0, 1), "is in a column that is in use"),
        ("values=middle-out", (0, 1), "tried from the middle out"),
    ] {
        let feedback = timeline(link).questions(1)[0].grade(ExerciseAnswer::Square(Square::new(x, y)));
        let words = english(&feedback.explanation);
        assert!(!feedback.is_right && words.contains(said), "{words}");
    }
}

#[test]
fn another_seed_gives_a_worksheet_another_first_question() {
    for link in ["", "size=6&strategy=mrv"] {
        let first = |seed| timeline(link).worksheet_questions(10, seed)[0].moment.step();
        let steps: std::collections::BTreeSet<u64> = (0..60).map(first).collect();
        assert_eq!(steps.len(), 60);
        let sheet: Vec<u64> =
            timeline(link).worksheet_questions(10, 5).iter().map(|question| question.moment.step()).collect();
        assert!(
            sheet.len() == 10 && sheet.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 10),
            "{sheet:?}"
        );
    }
}

#[test]
fn the_tours_show_what_their_captions_say() {
    let end_of = |lesson, stop: usize| {
        let options = Tour::of_lesson(lesson).stops()[stop].options.clone();
        let mut search = Search::new(options.setup);
        search.seek(&options.end_step.map_or(Goal::End, Goal::Step));
        search
    };
    let corner = end_of(Lesson::Constraints, 2);
    assert_eq!((corner.event(), corner.figures().placed), (Some(Event::Remove(Square::new(0, 0))), 4));
    assert_eq!(end_of(Lesson::Constraints, 4).event(), Some(Event::DeadEnd { line: 3 }));
    for (stop, placed) in [(5, 75), (6, 39)] {
        let search = end_of(Lesson::Constraints, stop);
        assert_eq!((search.is_at_solution(), search.figures().placed), (true, placed));
    }
    assert!(matches!(end_of(Lesson::LocalSearch, 2).event(), Some(Event::Stuck { .. })));
    assert!([3, 4, 6, 7].into_iter().all(|stop| end_of(Lesson::LocalSearch, stop).is_at_solution()));
    assert!(end_of(Lesson::LocalSearch, 4).figures().removed > 0);
}
