//! Marks as numbers, and as the text in a sheet.

/// Reads a number with a decimal point or a decimal comma.
pub(super) fn read_points(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|points: &f64| points.is_finite())
}

pub(super) fn round_points(points: f64) -> f64 {
    // Adding zero turns the negative zero of an empty sum into a plain one.
    (points * 100.0).round() / 100.0 + 0.0
}

/// The number with at most two decimal places, and no trailing zero.
pub(super) fn points_text(points: f64) -> String {
    round_points(points).to_string()
}
