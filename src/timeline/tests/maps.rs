//! Tests the marks of the map and the timeline against a plain walk through the search.

use proptest::prelude::*;

use crate::{
    draw::{BranchState, Drawing, MapArt, Outline, Shape, Theme, TimelineArt},
    puzzle::Square,
    search::{Event, Goal, Search, Setup},
    test_support::{TREE_STRATEGIES, options, seeded_config, setups},
    timeline::{CallMark, TimeRange, TimeUnit, Timeline},
};

fn counted(setup: Setup) -> Timeline {
    let mut timeline = Timeline::new(setup);
    while timeline.is_indexing() {
        timeline.extend_index();
    }
    timeline
}

fn range(unit: TimeUnit, [from, to]: [u64; 2], screen_length: f32) -> TimeRange {
    TimeRange { unit, from: from as f64, to: to.max(from + 1) as f64, screen_length, cutoff: None }
}

fn look_up(timeline: &mut Timeline, range: TimeRange) {
    timeline.lookups.calls(range);
    timeline.take_lookup_requests();
    while !timeline.answer_lookups() {}
    timeline.lookups.calls(range);
    assert!(!timeline.lookups.has_unanswered_request());
}

fn marks(timeline: &Timeline, range: TimeRange) -> Vec<CallMark<'_>> {
    timeline.lookups.calls(range).marks(&range)
}

/// Each call as its queens, the steps that make and end it, and the solutions between.
fn calls_by_walking(setup: &Setup) -> Vec<(Vec<Square>, u64, u64, u64)> {
    let mut search = Search::new(setup.clone());
    let mut calls = vec![(Vec::new(), 0, 0, 0)];
    let mut stack = vec![0];
    while search.forward() {
        match search.event().unwrap() {
            Event::Place(_) => {
                stack.push(calls.len());
                calls.push((search.placed(), search.step(), 0, 0));
            }
            Event::Remove(_) => calls[stack.pop().unwrap()].2 = search.step(),
            Event::Solution { .. } => stack.iter().for_each(|&call| calls[call].3 += 1),
            _ => {}
        }
    }
    calls[0].2 = search.step();
    calls
}

fn assert_every_node_is_counted_once(marks: &[CallMark], nodes: u64, solutions: u64) {
    let ends = || marks.iter().filter(|mark| mark.is_folded || mark.call.child_count == 0);
    assert_eq!(
        marks.iter().map(|mark| if mark.is_folded { mark.call.node_count() } else { 1 }).sum::<u64>(),
        nodes
    );
    assert_eq!(ends().map(|mark| mark.call.solution_count()).sum::<u64>(), solutions);
}

proptest! {
    #![proptest_config(seeded_config(96))]

    #[test]
    fn with_room_there_is_one_mark_for_each_call(setup in setups(8, &TREE_STRATEGIES), by_tests: bool) {
let mut timeline = counted(setup.clone());
let measure = if by_tests { TimeUnit::SquaresTested } else { TimeUnit::Steps };
        let whole = range(measure, [0, measure.position_of(timeline.known_figures())], 1e7);
        look_up(&mut timeline, whole);
        let tree = timeline.lookups.calls(whole);
        let found = marks(&timeline, whole).into_iter().map(|CallMark { call, .. }| {
            (tree.queens(call), call.entry_figures.steps, call.exit_figures.steps, call.solution_count())
        });
        prop_assert_eq!(found.collect::<Vec<_>>(), calls_by_walking(&setup));
    }

    #[test]
    fn the_lit_marks_are_the_stack(setup in setups(7, &TREE_STRATEGIES), step in 0..2000_u64) {
let mut timeline = counted(setup.clone());
let mut search = Search::new(setup);
        search.seek(&Goal::Step(step));
        let whole = range(TimeUnit::Steps, [0, timeline.known_figures().steps], 1000.0);
        look_up(&mut timeline, whole);
        let marks = marks(&timeline, whole);
        let lit = marks.iter().filter(|mark| BranchState::of(mark, search.step()) == BranchState::Current);
        prop_assert_eq!(lit.filter_map(|mark| mark.call.square).collect::<Vec<_>>(), search.placed());
        let passed = marks.iter().filter(|mark| BranchState::of(mark, search.step()) != BranchState::Unreached);
        prop_assert_eq!(passed.count() as u64, search.figures().placed + 1);
    }
}

#[test]
fn eight_by_eight_is_drawn_with_every_node_call_and_solution() {
    let mut timeline = counted(Setup::default());
    let palette = Theme::Dark.palette();
    let range = range(TimeUnit::Steps, [0, 17_868], 1000.0);
    look_up(&mut timeline, range);
    let marks = &marks(&timeline, range);
    let current_figures = timeline.known_figures();
    let mut wheel = Drawing::default();
    let mut bars = Drawing::default();
    MapArt {
        marks,
        range,
        current_figures,
        current_depth: 0,
        tree_height: 8,
        compressed_depth: 0.0,
        centre: [0.0; 2],
        radius: 200.0,
        palette,
    }
    .draw(&mut wheel);
    let count = |is_meant: fn(&Shape) -> bool| wheel.shapes.iter().filter(|shape| is_meant(shape)).count();
    assert_eq!(count(|shape| matches!(shape, Shape::Stroke(Outline::Points(_), ..))), 2_056);
    assert_eq!(count(|shape| matches!(shape, Shape::Fill(Outline::Points(_), _))), 92);
    let bounds = [0.0, 0.0, 1000.0, 60.0];
    TimelineArt {
        marks,
        range,
        current_figures,
        current_depth: 0,
        tree_height: 8,
        compressed_depth: 0.0,
        bounds,
        pixels_per_point: 1.0,
        palette,
    }
    .draw(&mut bars);
    assert_eq!(bars.shapes.len(), 2_057 + 92, "a bar for each call, and a tick for each solution");
}

#[test]
fn sixteen_by_sixteen_is_explored_from_the_root_to_a_leaf() {
    let mut timeline = counted(options("size=16").setup);
    let mut ends = [0, 19_178_647_470];
    for zoom in 0.. {
        let view = range(TimeUnit::Steps, ends, 1500.0);
        look_up(&mut timeline, view);
        let marks = marks(&timeline, view);
        assert!(marks.len() < 3000 && zoom < 12, "{} marks after {zoom} zooms", marks.len());
        if zoom == 0 {
            assert_every_node_is_counted_once(&marks, 1_141_190_303, 14_772_512);
        }
        let is_inside = |mark: &&CallMark| {
            mark.call.entry_figures.steps > ends[0] && mark.call.exit_figures.steps < ends[1]
        };
        let fruitful = || marks.iter().filter(is_inside).filter(|mark| mark.call.solution_count() > 0);
        if let Some(leaf) = fruitful().find(|mark| mark.call.is_solution()) {
            let queens = timeline.lookups.calls(view).queens(leaf.call);
            let step = leaf.call.step();
            timeline.set_jump_goal(Some(Goal::Step(step)));
            while !timeline.advance_jump() {}
            return assert_eq!(timeline.route().unwrap().queens(), queens);
        }
        let folded = fruitful().rfind(|mark| mark.is_folded).unwrap().call;
        ends = [folded.entry_figures.steps, folded.exit_figures.steps];
    }
}

#[test]
fn a_search_without_an_index_is_mapped_as_far_as_it_has_come() {
    let mut timeline = Timeline::new(options("size=30").setup);
    for step in [40, 3_000, 3_001, 500_000] {
        timeline.set_jump_goal(Some(Goal::Step(step)));
        while !timeline.advance_jump() {}
        let known = timeline.known_figures();
        let view = range(TimeUnit::Steps, [0, timeline.known_figures().steps], 1500.0);
        look_up(&mut timeline, view);
        assert_every_node_is_counted_once(&marks(&timeline, view), known.placed + 1, known.routes);
    }
}
