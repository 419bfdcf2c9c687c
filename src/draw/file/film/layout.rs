//! Divides a frame of any shape among the headline, the boards and their panels. A frame has the area of 1280 × 720
//! units, whatever its pixels.

use emath::{Rect, Vec2, pos2, vec2};

use super::FrameSize;

const AREA: f32 = 1280.0 * 720.0;
const MARGIN: f32 = 24.0;
const GAP: f32 = 16.0;
/// The space around a board for its coordinates and its counts of free squares.
const LABELS: Vec2 = vec2(64.0, 54.0);
const FIGURES_HEIGHT: f32 = 30.0;

pub(super) struct FrameLayout {
    pub headline: Rect,
    /// One for each board.
    pub cells: Vec<CellLayout>,
}

/// Where one board is, with what belongs to it.
#[derive(Clone, Copy)]
pub(super) struct CellLayout {
    /// The line with the run's name and its counts.
    pub figures: Rect,
    pub board: Rect,
    pub sentence: Rect,
    pub panels: Rect,
}

/// Pixels for each unit.
pub(super) fn scale_of(frame: FrameSize) -> f32 {
    (frame.width as f32 * frame.height as f32 / AREA).sqrt()
}

impl FrameLayout {
    pub(super) fn new(size: Vec2, board_count: usize, has_panels: bool) -> Self {
        let area = Rect::from_min_size(pos2(0.0, 0.0), size).shrink2(vec2(MARGIN, MARGIN / 2.0));
        let headline_height = if size.x >= 1200.0 { 88.0 } else { 150.0 };
        let (headline, body) = area.split_top_bottom_at_y(area.top() + headline_height);
        let cells = match board_count {
            1 => vec![body],
            _ => <[Rect; 2]>::from(if size.x >= size.y {
                body.split_left_right_at_fraction(0.5)
            } else {
                body.split_top_bottom_at_fraction(0.5)
            })
            .map(|cell| cell.shrink(GAP / 2.0))
            .into(),
        };
        let cells =
            cells.into_iter().map(|cell| CellLayout::new(cell, board_count > 1, has_panels)).collect();
        Self { headline, cells }
    }
}

impl CellLayout {
    fn new(cell: Rect, is_race: bool, has_panels: bool) -> Self {
        // A racer's name comes first, so that it is clear whose board this is.
        let (figures, rest) = if is_race {
            cell.split_top_bottom_at_y(cell.top() + FIGURES_HEIGHT)
        } else {
            let (rest, figures) = cell.split_top_bottom_at_y(cell.bottom() - FIGURES_HEIGHT);
            (figures, rest)
        };
        let sentence_height = if cell.width() > 1100.0 { 38.0 } else { 68.0 };
        let available = rest.size() - vec2(0.0, sentence_height);
        let is_stacked = has_panels && available.y > available.x;
        let (board_box, panels_size) = match (has_panels, is_stacked) {
            (false, _) => (Vec2::splat(available.min_elem()), Vec2::ZERO),
            (true, true) => {
                let side = available.x.min(0.56 * available.y);
                (Vec2::splat(side), vec2(available.x, available.y - side))
            }
            (true, false) => {
                let side = available.y.min(0.53 * available.x);
                let width = (available.x - side - GAP).min(1.25 * side);
                (Vec2::splat(side), vec2(width, side.max(width).min(available.y) - GAP))
            }
        };
        let board_side = (board_box - LABELS).min_elem();
        let full_width = |top: f32| Rect::from_x_y_ranges(cell.x_range(), top..=top + sentence_height);
        if is_stacked {
            let board = Rect::from_center_size(
                rest.center_top() + vec2(0.0, board_box.y / 2.0),
                Vec2::splat(board_side),
            );
            let sentence = full_width(rest.top() + board_box.y - GAP);
            return Self { figures, board, sentence, panels: rest.with_min_y(sentence.bottom() + GAP / 2.0) };
        }
        let row_width = board_box.x + if has_panels { GAP + panels_size.x } else { 0.0 };
        let row_size = vec2(row_width, board_box.y.max(panels_size.y));
        let row = Rect::from_center_size(rest.center() - vec2(0.0, sentence_height / 2.0), row_size);
        Self {
            figures,
            board: Rect::from_center_size(
                row.left_center() + vec2(board_box.x / 2.0, 4.0),
                Vec2::splat(board_side),
            ),
            sentence: full_width(row.bottom()),
            panels: Rect::from_center_size(row.right_center() - vec2(panels_size.x / 2.0, 0.0), panels_size),
        }
    }

    /// Divides the panels' area into `count` parts that are as nearly square as can be.
    pub(super) fn panel_areas(&self, count: usize) -> impl Iterator<Item = Rect> + use<> {
        let area = self.panels.expand(GAP / 4.0);
        let part_size =
            move |columns: usize| area.size() / vec2(columns as f32, count.div_ceil(columns) as f32);
        // A panel of text needs more width than height.
        let usable_side = |columns: usize| (part_size(columns) / vec2(1.5, 1.0)).min_elem();
        let columns = (1..=count).max_by(|&a, &b| usable_side(a).total_cmp(&usable_side(b))).unwrap_or(1);
        let size = part_size(columns);
        (0..count).map(move |index| {
            let offset = size * vec2((index % columns) as f32, (index / columns) as f32);
            Rect::from_min_size(area.min + offset, size).shrink(GAP / 4.0)
        })
    }
}
