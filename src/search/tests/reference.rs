//! Tests the search against reference traces and published figures.

use crate::{
    search::{Goal, Index, MAX_MOVES, Strategy},
    test_support::{published_counts, reference_file, search},
};

#[test]
fn traces_match_event_for_event() {
    for (file, link) in [
        ("trace-4-backtrack-columns.jsonl", "size=4&scan=columns"),
        ("trace-6-backtrack.jsonl", "size=6"),
        ("trace-6-mark.jsonl", "size=6&strategy=mark"),
        ("trace-6-forward-check.jsonl", "size=6&strategy=forward-check"),
        ("trace-6-mrv.jsonl", "size=6&strategy=mrv"),
        ("trace-8-backtrack-given-b4-d5.jsonl", "position=b4,d5"),
        ("trace-8-min-conflicts-seed-0.jsonl", "strategy=min-conflicts"),
        ("trace-6-ac3.jsonl", "size=6&strategy=ac3"),
        ("trace-8-hill-climb.jsonl", "strategy=hill-climb&sideways=3&restarts=20&seed=1"),
        ("trace-8-hill-climb-stochastic.jsonl", "strategy=hill-climb&pick=stochastic&sideways=3&seed=1"),
        ("trace-8-hill-climb-first-choice.jsonl", "strategy=hill-climb&pick=first-choice&sideways=3&seed=1"),
        ("trace-6-anneal.jsonl", "size=6&strategy=anneal&cooling=0.98&tries=400&seed=1"),
    ] {
        let mut search = search(link);
        for expected in reference_file(file).lines() {
            assert!(search.forward(), "{file} ends early");
            assert_eq!(search.event().unwrap().to_json(search.step()), expected, "{file}");
        }
        assert!(!search.forward(), "{file} goes on");
    }
}

#[test]
fn eight_queens_has_its_92_routes_in_order() {
    let routes: String = search("").routes().map(|route| format!("{route}\n")).collect();
    assert_eq!(routes, reference_file("routes-8.txt"));
}

#[test]
fn each_strategy_takes_its_documented_steps() {
    for (strategy, first, total) in
        [("backtrack", 982, 17_868), ("mark", 219, 4_204), ("forward-check", 204, 4_100), ("mrv", 166, 3_104)]
    {
        let mut search = search(&format!("strategy={strategy}"));
        search.seek(&Goal::Route(1));
        assert_eq!(search.step(), first, "{strategy}");
        search.seek(&Goal::End);
        assert_eq!(search.step(), total, "{strategy}");
    }
}

#[test]
fn each_order_places_its_documented_queens() {
    for (link, all, before_first) in [
        ("strategy=backtrack", 2_056, &[113, 14, 55][..]),
        ("strategy=forward-check", 1_724, &[88, 10, 47]),
        ("strategy=mrv", 1_360, &[75, 10, 39]),
        ("strategy=ac3", 768, &[20, 9, 14]),
        ("strategy=brute-force&size=4", 340, &[154]),
        ("strategy=permutations", 109_600, &[7_730]),
    ] {
        for (values, &first) in
            ["ascending", "middle-out", "least-constraining"].into_iter().zip(before_first)
        {
            let mut search = search(&format!("{link}&values={values}"));
            let placed = [Goal::Route(1), Goal::End].map(|goal| {
                search.seek(&goal);
                search.figures().placed
            });
            assert_eq!(placed, [first, all], "{link}, {values}");
        }
    }
}

#[test]
fn trying_everything_is_counted_without_walking() {
    for (link, boards) in [
        ("strategy=brute-force&size=10", 10_000_000_000),
        ("strategy=permutations&size=12", 479_001_600),
        // Inclusion and exclusion: 10! − 2 × 9! + 8!
        ("strategy=permutations&size=10&block=a1,j2", 2_943_360),
    ] {
        let mut search = search(link);
        let expected = crate::test_support::routes(&(**search.setup()).clone().with_strategy(Strategy::Mrv))
            .len() as u64;
        search.seek(&Goal::End);
        let leaves = *search.as_tree().unwrap().nodes_per_depth().last().unwrap();
        assert_eq!((leaves, search.figures().routes), (boards, expected), "{link}");
    }
}

#[test]
fn eight_queens_does_its_documented_work() {
    let first = search("step=982").figures();
    let last = search("step=17868");
    assert_eq!((first.tested, first.placed), (876, 113));
    assert_eq!(
        (last.figures().tested, last.figures().placed, last.figures().removed),
        (15_720, 2_056, 2_056)
    );
    assert_eq!(last.as_tree().unwrap().nodes_per_depth(), [1, 8, 42, 140, 344, 568, 550, 312, 92]);
    assert_eq!(search("strategy=mark&step=4204").figures().tested, 15_720, "marking tests the same squares");
}

#[test]
fn stepping_and_the_index_give_the_published_totals() {
    for known in published_counts(12) {
        let mut stepped = search(&format!("size={}", known.size));
        let mut index = Index::new(stepped.clone());
        while stepped.forward() {}
        while !index.extend(&Goal::End, 10_000) {}
        assert_eq!(
            (stepped.figures().routes, stepped.figures().placed + 1),
            (known.solution_count, known.node_count)
        );
        assert_eq!(index.total(), Some(stepped.figures()));
        let first = index.seek(&Goal::Route(1));
        assert_eq!(
            first.is_at_solution().then(|| first.figures().tested),
            known.squares_tested_to_first_solution
        );
    }
}

#[test]
fn checkpoints_are_as_close_in_the_mirrored_half_of_a_search_as_in_the_first() {
    let mut index = Index::new(search("size=17"));
    index.extend(&Goal::End, u64::MAX);
    let gaps: Vec<u64> = index
        .checkpoints()
        .windows(2)
        .map(|pair| pair[1].figures().steps - pair[0].figures().steps)
        .collect();
    let [first, second] =
        <[_; 2]>::from(gaps.split_at(gaps.len() / 2)).map(|half| half.iter().max().unwrap());
    assert!(*second <= 2 * first, "{second} steps between checkpoints, against {first}");
}

#[test]
fn an_index_that_has_been_thinned_still_seeks_exactly() {
    let mut walker = search("size=12");
    let mut index = Index::new(walker.clone());
    let mut samples = Vec::new();
    while walker.forward() {
        if walker.step().is_multiple_of(97) {
            index.absorb(&walker);
        }
        if walker.step().is_multiple_of(999_983) {
            samples.push((walker.figures(), walker.placed()));
        }
    }
    assert!(index.checkpoints().len() < 25_000 && walker.step() / 97 > 100_000);
    for (figures, placed) in samples {
        let found = index.seek(&Goal::Step(figures.steps));
        assert_eq!((found.figures(), found.placed()), (figures, placed));
    }
}

#[test]
fn the_estimate_is_near_the_truth() {
    let estimate = *Index::new(search("size=16")).estimate();
    assert!((0.7..1.4).contains(&(estimate.steps / 19_178_647_470.0)), "{estimate:?}");
}

#[test]
fn mrv_and_min_conflicts_solve_the_largest_board() {
    for strategy in ["mrv", "min-conflicts"] {
        let route = search(&format!("size=64&strategy={strategy}")).routes().next().unwrap();
        assert_eq!((route.queens().len(), crate::puzzle::clashes(route.queens()).count()), (64, 0));
    }
}

#[test]
fn min_conflicts_gives_up_where_there_is_no_solution() {
    for link in
        ["size=2", "size=3", "size=4&position=a4", "size=2&block=a1,b1", "size=2&position=a1&block=a2"]
    {
        let mut search = search(&format!("strategy=min-conflicts&{link}"));
        assert_eq!(search.routes().count(), 0, "{link}");
        assert!(search.is_finished() && search.figures().moved <= MAX_MOVES);
    }
}
