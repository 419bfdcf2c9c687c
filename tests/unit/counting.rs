use std::collections::BTreeSet;

use proptest::prelude::*;
use queens::{
    puzzle::{Puzzle, Square, Symmetry},
    search::{
        Class, Goal, Search, Setup,
        count::{Count, Kernel},
    },
};

use super::support::{TREE_STRATEGIES, options, published, routes, search, seeded, setups};

fn total(count: Count) -> u64 {
    (0..count.parts()).map(|part| count.part(part)).sum::<u128>().try_into().unwrap()
}

fn classes(setup: &Setup) -> Vec<Class> {
    let search = Search::new(setup.clone());
    routes(setup).iter().filter_map(|route| Class::led_by(route, search.as_tree().unwrap())).collect()
}

#[test]
fn both_kernels_give_the_published_counts() {
    for known in published(13) {
        let setup = options(&format!("size={}", known.size)).setup;
        for kernel in [Kernel::fastest(), Kernel::Portable] {
            assert_eq!(total(Count::solutions(&setup).with_kernel(kernel)), known.solutions, "{kernel:?}");
            assert_eq!(total(Count::classes(&setup).with_kernel(kernel)), known.classes, "{kernel:?}");
        }
    }
}

#[test]
fn grouping_gives_the_published_classes() {
    for known in published(12) {
        assert_eq!(classes(&options(&format!("size={}", known.size)).setup).len() as u64, known.classes);
    }
    let mut sizes: Vec<usize> =
        classes(&Setup::default()).iter().map(|class| class.members().len()).collect();
    sizes.sort_unstable();
    assert_eq!(sizes, [4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]);
}

#[test]
fn boards_at_and_beyond_the_vector_width_count_as_they_step() {
    for size in [31, 32, 33, 64] {
        let solved = search(&format!("size={size}&strategy=min-conflicts")).routes().next().unwrap();
        let givens = solved.queens().iter().copied().filter(|queen| queen.y() % (size / 12 + 1) != 0);
        let setup = Setup::new(Puzzle::new(size.to_string().parse().unwrap(), givens, []).unwrap());
        let (mut stepped, mut sought) = (Search::new(setup.clone()), Search::new(setup.clone()));
        while stepped.forward() {}
        sought.seek(&Goal::End);
        assert_eq!(sought.figures(), stepped.figures());
        assert_eq!(total(Count::solutions(&setup)), stepped.figures().routes);
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn counts_equal_enumeration(setup in setups(10, &TREE_STRATEGIES)) {
        for kernel in [Kernel::fastest(), Kernel::Portable] {
            prop_assert_eq!(total(Count::solutions(&setup).with_kernel(kernel)), routes(&setup).len() as u64);
        }
        prop_assert_eq!(total(Count::classes(&setup)), classes(&setup).len() as u64);
    }

    #[test]
    fn classes_share_out_the_solutions_that_exist(setup in setups(8, &TREE_STRATEGIES)) {
        let image = |queens: &[Square], symmetry: Symmetry| -> BTreeSet<Square> {
            queens.iter().map(|&queen| symmetry.apply(queen, setup.size())).collect()
        };
        let mut seen = BTreeSet::new();
        let mut is_new = |queens: &[Square]| seen.insert(Symmetry::ALL.map(|symmetry| image(queens, symmetry)).into_iter().min());
        let firsts: Vec<_> = routes(&setup).into_iter().filter(|route| is_new(route.queens())).collect();

        let classes = classes(&setup);
        prop_assert_eq!(classes.iter().map(|class| class.first().clone()).collect::<Vec<_>>(), firsts);
        prop_assert_eq!(classes.iter().map(|class| class.members().len()).sum::<usize>(), routes(&setup).len());
        for class in &classes {
            for member in class.members() {
                prop_assert_eq!(image(&member.queens, member.to_first), image(class.first().queens(), Symmetry::Identity));
            }
        }
    }
}
