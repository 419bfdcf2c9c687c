//! A solution, and the formats in which solutions are written.

use std::{fmt, io};

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::Setup;
use crate::puzzle::{Scan, Square};

/// A solution, numbered from 1 in the order in which its search finds them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    number: u64,
    queens: Vec<Square>,
}

impl Route {
    pub(crate) fn new(number: u64, queens: impl Iterator<Item = Square>, scan: Scan) -> Self {
        let mut queens: Vec<Square> = queens.collect();
        queens.sort_unstable_by_key(|&queen| scan.line_of(queen));
        Self { number, queens }
    }

    /// The route's position in the search's order, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The queens in line order, givens included.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The route with 1 added to each coordinate. It is only for writing, since its last squares are off the board.
    fn counted_from_one(&self) -> Self {
        let queens = self.queens.iter().map(|queen| Square::new(queen.x() + 1, queen.y() + 1));
        Self { number: self.number, queens: queens.collect() }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Write the digits by hand, since `format!` would take most of the time of `queens solve`.
        let mut squares = String::with_capacity(8 * self.queens.len());
        for queen in &self.queens {
            for (prefix, number) in [("(", queen.x()), (", ", queen.y())] {
                squares.push_str(prefix);
                if number >= 10 {
                    squares.push(char::from(b'0' + number / 10));
                }
                squares.push(char::from(b'0' + number % 10));
            }
            squares.push(')');
        }
        write!(f, "route{}:{squares}", self.number)
    }
}

/// A way to write routes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum RouteFormat {
    /// `route1:(1, 0)(3, 1)(0, 2)(2, 3)`
    #[default]
    Route,
    /// Rows of `Q`, `.` and `#`, with a blank line between boards.
    Grid,
    /// `1 3 0 2`: the index of each line's queen.
    List,
    /// `1Q2/3Q/Q3/2Q1`: chess's FEN notation.
    Fen,
    /// A table with the header `route,x0,y0,x1,y1,…`.
    Csv,
    /// One array of `{"route":1,"size":4,"queens":[[1,0],…]}`.
    Json,
}

impl RouteFormat {
    /// Whether the format names rows and columns by their numbers.
    pub(crate) fn has_coordinates(self) -> bool {
        !matches!(self, Self::Grid | Self::Fen)
    }
}

#[derive(Serialize)]
struct JsonRoute {
    route: u64,
    size: u8,
    queens: Vec<[u8; 2]>,
}

/// Streams routes in one format.
pub struct RouteWriter<W> {
    out: W,
    format: RouteFormat,
    setup: Setup,
    route_count: u64,
    counts_from_one: bool,
}

impl<W: io::Write> RouteWriter<W> {
    /// Starts the document.
    pub fn new(mut out: W, format: RouteFormat, setup: &Setup) -> io::Result<Self> {
        match format {
            RouteFormat::Csv => {
                let columns: String = setup.size().lines().map(|line| format!(",x{line},y{line}")).collect();
                writeln!(out, "route{columns}")?;
            }
            RouteFormat::Json => write!(out, "[")?,
            _ => {}
        }
        Ok(Self { out, format, setup: setup.clone(), route_count: 0, counts_from_one: false })
    }

    /// Numbers the rows and columns from 1 instead of from 0. A grid and a FEN have no such numbers, and stay the same.
    #[must_use]
    pub fn counting_from_one(self) -> Self {
        Self { counts_from_one: self.format.has_coordinates(), ..self }
    }

    /// Adds one route.
    pub fn write(&mut self, route: &Route) -> io::Result<()> {
        let route_from_one = self.counts_from_one.then(|| route.counted_from_one());
        let route = route_from_one.as_ref().unwrap_or(route);
        let size = self.setup.size();
        let scan = self.setup.scan();
        let is_first_route = self.route_count == 0;
        let join_queens = |format_queen: &dyn Fn(Square) -> String, separator| {
            route.queens.iter().map(|&queen| format_queen(queen)).collect::<Vec<_>>().join(separator)
        };
        self.route_count += 1;
        match self.format {
            RouteFormat::Route => writeln!(self.out, "{route}"),
            RouteFormat::List => {
                writeln!(self.out, "{}", join_queens(&|queen| scan.index_of(queen).to_string(), " "))
            }
            // Numbers need no quoting, so the web build does not need the `csv` crate.
            RouteFormat::Csv => {
                writeln!(
                    self.out,
                    "{},{}",
                    route.number,
                    join_queens(&|queen| format!("{},{}", queen.x(), queen.y()), ",")
                )
            }
            RouteFormat::Json => {
                let queens = route.queens.iter().map(|queen| [queen.x(), queen.y()]).collect();
                writeln!(self.out, "{}", if is_first_route { "" } else { "," })?;
                let record = JsonRoute { route: route.number, size: size.get(), queens };
                Ok(serde_json::to_writer(&mut self.out, &record)?)
            }
            RouteFormat::Fen => {
                let empty_squares_text =
                    |length: u8| if length == 0 { String::new() } else { length.to_string() };
                let queens_by_row = Route::new(route.number, route.queens.iter().copied(), Scan::Rows).queens;
                let row_texts = queens_by_row.iter().map(|queen| {
                    format!(
                        "{}Q{}",
                        empty_squares_text(queen.x()),
                        empty_squares_text(size.get() - 1 - queen.x())
                    )
                });
                writeln!(self.out, "{}", row_texts.collect::<Vec<_>>().join("/"))
            }
            RouteFormat::Grid => {
                let symbol = |square| match square {
                    _ if route.queens[usize::from(scan.line_of(square))] == square => 'Q',
                    _ if self.setup.puzzle().blocked().contains(square) => '#',
                    _ => '.',
                };
                write!(self.out, "{}{}", if is_first_route { "" } else { "\n" }, size.draw(symbol))
            }
        }
    }

    /// The number of routes written.
    pub fn written(&self) -> u64 {
        self.route_count
    }

    /// Flushes the destination.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Ends the document and hands back its destination.
    pub fn finish(mut self) -> io::Result<W> {
        if self.format == RouteFormat::Json {
            writeln!(self.out, "{}]", if self.route_count == 0 { "" } else { "\n" })?;
        }
        self.out.flush()?;
        Ok(self.out)
    }
}
