//! Tests of the page's preview and of its workers, with threads standing in for web workers.

use std::{
    sync::mpsc::{self, Receiver},
    task::Poll,
    thread,
};

use crate::{
    preview::{Preview, Screen},
    search::{Goal, Search},
    test_support::{options, routes},
    timeline::Timeline,
    worker::{self, Job, RouteLister},
};

/// Starts a worker that fails after `MAX_REPORTS` reports.
fn start<const MAX_REPORTS: usize>(order: Vec<u8>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || Job::new(&order).take(MAX_REPORTS).try_for_each(|report| sender.send(report)));
    receiver
}

const STARTERS: [fn(Vec<u8>) -> Receiver<Vec<u8>>; 2] = [start::<{ usize::MAX }>, start::<1>];

#[test]
fn an_index_from_a_worker_is_exact_even_if_the_worker_fails() {
    for (starter, link) in STARTERS.into_iter().flat_map(|starter| {
        ["size=13", "size=14&strategy=mrv&block=c3&scan=columns&values=middle-out"]
            .map(|link| (starter, link))
    }) {
        worker::set_start_worker_fn(starter);
        let setup = options(link).setup;
        let mut timeline = Timeline::new(setup.clone());
        let mut had_worker = false;
        while timeline.is_indexing() {
            timeline.extend_index();
            had_worker |= timeline.has_worker();
        }
        assert!(had_worker);
        for goal in [Goal::End, Goal::Route(40_000), Goal::Step(1_234_567)] {
            let mut search = Search::new(setup.clone());
            search.seek(&goal);
            timeline.set_jump_goal(Some(goal));
            while !timeline.advance_jump() {}
            assert_eq!(
                (timeline.figures(), timeline.moment().placed_queens),
                (search.figures(), search.placed())
            );
        }
    }
}

#[test]
fn a_far_jump_goes_to_a_worker_which_ends_with_it() {
    for starter in STARTERS {
        worker::set_start_worker_fn(starter);
        let setup = options("size=24").setup;
        let goal = Goal::Step(300_000_000);
        let mut timeline = Timeline::new(setup.clone());
        let mut search = Search::new(setup);
        let mut had_worker = false;
        timeline.set_jump_goal(Some(goal.clone()));
        while !timeline.advance_jump() {
            had_worker |= timeline.has_worker();
        }
        search.seek(&goal);
        assert_eq!(timeline.figures(), search.figures());
        assert!(had_worker && !timeline.has_worker());
    }
}

#[test]
fn routes_from_a_worker_are_all_there_once() {
    for starter in STARTERS {
        worker::set_start_worker_fn(starter);
        let setup = options("size=11&block=c3&scan=columns&strategy=mrv").setup;
        let mut lister = RouteLister::new(setup.clone(), 1e7);
        let mut listed = Vec::new();
        loop {
            match lister.poll() {
                Poll::Ready(None) => break,
                Poll::Ready(Some(route)) => listed.push(route),
                Poll::Pending => {}
            }
        }
        assert_eq!(listed, routes(&setup));
    }
}

#[test]
fn a_preview_steps_and_hands_its_step_over() {
    let mut preview =
        Preview::new("https://example.org/?size=4&step=8&panels=tree&play", "notation=chess", "en", None)
            .unwrap();
    while !preview.advance() {}
    assert_eq!(preview.link(), None);
    preview.go_to_next_solution();
    while !preview.advance() {}
    preview.take_step(false);
    assert_eq!(preview.link().unwrap(), "?size=4&step=30&panels=tree");
    assert!(preview.sentence().contains("c1"), "{}", preview.sentence());
    let frame =
        preview.frame(Screen { size: [800.0, 600.0], density: 1.0, prefers_light: true, is_touch: false });
    let picture = roxmltree::Document::parse(&frame.svg).unwrap();
    assert!(picture.descendants().any(|node| node.text() == Some("4 × 4, with queens on b4, d3, a2 and c1")));
    assert!(Preview::new("#program=print(1)", "", "en", None).is_none());
}
