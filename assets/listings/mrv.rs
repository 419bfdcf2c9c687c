//! N queens by forward checking, the tightest row first.
//! The size is the one argument.

use std::collections::BTreeMap;

type Free = BTreeMap<usize, Vec<usize>>;

#[derive(Default)]
struct Search {
    n: usize,
    queens: BTreeMap<usize, usize>,
    routes: u64,
}

fn main() {
    let size = std::env::args().nth(1).expect("a size");
    let n = size.parse().expect("a whole number");
    let mut search = Search {
        n,
        ..Search::default()
    };
    let all: Vec<usize> = (0..search.n).collect();
    search.solve(&(0..n).map(|y| (y, all.clone())).collect());
}

impl Search {
    fn record(&mut self) {
        self.routes += 1;
        print!("route{}:", self.routes);
        for (y, x) in &self.queens {
            print!("({x}, {y})");
        }
        println!();
    }

    // @begin
    // @entry
    fn solve(&mut self, free: &Free) {
        let next = free.iter().min_by_key(|(_, xs)| xs.len());
        let Some((&y, xs)) = next else {
            // @solution
            self.record();
            return;
        };
        // @dead-end
        if free.values().any(Vec::is_empty) {
            return;
        }
        // @loop
        for &x in xs {
            // @place
            self.queens.insert(y, x);
            // @call
            self.solve(&Self::strike(free, x, y));
            // @remove
            self.queens.remove(&y);
        }
    }

    fn strike(free: &Free, qx: usize, qy: usize) -> Free {
        let mut left = free.clone();
        left.remove(&qy);
        for (y, xs) in &mut left {
            xs.retain(|&x| {
                x != qx && x.abs_diff(qx) != y.abs_diff(qy)
            });
        }
        left
    }
    // @end
}
