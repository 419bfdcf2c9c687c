//! Equal cells for the panels of a bare figure, which has no tabs to reach a panel that does not fit.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use crate::app::overlay::widgets::allocate_row;

const CELL_GAP: f32 = 4.0;
/// The size at which most panels read well. The grid's cells come as near to it as they can.
const WANTED_CELL_SIZE: Vec2 = vec2(300.0, 180.0);
/// No cell is smaller than this. The grid grows downwards instead, and scrolls.
const MIN_CELL_SIZE: Vec2 = vec2(128.0, 84.0);

/// Allocates `cell_count` cells, in rows that together fill `height`. A short last row has wider cells.
pub(super) fn allocate_cells(ui: &mut Ui, cell_count: usize, height: f32) -> Vec<Rect> {
    if cell_count == 0 {
        return Vec::new();
    }
    let size = vec2(ui.available_width(), height);
    let column_count = best_column_count(cell_count, size);
    let row_count = cell_count.div_ceil(column_count);
    let cell_height = part_length(size.y, row_count).max(MIN_CELL_SIZE.y);
    let area = allocate_row(ui, (cell_height + CELL_GAP) * row_count as f32 - CELL_GAP);
    let cell_at = |index: usize| {
        let row = index / column_count;
        let column = index % column_count;
        let cells_in_row = column_count.min(cell_count - row * column_count);
        let cell_size = vec2(part_length(size.x, cells_in_row), cell_height);
        let offset = (cell_size + Vec2::splat(CELL_GAP)) * vec2(column as f32, row as f32);
        Rect::from_min_size(area.min + offset, cell_size)
    };
    (0..cell_count).map(cell_at).collect()
}

fn best_column_count(cell_count: usize, size: Vec2) -> usize {
    let fraction_of_wanted_size = |column_count: usize| {
        let row_count = cell_count.div_ceil(column_count);
        let cell_size = vec2(part_length(size.x, column_count), part_length(size.y, row_count));
        (cell_size / WANTED_CELL_SIZE).min_elem()
    };
    (1..=cell_count)
        .filter(|&column_count| part_length(size.x, column_count) >= MIN_CELL_SIZE.x)
        .max_by(|&first, &second| fraction_of_wanted_size(first).total_cmp(&fraction_of_wanted_size(second)))
        .unwrap_or(1)
}

/// The length of each of `part_count` equal parts of `length`, with gaps between them.
fn part_length(length: f32, part_count: usize) -> f32 {
    (length + CELL_GAP) / part_count as f32 - CELL_GAP
}
