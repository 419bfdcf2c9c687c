//! What fits on a sheet of paper.

/// The width and height of A4 paper, in points.
pub(super) const A4_SIZE: [f32; 2] = [595.0, 842.0];
const POINTS_PER_PIXEL: f32 = 0.75;
/// The smallest scale at which a drawing is legible: its smallest labels, of font size 10, then print at 6 points.
const MIN_LEGIBLE_SCALE: f32 = 0.6;

/// Whether an exported picture is scaled down to fit a sheet of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PageScaling {
    /// The picture shrinks to fit A4. A search tree first has subtrees folded away, until it is legible at that size.
    #[default]
    FitToPaper,
    /// The picture keeps its natural size.
    FullSize,
}

/// The scale, at most 1, at which a drawing fits on A4 in portrait or landscape.
pub(super) fn scale_to_fit([width, height]: [f32; 2]) -> f32 {
    (A4_SIZE[0] / width.min(height)).min(A4_SIZE[1] / width.max(height)).min(1.0)
}

/// Like [`scale_to_fit`], for a drawing whose unit is a CSS pixel.
pub(super) fn scale_to_fit_in_pixels(width_and_height: [f32; 2]) -> f32 {
    scale_to_fit(width_and_height.map(|pixels| pixels * POINTS_PER_PIXEL))
}

/// Whether a drawing of this width and height is still legible when scaled to fit A4.
pub(super) fn is_legible(width_and_height: [f32; 2]) -> bool {
    scale_to_fit(width_and_height) >= MIN_LEGIBLE_SCALE
}
