//! N queens with three arrays.
//! The size is the one argument.

struct Search {
    n: usize,
    queens: Vec<usize>,
    cols: Vec<bool>,
    sums: Vec<bool>,
    diffs: Vec<bool>,
    routes: u64,
}

fn main() {
    let size = std::env::args().nth(1).expect("a size");
    let n = size.parse().expect("a whole number");
    let mut search = Search {
        n,
        queens: vec![0; n],
        cols: vec![false; n],
        sums: vec![false; 2 * n - 1],
        diffs: vec![false; 2 * n - 1],
        routes: 0,
    };
    search.solve(0);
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

    // @begin
    // @entry
    fn solve(&mut self, row: usize) {
        let n = self.n;
        if row == n {
            // @solution
            self.record();
            return;
        }
        // @loop
        for col in 0..n {
            let s = row + col;
            // row - col + n - 1, never below 0
            let d = row + n - 1 - col;
            // @test
            if self.cols[col] || self.sums[s] || self.diffs[d] {
                continue;
            }
            self.queens[row] = col;
            // @place
            self.set(col, s, d, true);
            // @call
            self.solve(row + 1);
            // @remove
            self.set(col, s, d, false);
        }
    }

    fn set(&mut self, col: usize, s: usize, d: usize, on: bool) {
        self.cols[col] = on;
        self.sums[s] = on;
        self.diffs[d] = on;
    }
    // @end
}
