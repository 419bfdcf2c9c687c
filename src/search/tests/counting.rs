use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::{
    puzzle::{Puzzle, Square, Symmetry},
    search::{
        Class, Goal, Search, Setup,
        count::Count,
        subtree::{Kernel, SubtreeTotals},
    },
    test_support::{TREE_STRATEGIES, options, published_counts, routes, search, seeded_config, setups},
};

fn total(count: Count) -> u64 {
    (0..count.parts()).map(|part| count.part(part)).sum::<u128>().try_into().unwrap()
}

fn classes(setup: &Setup) -> Vec<Class> {
    let search = Search::new(setup.clone());
    routes(setup).iter().filter_map(|route| Class::led_by(route, search.as_tree().unwrap())).collect()
}

#[test]
fn every_kernel_gives_the_published_counts() {
    for known in published_counts(13) {
        let setup = options(&format!("size={}", known.size)).setup;
        for kernel in Kernel::all() {
            assert_eq!(
                total(Count::solutions(&setup).with_kernel(kernel)),
                known.solution_count,
                "{kernel:?}"
            );
            assert_eq!(total(Count::classes(&setup).with_kernel(kernel)), known.class_count, "{kernel:?}");
        }
    }
}

#[test]
fn grouping_gives_the_published_classes() {
    for known in published_counts(12) {
        assert_eq!(classes(&options(&format!("size={}", known.size)).setup).len() as u64, known.class_count);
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
        let mut stepped = Search::new(setup.clone());
        let mut sought = Search::new(setup.clone());
        while stepped.forward() {}
        sought.seek(&Goal::End);
        assert_eq!(sought.figures(), stepped.figures());
        assert_eq!(total(Count::solutions(&setup)), stepped.figures().routes);
    }
}

#[test]
fn every_kernel_counts_a_subtree_as_the_portable_one_does() {
    let sizes = [(12, 0), (16, 4), (22, 10), (23, 12), (32, 21)];
    for ((size, depth), strategy) in sizes
        .into_iter()
        .flat_map(|size| ["backtrack", "forward-check", "mrv"].map(|strategy| (size, strategy)))
    {
        let mut search = search(&format!("size={size}&strategy={strategy}&values=middle-out&block=c3,k2"));
        while search.placed().len() < depth && search.forward() {}
        let tree = search.as_tree().unwrap();
        let by = |kernel| SubtreeTotals {
            cost: 0,
            ..SubtreeTotals::count_below(kernel, tree.rules(), tree.node())
        };
        assert!(by(Kernel::Portable).figures.steps > 0);
        for kernel in Kernel::all() {
            assert_eq!(by(kernel), by(Kernel::Portable), "{kernel:?}, {size}, {strategy}")
        }
    }
}

#[test]
fn a_symmetric_board_is_sought_as_it_steps() {
    for puzzle in ["size=9", "size=10", "size=9&block=a3,i3,e5", "size=10&block=a3"] {
        for search_by in [
            "strategy=backtrack",
            "strategy=forward-check&values=least-constraining",
            "strategy=mrv&values=middle-out",
        ] {
            let link = format!("{puzzle}&{search_by}");
            let mut stepped = search(&link);
            let mut sought = search(&link);
            while stepped.forward() {}
            sought.seek(&Goal::End);
            assert_eq!(sought.figures(), stepped.figures(), "{link}");
            assert_eq!(
                sought.as_tree().unwrap().nodes_per_depth(),
                stepped.as_tree().unwrap().nodes_per_depth()
            );
        }
    }
}

#[test]
fn a_nearly_empty_puzzle_has_the_classes_that_grouping_finds() {
    for puzzle in [
        "size=12&block=a1",
        "size=12&block=f6,a1,a2,l12",
        "size=11&position=f6",
        "size=12&position=b1,d2&block=c5",
        "size=5&position=c3",
    ] {
        let setup = options(puzzle).setup;
        assert!(Count::classes(&setup).uses_symmetry());
        assert_eq!(total(Count::classes(&setup)), classes(&setup).len() as u64, "{puzzle}");
    }
}

#[test]
fn a_board_whose_rows_cannot_all_have_a_column_has_nothing_to_count() {
    let squares = || options("size=32").setup.size().squares();
    let blocks: [fn(&Square) -> bool; 3] =
        [|at| at.y() == 31, |at| at.x() == 7, |at| at.y() > 28 && at.x() > 1];
    for is_blocked in blocks {
        let setup = Setup::new(Puzzle::new("32".parse().unwrap(), [], squares().filter(is_blocked)).unwrap());
        assert_eq!([Count::solutions(&setup).parts(), Count::classes(&setup).parts()], [0, 0]);
    }
}

proptest! {
    #![proptest_config(seeded_config(128))]

    #[test]
    fn counts_equal_enumeration(setup in setups(10, &TREE_STRATEGIES)) {
        for kernel in Kernel::all() {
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
