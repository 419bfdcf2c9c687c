//! Tests a run of steps against single steps.

use proptest::prelude::*;

use crate::{
    Named,
    search::{self, Goal, Search},
    test_support::{seeded_config, setups},
    timeline::{Direction, StepLimits, Timeline},
};

fn take_single_steps(timeline: &mut Timeline, limits: StepLimits) -> u64 {
    let step = |timeline: &mut Timeline| {
        Some(timeline.step()) != limits.stop_at_step && timeline.take_step(limits.direction)
    };
    for taken in 0..limits.max_steps {
        if !step(timeline) {
            return taken;
        }
        while limits.skips_rejections && timeline.is_at_rejection() && step(timeline) {}
        if timeline.is_at_solution() {
            return taken + 1;
        }
    }
    limits.max_steps
}

proptest! {
    #![proptest_config(seeded_config(96))]

    #[test]
    fn a_run_of_steps_equals_single_steps(
        setup in setups(6, search::Strategy::ALL),
        start in 0..100_u64,
        max_steps in 0..100_u64,
        stop_at_step in prop::option::of(0..200_u64),
        is_forward: bool,
        skips_rejections: bool,
    ) {
        let direction = if is_forward { Direction::Forward } else { Direction::Back };
        let limits = StepLimits { direction, max_steps, skips_rejections, stop_at_step };
        let mut search = Search::new(setup);
        search.seek(&Goal::Step(start));
        let [mut at_once, mut singly] = [search.clone(), search].map(Timeline::at);
        // A new timeline counts as having jumped.
        at_once.take_movement();
        singly.take_movement();

        prop_assert_eq!(at_once.take_steps(limits), take_single_steps(&mut singly, limits));
        prop_assert_eq!(at_once.moment(), singly.moment());
        prop_assert_eq!(at_once.figures(), at_once.moment().figures);
        prop_assert_eq!(at_once.take_movement(), singly.take_movement());
        prop_assert_eq!(at_once.highest_route_reached(), singly.highest_route_reached());
    }
}
