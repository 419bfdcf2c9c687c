//! Classes of solutions that are equivalent under rotation and reflection.

use super::{Route, SearchNodeKind, TreeSearch, order::Rank};
use crate::puzzle::{Square, Symmetry};

/// One solution of a [`Class`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member {
    /// The queens in line order.
    pub queens: Vec<Square>,
    /// The solution's path in the search tree, for [`Goal::Enter`](super::Goal::Enter).
    pub path: Vec<u8>,
    /// The symmetry that maps this solution to the class's first member.
    pub to_first: Symmetry,
}

/// The solutions of a puzzle that are the same under rotation and reflection. A transformed board that loses
/// a given or uses a blocked square is not a solution, and so not a member.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    first: Route,
    members: Vec<Member>,
}

impl Class {
    /// The class whose first member in search order is `route`, or `None` if the search finds another member earlier.
    pub fn led_by(route: &Route, search: &TreeSearch) -> Option<Self> {
        let setup = search.setup();
        let mut members: Vec<(Vec<Rank>, Member)> = Vec::new();
        for symmetry in Symmetry::ALL {
            let transformed_queens = route.queens().iter().map(|&queen| symmetry.apply(queen, setup.size()));
            let queens = Route::new(0, transformed_queens, setup.scan()).queens().to_vec();
            if !setup.puzzle().admits(&queens) || members.iter().any(|(_, member)| member.queens == queens) {
                continue;
            }
            let ranks = path_ranks(&queens, search);
            if members.first().is_some_and(|(route_ranks, _)| ranks < *route_ranks) {
                return None;
            }
            let path = ranks.iter().map(|&(_, index)| index).collect();
            members.push((ranks, Member { queens, path, to_first: symmetry.inverse() }));
        }
        members.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        Some(Self { first: route.clone(), members: members.into_iter().map(|(_, member)| member).collect() })
    }

    /// The member that the search finds first.
    pub fn first(&self) -> &Route {
        &self.first
    }

    /// The members in the order in which the search finds them.
    pub fn members(&self) -> &[Member] {
        &self.members
    }
}

/// The sort key of each queen on the path to a solution, by which the search orders the squares of that queen's line.
/// Comparing two such lists says which solution the search finds first.
fn path_ranks(queens: &[Square], search: &TreeSearch) -> Vec<Rank> {
    let rules = search.rules();
    let mut ranks = Vec::with_capacity(queens.len());
    let mut node = rules.root();
    while let SearchNodeKind::Branch(line) = node.kind {
        let index = search.setup().scan().index_of(queens[usize::from(line)]);
        ranks.push(rules.rank_function(&node)(index));
        node = rules.child(&node, index);
    }
    ranks
}
