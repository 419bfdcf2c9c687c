//! N queens by min-conflicts, from seed 0.
//! The size is the one argument.

#[derive(Default)]
struct Search {
    n: usize,
    queens: Vec<usize>,
    routes: u64,
    state: u64,
}

fn main() {
    let size = std::env::args().nth(1).expect("a size");
    let n = size.parse().expect("a whole number");
    let mut search = Search {
        n,
        ..Search::default()
    };
    search.solve();
}

impl Search {
    fn record(&mut self) {
        self.routes += 1;
        print!("route{}:", self.routes);
        for (y, x) in self.queens.iter().enumerate() {
            print!("({x}, {y})");
        }
        println!();
    }

    /// The next number of SplitMix64, reduced to the bound.
    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut z = self.state;
        z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((z ^ z >> 31) % bound as u64) as usize
    }

    // @begin
    // @entry
    fn solve(&mut self) {
        for _ in 0..500 {
            // @remove
            self.queens.clear();
            for _ in 0..self.n {
                let x = self.below(self.n);
                // @place
                self.queens.push(x);
            }
            let mut moves = 0;
            while moves < 5 * self.n && self.move_one() {
                moves += 1;
            }
            if self.attacked_rows().is_empty() {
                // @solution
                self.record();
                return;
            }
        }
    }

    fn move_one(&mut self) -> bool {
        let mut rows = self.attacked_rows();
        while !rows.is_empty() {
            let y = rows.remove(self.below(rows.len()));
            let count = |x| self.conflicts(x, y);
            let least = (0..self.n).map(count).min();
            let xs: Vec<usize> = (0..self.n)
                .filter(|&x| Some(count(x)) == least)
                .filter(|&x| x != self.queens[y])
                .collect();
            if !xs.is_empty() {
                let x = xs[self.below(xs.len())];
                // @move
                self.queens[y] = x;
                return true;
            }
        }
        false
    }

    fn attacked_rows(&self) -> Vec<usize> {
        (0..self.n)
            .filter(|&y| self.conflicts(self.queens[y], y) > 0)
            .collect()
    }

    fn conflicts(&self, x: usize, y: usize) -> usize {
        (0..self.n)
            .filter(|&qy| {
                let gap = x.abs_diff(self.queens[qy]);
                qy != y && (gap == 0 || gap == y.abs_diff(qy))
            })
            .count()
    }
    // @end
}
