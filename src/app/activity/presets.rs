use crate::puzzle::{Notation, Puzzle, Size, read_squares};

/// Puzzles worth trying, each with a name and a line about it.
pub(crate) fn presets(notation: Notation) -> Vec<(&'static str, String, Puzzle)> {
    let preset = |(name, about, side, queens, blocked): (_, &str, _, _, _)| {
        let size = Size::new(side).ok()?;
        let givens = read_squares(queens, size).ok()?;
        let names: Vec<String> = givens.iter().map(|&given| notation.square(given, size)).collect();
        let puzzle = Puzzle::new(size, givens, read_squares(blocked, size).ok()?).ok()?;
        Some((name, about.replace("{givens}", &names.join(" and ")), puzzle))
    };
    let diagonals = "a1 b2 c3 d4 e5 f6 g7 h8 a8 b7 c6 d5 e4 f3 g2 h1";
    let presets = [
        ("Nauck’s puzzle, 1850", "Queens on {givens}: two solutions", 8, "b4 d5", ""),
        ("A queen in the corner", "Only four of the 92 solutions start here", 8, "a8", ""),
        ("No long diagonals", "Both are blocked, which leaves 12 solutions", 8, "", diagonals),
        ("Doomed from the start", "It looks harmless, and has no solution", 6, "a6", ""),
    ];
    presets.into_iter().filter_map(preset).collect()
}
