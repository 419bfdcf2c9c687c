use proptest::prelude::*;

use super::english;
use crate::{
    Named,
    draw::{Scene, SquareSymbol},
    options::{ExerciseAnswer, ListingLanguage, RaceFinish, TreeViewSettings},
    puzzle::{Notation, Scan, Square},
    search::{self, BoardSetup, Event, Goal, LineRole, Search, Setup},
    test_support::{TREE_STRATEGIES, search, seeded_config, setups, timeline},
    text::Wording,
    timeline::{
        CallState, Listing, Moment, NodeAppearance, NodeKind, NodeProgress, Question, QuestionKind,
        RaceResult, Racer, Timeline, TreeLayout, moment_of_search,
    },
};

fn moment(link: &str) -> Moment {
    timeline(link).moment()
}

fn tree(mut timeline: Timeline, unfolding: TreeViewSettings) -> TreeLayout {
    assert!(timeline.lookups.tree(&unfolding).is_none() && timeline.lookups.has_unanswered_request());
    timeline.take_lookup_requests();
    timeline.lookups.tree(&unfolding).unwrap().clone()
}

#[test]
fn a_solutions_diamond_leads_to_its_route() {
    let layout = tree(timeline("step=2000"), TreeViewSettings::fully_unfolded(false));
    let first = layout.nodes.iter().position(|node| node.appearance == NodeAppearance::Solution).unwrap();
    let mut search = search("");
    search.seek(&layout.seek_goal(first));
    assert_eq!(search.step(), 982);
}

#[test]
fn sentences_say_what_happened_and_why() {
    for (link, expected) in [
        ("", "The board is empty, and the search starts with row 0."),
        ("step=2726", "(7, 4) is attacked along a diagonal by the queen on (4, 1)."),
        ("size=4&step=9", "The queen on (2, 1) left row 2 no free square, so it is taken back."),
        ("size=4&step=21", "Every way on from the queen on (0, 0) has been tried, so it is taken back."),
        ("size=4&step=31", "Every row has its queen: this is solution 1."),
        ("size=4&step=32", "The solution is recorded, so the queen on (2, 3) is taken back."),
        ("size=6&strategy=mrv&step=5", "Looking ahead, row 5 has no free square left: a dead end."),
    ] {
        assert_eq!(english(&moment(link).sentence()), expected);
    }
    assert_eq!(
        Wording::english(Notation::Chess).text(&moment("step=2726").sentence()),
        "h4 is attacked along a diagonal by the queen on e7."
    );
    assert!(english(&moment("size=3&step=99").sentence()).ends_with("3 × 3 has no solution."));
    assert_eq!(
        english(&moment("step=17868").sentence()),
        "With the last queen taken back, the search is over: 8 × 8 has 92 solutions."
    );
    let removal = english(&moment("strategy=forward-check&step=6").sentence());
    assert_eq!(removal, "The queen on (1, 3) left row 5 no free square, so it is taken back.");
}

#[test]
fn the_stack_shows_calls_returns_and_the_failed_test() {
    let frames = |moment: &Moment, notation| {
        let words = |message| Wording::english(notation).text(message);
        moment
            .calls
            .iter()
            .map(|call| format!("{} {}", words(&call.name), words(&call.variables)))
            .collect::<Vec<_>>()
    };
    let rejection = moment("size=4&step=6");
    let ahead = moment("size=4&strategy=mrv&step=2");
    for (notation, stack, rule, look_ahead) in [
        (
            Notation::Xy,
            "solve(y = 1) x = 2",
            "same diagonal as (2, 1): 1 across, 1 down",
            "solve(…) y = 1, x = 2 of [2, 3]",
        ),
        (
            Notation::RowColumn,
            "solve(row = 2) col = 3",
            "same diagonal as (2, 3): 1 across, 1 down",
            "solve(…) row = 2, col = 3 of [3, 4]",
        ),
        (
            Notation::RowColumnFromZero,
            "solve(row = 1) col = 2",
            "same diagonal as (1, 2): 1 across, 1 down",
            "solve(…) row = 1, col = 2 of [2, 3]",
        ),
        (
            Notation::Chess,
            "solve(rank = 3) file = c",
            "same diagonal as c3: 1 across, 1 down",
            "solve(…) rank = 3, file = c of [c, d]",
        ),
    ] {
        assert_eq!([&frames(&rejection, notation)[1], &frames(&ahead, notation)[1]], [stack, look_ahead]);
        assert_eq!(Wording::english(notation).text(&rejection.explain_failed_test().unwrap()), rule);
    }
    assert_eq!(english(&moment("size=4&step=2").explain_failed_test().unwrap()), "same column as (0, 0)");
    let states = |link| moment(link).calls.iter().map(|call| call.state).collect::<Vec<_>>();
    assert_eq!(states("size=4&step=1"), [CallState::Waiting, CallState::Pushed]);
    assert_eq!(states("size=4&step=9"), [CallState::Waiting, CallState::Running, CallState::Popped]);
}

#[test]
fn every_step_lights_a_line_in_every_language() {
    for &strategy in search::Strategy::ALL {
        let mut search = search(&format!("size=5&restarts=3&seed=1&strategy={}", strategy.name()));
        let listings: Vec<_> = ListingLanguage::ALL
            .iter()
            .flat_map(|&language| [(language, false), (language, true)])
            .map(|(language, uses_arrays)| {
                Listing::new(search.setup(), language, Wording::default(), uses_arrays)
            })
            .collect();
        while search.forward() {
            let (role, companion) = {
                let moment = moment_of_search(&search);
                (moment.code_line_role, moment.related_code_line_role)
            };
            for (listing, wanted) in listings
                .iter()
                .flat_map(|listing| companion.into_iter().chain([role]).map(move |r| (listing, r)))
            {
                assert_eq!(
                    listing.code_lines.iter().filter(|(_, role)| *role == Some(wanted)).count(),
                    1,
                    "{listing:?}"
                );
            }
        }
    }
    let by_columns = Listing::new(
        &Setup::default().with_scan(Scan::Columns),
        ListingLanguage::Pseudocode,
        Wording::default(),
        false,
    );
    assert_eq!(
        [&by_columns.code_lines[0].0, by_columns.code_lines[4].0.trim()],
        ["solve(x):", "place a queen on (x, y)"]
    );
}

#[test]
fn pseudocode_counts_as_the_board_does() {
    for (notation, scan, expected) in [
        (
            Notation::RowColumn,
            Scan::Rows,
            "solve(row):|if row > N: a solution; return|for col in 1 … N:|if (row, col) is attacked: continue",
        ),
        (
            Notation::RowColumn,
            Scan::Columns,
            "solve(col):|if col > N: a solution; return|for row in 1 … N:|if (row, col) is attacked: continue",
        ),
        (
            Notation::RowColumnFromZero,
            Scan::Rows,
            "solve(row):|if row = N: a solution; return|for col in 0 … N − 1:|if (row, col) is attacked: continue",
        ),
        (
            Notation::Chess,
            Scan::Rows,
            "solve(rank):|if rank = 0: a solution; return|for file in a, b, c …:|if (file, rank) is attacked: continue",
        ),
        (
            Notation::Chess,
            Scan::Columns,
            "solve(file):|if no file is left: a solution; return|for rank in N … 1:|if (file, rank) is attacked: continue",
        ),
    ] {
        let listing = Listing::new(
            &Setup::default().with_scan(scan),
            ListingLanguage::Pseudocode,
            Wording::english(notation),
            false,
        );
        assert_eq!(
            listing.code_lines[..4].iter().map(|(line, _)| line.trim()).collect::<Vec<_>>().join("|"),
            expected
        );
    }
}

#[test]
fn the_listings_with_arrays_follow_the_scan_and_ignore_the_notation() {
    for (scan, element, formula) in
        [(Scan::Rows, "cols[col]", "row - col + n - 1"), (Scan::Columns, "rows[row]", "col - row + n - 1")]
    {
        let setup = Setup::default().with_scan(scan);
        for &language in ListingLanguage::ALL {
            let listing = Listing::new(&setup, language, Wording::english(Notation::Chess), true);
            let (test, _) =
                listing.code_lines.iter().find(|(_, role)| *role == Some(LineRole::Test)).unwrap();
            assert!([element, "sums[s]", "diffs[d]"].iter().all(|&read| test.contains(read)), "{test}");
            let has_formula =
                listing.code_lines.iter().any(|(text, _)| text.replace('−', "-").contains(formula));
            assert!(has_formula, "{listing:?}");
        }
    }
}

#[test]
fn a_strategy_without_arrays_keeps_its_listing() {
    let setup = Setup::default().with_strategy(search::Strategy::Mark);
    let [plain, with_arrays] = [false, true]
        .map(|uses_arrays| Listing::new(&setup, ListingLanguage::Python, Wording::default(), uses_arrays));
    assert_eq!(plain, with_arrays);
}

#[test]
fn whole_trees_have_their_known_sizes_and_no_nodes_overlap() {
    for (link, nodes, pruned) in [("size=4&step=78", 17, 44), ("step=17868", 2_057, 13_664)] {
        let layout = tree(timeline(link), TreeViewSettings::fully_unfolded(true));
        let rejected = layout.nodes.iter().filter(|node| node.appearance == NodeAppearance::Rejected).count();
        assert_eq!(
            (layout.nodes.len() - rejected, rejected, layout.has_hit_node_limit),
            (nodes, pruned, false)
        );
        for depth in 0..=8 {
            let level: Vec<_> = layout.nodes.iter().filter(|node| node.depth == depth).collect();
            let half = |outcome| {
                if outcome == NodeAppearance::Rejected { TreeLayout::REJECTED_NODE_WIDTH / 2.0 } else { 0.5 }
            };
            assert!(level.windows(2).all(
                |pair| pair[1].x - pair[0].x > half(pair[0].appearance) + half(pair[1].appearance) - 0.01
            ));
        }
    }
}

#[test]
fn a_folded_tree_holds_only_the_current_path_and_its_siblings() {
    let layout = tree(timeline("size=64&step=1000000"), TreeViewSettings::default());
    assert!(
        layout.nodes[1..]
            .iter()
            .all(|node| layout.nodes[node.parent_index].progress == NodeProgress::OnCurrentPath)
    );
}

#[test]
fn the_one_that_reaches_the_finish_wins_when_the_other_gave_up() {
    const GAVE_UP: &str = "Hill climbing gave up, which proves nothing.";
    let stopped = |link: &str, goal| {
        let mut search = search(link);
        search.seek(&goal);
        moment_of_search(&search)
    };
    let stuck = stopped("size=3&strategy=hill-climb", Goal::End);
    let solved = stopped("", Goal::Route(1));
    let exhausted = stopped("size=3", Goal::End);
    let also_stuck = stopped("size=3&strategy=anneal&tries=9", Goal::End);
    for (other, has_stopped, winner, verdict) in [
        (&solved, true, Some(1), format!("Backtracking wins. {GAVE_UP}")),
        (&exhausted, true, Some(1), format!("There is no solution. Backtracking wins. {GAVE_UP}")),
        (&moment("step=5"), false, None, GAVE_UP.to_owned()),
        (&also_stuck, true, None, format!("{GAVE_UP} Annealing gave up, which proves nothing.")),
    ] {
        let racers = [Racer { moment: &stuck, has_stopped: true }, Racer { moment: other, has_stopped }];
        let result = RaceResult::of(racers, RaceFinish::FirstSolution).unwrap();
        assert_eq!((result.winner, english(&result.verdict)), (winner, verdict));
    }
}

#[test]
fn a_race_is_won_on_squares_tested() {
    let at_first_solution = |link: &str| {
        let mut search = search(link);
        search.seek(&Goal::Route(1));
        moment_of_search(&search)
    };
    for (links, winner, said) in [
        (["", ""], None, "A dead heat: both tested the same number of squares."),
        (["size=4", "size=4&strategy=ac3"], Some(0), "It took more steps, 31 against "),
        (["size=20&strategy=mrv", "size=16"], Some(0), "Fewest free (MRV) wins: the other tested "),
    ] {
        let moments = links.map(at_first_solution);
        let racers = moments.each_ref().map(|moment| Racer { moment, has_stopped: true });
        let result = RaceResult::of(racers, RaceFinish::FirstSolution).unwrap();
        let verdict = english(&result.verdict);
        assert!(result.winner == winner && verdict.contains(said), "{links:?}: {verdict}");
    }
}

#[test]
fn the_rule_says_what_each_strategy_does_differently() {
    for (link, said) in [
        (
            "",
            "It fills the rows in order, from row 0. It tries the free squares of a row in order, from column 0",
        ),
        ("strategy=mrv", "fewest free squares, and on a tie the one nearest row 0"),
        ("strategy=mrv&scan=columns", "on a tie the one nearest column 0"),
        ("strategy=forward-check", "as soon as any open row has no free square"),
        ("strategy=ac3", "attacks all that another open row has left"),
        ("strategy=brute-force", "attacked or not"),
        ("strategy=permutations", "whose column has no queen"),
        ("values=least-constraining", "attacks the fewest free squares of the other open rows"),
    ] {
        let rule = english(&Question::instructions_for(search(link).setup()));
        assert!(rule.contains(said), "{link}: {rule}");
    }
}

proptest! {
    #![proptest_config(seeded_config(128))]

    #[test]
    fn a_click_in_the_tree_lands_on_the_board_that_it_previews(setup in setups(5, &TREE_STRATEGIES), step in 0..300_u64) {
        let mut here = Search::new(setup.clone());
        here.seek(&Goal::Step(step));
        let layout = tree(Timeline::at(here), TreeViewSettings::fully_unfolded(true));
        for (at, node) in layout.nodes.iter().enumerate() {
            let mut there = Search::new(setup.clone());
            there.seek(&layout.seek_goal(at));
let previewed = Scene::of_node(&BoardSetup::of(&setup), &layout, at);
let landed = Scene::of(&moment_of_search(&there));
            prop_assert_eq!(&previewed.queens, &landed.queens);
            // A placement still shows its own line, so the crosses of the next line are not on the board yet.
            prop_assert!(node.kind == NodeKind::RuledOutInParentStep || previewed.marks.iter().all(|mark| landed.marks.contains(mark)));
        }
    }

    #[test]
    fn no_board_of_a_worksheet_shows_what_follows_another(setup in setups(12, &TREE_STRATEGIES), seed: u64, length in 1..=50_u8) {
        let timeline = Timeline::new(setup);
        let questions = timeline.worksheet_questions(length, seed);
        prop_assert!(questions.len() <= length.into());
        let scenes: Vec<Scene> = questions.iter().map(|question| Scene::of_question(question, None)).collect();
        for (at, question) in questions.iter().enumerate() {
            // A board shows that the search went back from a queen by marking that queen as taken back.
            let mut giveaway = question.moment.queens();
            match question.kind {
                QuestionKind::NextMove { answer: ExerciseAnswer::Square(next) } => giveaway.push(next),
                QuestionKind::NextMove { .. } => {}
                QuestionKind::Attacker { .. } => continue,
            }
            for (other, scene) in scenes.iter().enumerate().filter(|&(other, _)| other != at) {
                let shows = |&square: &Square| {
                    scene.queens.iter().any(|&(queen, _)| queen == square) || scene.marks.contains(&(square, SquareSymbol::TriedQueen))
                };
                prop_assert!(!giveaway.iter().all(shows), "board {} answers question {}", other + 1, at + 1);
            }
        }
    }

    #[test]
    fn every_answer_agrees_with_the_search(setup in setups(9, &TREE_STRATEGIES)) {
        let questions = Timeline::new(setup.clone()).questions(12);
        prop_assert!(questions.len() == 12 || questions.is_empty());
        for question in questions {
            let mut search = Search::new(setup.clone());
            search.seek(&Goal::Step(question.moment.step()));
            prop_assert_eq!(&moment_of_search(&search), &question.moment);
            let right: Vec<ExerciseAnswer> = match question.kind {
                QuestionKind::Attacker { target } => question.moment.queens().into_iter().filter(|q| q.attacks(target).is_some()).map(ExerciseAnswer::Square).collect(),
                QuestionKind::NextMove { .. } => std::iter::from_fn(|| search.forward().then(|| search.event().unwrap()))
                    .find_map(|event| match event {
                        Event::Place(square) => Some(ExerciseAnswer::Square(square)),
                        Event::Remove(_) => Some(ExerciseAnswer::Backtrack),
                        _ => None,
                    })
                    .into_iter()
                    .collect(),
            };
            prop_assert!(!right.is_empty());
            for answer in setup.size().squares().map(ExerciseAnswer::Square).chain([ExerciseAnswer::Backtrack]) {
                let verdict = question.grade(answer);
                prop_assert_eq!(verdict.is_right, right.contains(&answer));
                prop_assert!(verdict.attack_ray.is_none_or(|(queen, square)| queen.attacks(square).is_some()));
            }
            let unanswered = Scene::of_question(&question, None);
            prop_assert!(unanswered.attacked_squares.is_empty() && unanswered.rays.is_empty() && unanswered.current_line.is_none());
            prop_assert!(unanswered.free_square_counts.is_empty() && unanswered.marks.iter().all(|&(_, stamp)| stamp != SquareSymbol::CorrectSquare));
        }
    }
}
