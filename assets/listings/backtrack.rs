//! N queens by backtracking.
//! The size is the one argument.

#[derive(Default)]
struct Search {
    n: usize,
    queens: Vec<usize>,
    routes: u64,
}

fn main() {
    let size = std::env::args().nth(1).expect("a size");
    let n = size.parse().expect("a whole number");
    let mut search = Search {
        n,
        ..Search::default()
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
    fn solve(&mut self, y: usize) {
        if y == self.n {
            // @solution
            self.record();
            return;
        }
        // @loop
        for x in 0..self.n {
            // @test
            if self.attacked(x, y) {
                continue;
            }
            // @place
            self.queens.push(x);
            // @call
            self.solve(y + 1);
            // @remove
            self.queens.pop();
        }
    }

    fn attacked(&self, x: usize, y: usize) -> bool {
        self.queens.iter().enumerate().any(|(qy, &qx)| {
            x == qx || x.abs_diff(qx) == y.abs_diff(qy)
        })
    }
    // @end
}
