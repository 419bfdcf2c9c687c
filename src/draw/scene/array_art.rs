//! Draws the three arrays around a board: each flag at the end of its line, and under the board the code that reads
//! them.
//!
//! Distances are in *units*. A unit is the side of a square, kept within limits so that a flag's index is legible on
//! a board of any size.

use super::{
    Anchor, BoardArt, Color, Drawing, Font, Point, Scene,
    arrays::{Arrays, Flag, FlagAccess, FlagArray},
};
use crate::puzzle::{Notation, Scan, Size};

const MIN_UNIT: f32 = 32.0;
const MAX_UNIT: f32 = 80.0;
/// A unit shrinks below `MIN_UNIT` if the board would otherwise be fewer units wide than this.
const MIN_UNITS_PER_BOARD: f32 = 4.5;

/// The space that the arrays need above the board, in units.
const MARGIN_ABOVE: f32 = 0.55;
/// The space for two tiers of flags and the line of code, in units.
const MARGIN_BELOW: f32 = 1.6;
const BOTH_MARGINS: f32 = MARGIN_ABOVE + MARGIN_BELOW;

/// How far the centres of each array's flags lie from the board, in units. Where the two arrays of diagonals share an
/// edge, their distances make two tiers.
const STRAIGHTS_DISTANCE: f32 = 0.32;
const SUMS_DISTANCE: f32 = 0.27;
const DIFFS_DISTANCE: f32 = 0.75;
const FLAG_RADIUS: f32 = 0.21;

/// How far the middle of the line of code lies below the board, in units.
const CODE_DISTANCE: f32 = 1.32;
/// How much wider than the board's area the line of code may be. It then uses the margins of the coordinates.
const CODE_OVERHANG: f32 = 24.0;
/// The most characters in the line of code, with and without the spaces in its formulas.
const MAX_CODE_LENGTH: f32 = 56.0;
const MAX_COMPACT_CODE_LENGTH: f32 = 44.0;
/// Below this font size, the formulas lose their spaces.
const MIN_SPACED_CODE_FONT_SIZE: f32 = 10.0;
const MIN_CODE_FONT_SIZE: f32 = 8.0;
/// The width of a character of the code font, as a fraction of the font's size.
const CHARACTER_WIDTH_RATIO: f32 = 0.6;

impl Scene {
    /// The left, top and side of the square that the board itself may fill within `area`. The arrays take the rest.
    pub(crate) fn board_area_within(&self, area: [f32; 3]) -> [f32; 3] {
        if self.arrays.is_none() {
            return area;
        }
        let [left, top, side] = area;
        let min_unit = MIN_UNIT.min(side / (MIN_UNITS_PER_BOARD + BOTH_MARGINS));
        let unit = (side / (f32::from(self.size.get()) + BOTH_MARGINS)).clamp(min_unit, MAX_UNIT);
        let board_side = side - BOTH_MARGINS * unit;
        let spare_length = side - board_side;
        [left + spare_length / 2.0, top + spare_length * MARGIN_ABOVE / BOTH_MARGINS, board_side]
    }
}

impl BoardArt<'_> {
    /// Draws the scene's arrays, if it has any.
    pub(super) fn draw_arrays(self, drawing: &mut Drawing) {
        let Some(arrays) = &self.scene.arrays else { return };
        let lit_flags_and_access = arrays.lit_flags();
        let mut unlit_flags = arrays.flags();
        unlit_flags
            .retain(|flag| lit_flags_and_access.is_none_or(|(lit_flags, _)| !lit_flags.contains(flag)));
        if self.has_room_for_every_index() {
            // A tail of the outer tier may pass under a flag of the inner one, so all tails come first.
            for &flag in &unlit_flags {
                self.draw_tail(drawing, flag, self.flag_edge_color(flag), self.flag_line_width());
            }
            for &flag in &unlit_flags {
                self.draw_flag(drawing, flag, self.array_color(flag.array));
            }
        } else {
            for &flag in &unlit_flags {
                self.draw_dot(drawing, flag);
            }
        }
        if let Some((lit_flags, access)) = lit_flags_and_access {
            self.draw_lit_flags(drawing, lit_flags, access);
        }
        self.draw_array_code(drawing, arrays);
    }

    /// Whether the flags show the same numbers as the labels of these rows or columns would, and so replace them.
    pub(super) fn flags_replace_labels(self, labelled_lines: Scan, notation: Notation) -> bool {
        self.scene.arrays.is_some()
            && labelled_lines != self.scene.scan
            && matches!(notation, Notation::Xy | Notation::RowColumnFromZero)
            && self.has_room_for_every_index()
    }

    /// How far the labels of these rows or columns must move away from the board, to clear the flags.
    pub(super) fn label_offset_for_flags(self, labelled_lines: Scan, notation: Notation) -> f32 {
        if self.scene.arrays.is_none() || self.flags_replace_labels(labelled_lines, notation) {
            return 0.0;
        }
        SUMS_DISTANCE * self.flag_unit() + FLAG_RADIUS * self.disc_unit()
    }

    fn draw_lit_flags(self, drawing: &mut Drawing, flags: [Flag; 3], access: FlagAccess) {
        let line_width = self.flag_line_width();
        let ring_radius_of = |flag: Flag| self.flag_radius(flag.index) + 1.5 * line_width;
        for flag in flags {
            // Clearing tests nothing, so it is shown more quietly.
            let (color, width) = match access {
                FlagAccess::Clear => (self.palette.muted, line_width),
                _ if is_cause_of_rejection(flag, access) => (self.palette.danger, 2.0 * line_width),
                _ => (self.palette.text, 1.5 * line_width),
            };
            self.draw_tail(drawing, flag, color, width);
            drawing.fill_circle(self.flag_centre(flag), ring_radius_of(flag), self.palette.background);
            drawing.stroke_circle(self.flag_centre(flag), ring_radius_of(flag), color, width);
        }
        for flag in flags {
            let is_cause = is_cause_of_rejection(flag, access);
            self.draw_flag(
                drawing,
                flag,
                if is_cause { self.palette.danger } else { self.array_color(flag.array) },
            );
        }
    }

    /// Draws a disc with the flag's index. It is filled if the flag is set, and otherwise outlined.
    fn draw_flag(self, drawing: &mut Drawing, flag: Flag, color: Color) {
        let centre = self.flag_centre(flag);
        let radius = self.flag_radius(flag.index);
        let background = self.palette.background;
        let font_size = (1.3 * FLAG_RADIUS * self.disc_unit()).round();
        if flag.is_set {
            drawing.fill_circle(centre, radius, color);
            drawing.raw_text(flag.index, centre, Font::Strong(font_size), Anchor::Middle, background);
        } else {
            drawing.fill_circle(centre, radius, background);
            drawing.stroke_circle(centre, radius, self.flag_edge_color(flag), self.flag_line_width());
            drawing.raw_text(flag.index, centre, Font::Regular(font_size), Anchor::Middle, color);
        }
    }

    fn draw_dot(self, drawing: &mut Drawing, flag: Flag) {
        let centre = self.flag_centre(flag);
        let radius = 0.3 * self.square_side;
        if flag.is_set {
            drawing.fill_circle(centre, radius + 0.5, self.flag_edge_color(flag));
        } else {
            drawing.stroke_circle(centre, radius, self.flag_edge_color(flag), 1.0);
        }
    }

    /// Joins the flag to the end of its line.
    fn draw_tail(self, drawing: &mut Drawing, flag: Flag, color: Color, width: f32) {
        let [line_end, _] = line_end_and_offset(flag, self.scene.size, self.scene.scan);
        drawing.line(&[self.point_at(line_end), self.flag_centre(flag)], color, width);
    }

    /// Draws the three elements that the step used, as a line of code that is centred under the board.
    fn draw_array_code(self, drawing: &mut Drawing, arrays: &Arrays) {
        let unit = self.flag_unit();
        // The font fits the longest possible line, so that its size is the same at every step.
        let max_width = self.board_side() + BOTH_MARGINS * unit + CODE_OVERHANG;
        let font_size_for =
            |length: f32| (max_width / (CHARACTER_WIDTH_RATIO * length)).min(0.36 * unit).floor();
        let is_compact = font_size_for(MAX_CODE_LENGTH) < MIN_SPACED_CODE_FONT_SIZE;
        let font_size = font_size_for(if is_compact { MAX_COMPACT_CODE_LENGTH } else { MAX_CODE_LENGTH });
        if font_size < MIN_CODE_FONT_SIZE {
            return;
        }
        let texts = FlagArray::ALL.map(|array| {
            let text = drawing.wording.text(&arrays.element_as_code(array));
            if is_compact { text.replace(' ', "") } else { text }
        });
        let character_width = CHARACTER_WIDTH_RATIO * font_size;
        let widths = texts.each_ref().map(|text| character_width * text.chars().count() as f32);
        let gap = character_width * if is_compact { 1.0 } else { 2.0 };
        let total_width = widths.iter().sum::<f32>() + 2.0 * gap;

        let [left, top] = self.corner;
        let mut x = left + (self.board_side() - total_width) / 2.0;
        let y = top + self.board_side() + CODE_DISTANCE * unit;
        for ((array, text), width) in FlagArray::ALL.into_iter().zip(texts).zip(widths) {
            let is_cause = arrays
                .lit_flags()
                .is_some_and(|(flags, access)| is_cause_of_rejection(flags[array as usize], access));
            let color = if is_cause { self.palette.danger } else { self.array_color(array) };
            drawing.raw_text(text, [x, y], Font::Code(font_size), Anchor::Start, color);
            // The underline marks the cause for those who cannot tell the colours apart.
            if is_cause {
                let underline_y = y + 0.7 * font_size;
                drawing.line(&[[x, underline_y], [x + width, underline_y]], color, self.flag_line_width());
            }
            x += width + gap;
        }
    }

    fn flag_unit(self) -> f32 {
        self.square_side.clamp(MIN_UNIT.min(self.board_side() / MIN_UNITS_PER_BOARD), MAX_UNIT)
    }

    /// The unit for a flag's disc, which stays legible beside the smallest board.
    fn disc_unit(self) -> f32 {
        self.square_side.clamp(MIN_UNIT, MAX_UNIT)
    }

    fn flag_line_width(self) -> f32 {
        0.03 * self.disc_unit()
    }

    /// An index of three digits needs a larger disc.
    fn flag_radius(self, index: u8) -> f32 {
        FLAG_RADIUS * self.disc_unit() * if index < 100 { 1.0 } else { 1.35 }
    }

    fn flag_centre(self, flag: Flag) -> Point {
        let [line_end, [x_offset, y_offset]] = line_end_and_offset(flag, self.scene.size, self.scene.scan);
        let [x, y] = self.point_at(line_end);
        [x + x_offset * self.flag_unit(), y + y_offset * self.flag_unit()]
    }

    /// Whether neighbouring flags have room for their discs. Otherwise only the lit flags have one, and the rest are dots.
    fn has_room_for_every_index(self) -> bool {
        let last_index = FlagArray::Sums.flag_count(self.scene.size) - 1;
        self.square_side >= 2.0 * self.flag_radius(last_index) + 2.0
    }

    fn array_color(self, array: FlagArray) -> Color {
        self.palette.array_flags[array as usize]
    }

    /// The colour of a flag's outline and tail. Those of a clear flag are fainter, so that the set flags stand out.
    fn flag_edge_color(self, flag: Flag) -> Color {
        let color = self.array_color(flag.array);
        if flag.is_set { color } else { color.mix(self.palette.background, 0.4) }
    }
}

fn is_cause_of_rejection(flag: Flag, access: FlagAccess) -> bool {
    access == FlagAccess::Reject && flag.is_set
}

/// Where the flag's line leaves the board, in squares from its corner, and the flag's offset from there, in units.
fn line_end_and_offset(flag: Flag, size: Size, scan: Scan) -> [Point; 2] {
    let side = f32::from(size.get());
    let index = f32::from(flag.index);
    let diagonal_end_y = (index + 1.0).min(side);
    let points_for_rows = match flag.array {
        FlagArray::Straights => [[index + 0.5, 0.0], [0.0, -STRAIGHTS_DISTANCE]],
        // The lower-left end, on the left edge and then on the bottom edge.
        FlagArray::Sums => [[(index + 1.0 - side).max(0.0), diagonal_end_y], [-SUMS_DISTANCE, SUMS_DISTANCE]],
        // The lower-right end, on the right edge and then on the bottom edge.
        FlagArray::Diffs => [[(2.0 * side - 1.0 - index).min(side), diagonal_end_y], [DIFFS_DISTANCE; 2]],
    };
    if scan == Scan::Rows { points_for_rows } else { points_for_rows.map(|[x, y]| [y, x]) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        draw::{Shape, Theme},
        test_support::search,
        text::Wording,
        timeline::moment_of_search,
    };

    fn scene_at(link: &str) -> Scene {
        let moment = moment_of_search(&search(link));
        Scene::of(&moment).with_arrays(&moment)
    }

    /// The board in a square area of this side, whose corner is the origin.
    fn art_within(scene: &Scene, area_side: f32) -> BoardArt<'_> {
        let [left, top, side] = scene.board_area_within([0.0, 0.0, area_side]);
        let square_side = side / f32::from(scene.size.get());
        BoardArt { scene, palette: Theme::Dark.palette(), corner: [left, top], square_side }
    }

    fn label_texts(link: &str, notation: Notation) -> Vec<String> {
        let mut drawing = Drawing::new(Wording::english(notation));
        art_within(&scene_at(link), 480.0).draw_labels(&mut drawing, 1.0);
        let text_of = |shape: Shape| if let Shape::Text { text, .. } = shape { Some(text) } else { None };
        drawing.shapes.into_iter().filter_map(text_of).collect()
    }

    #[test]
    fn an_index_has_enough_contrast_in_both_themes() {
        for palette in [Theme::Dark, Theme::Light].map(Theme::palette) {
            assert!(palette.array_flags.iter().all(|color| color.contrast(palette.background) >= 4.5));
        }
    }

    #[test]
    fn a_board_without_arrays_keeps_its_whole_area() {
        assert_eq!(scene_at("strategy=mark").board_area_within([3.0, 5.0, 400.0]), [3.0, 5.0, 400.0]);
    }

    #[test]
    fn each_lit_flag_lies_on_a_line_through_the_steps_square() {
        for scan in ["rows", "columns"] {
            let mut search = search(&format!("size=5&scan={scan}"));
            while search.forward() {
                let moment = moment_of_search(&search);
                let scene = Scene::of(&moment).with_arrays(&moment);
                let Some((flags, _)) = scene.arrays.as_ref().unwrap().lit_flags() else { continue };
                let art = art_within(&scene, 480.0);
                let [x, y] = art.centre_of(moment.event.unwrap().square().unwrap());
                let [straight, sum, diff] =
                    flags.map(|flag| art.flag_centre(flag)).map(|[flag_x, flag_y]| [flag_x - x, flag_y - y]);
                let across_straight = if scan == "rows" { straight[0] } else { straight[1] };
                for error in [across_straight, sum[0] + sum[1], diff[0] - diff[1]] {
                    assert!(error.abs() < 0.01, "step {} by {scan}", search.step());
                }
            }
        }
    }

    #[test]
    fn the_flags_stay_in_the_area_and_off_each_other() {
        for link in ["size=1", "size=4", "size=8", "size=8&scan=columns", "size=12"] {
            for area_side in [280.0, 480.0, 900.0] {
                let scene = scene_at(link);
                let art = art_within(&scene, area_side);
                let radius = art.flag_radius(0);
                let flags = scene.arrays.as_ref().unwrap().flags();
                let centres: Vec<Point> = flags.into_iter().map(|flag| art.flag_centre(flag)).collect();
                for (position, &[x, y]) in centres.iter().enumerate() {
                    assert!(x.min(y) >= radius && x.max(y) <= area_side - radius, "{link} in {area_side}");
                    let is_apart =
                        |&[other_x, other_y]: &Point| (x - other_x).hypot(y - other_y) > 2.0 * radius;
                    assert!(centres[..position].iter().all(is_apart), "{link} in {area_side}");
                }
            }
        }
    }

    #[test]
    fn the_flags_replace_the_column_labels_only_where_their_numbers_agree() {
        let count_of = |wanted: &str, notation| {
            label_texts("size=4", notation).iter().filter(|text| text.as_str() == wanted).count()
        };
        // One flag of each array, and a row's label.
        assert_eq!(count_of("2", Notation::RowColumnFromZero), 4);
        assert_eq!(count_of("2", Notation::RowColumn), 5);
        assert_eq!(count_of("c", Notation::Chess), 1);
    }

    #[test]
    fn a_large_board_shows_only_the_indices_of_the_lit_flags() {
        // Chess notation keeps the columns' labels from looking like indices, and no row has the label 0.
        let texts = label_texts("size=40&step=1", Notation::Chess);
        let count_of = |wanted: &str| texts.iter().filter(|text| text.as_str() == wanted).count();
        assert_eq!([count_of("0"), count_of("39"), count_of("41")], [2, 1, 0]);
        assert_eq!(count_of("diffs[0 − 0 + 39 = 39]"), 1);
    }
}
