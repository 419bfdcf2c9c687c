//! N queens by backtracking over marked rows.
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
        let mut marked = Vec::new();
        for (qy, &qx) in self.queens.iter().enumerate() {
            marked.extend([qx, qx + (y - qy)]);
            marked.extend(qx.checked_sub(y - qy));
        }
        // @loop
        for x in (0..self.n).filter(|x| !marked.contains(x)) {
            // @place
            self.queens.push(x);
            // @call
            self.solve(y + 1);
            // @remove
            self.queens.pop();
        }
    }
    // @end
}
