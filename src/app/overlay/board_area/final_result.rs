//! Shows a finished search's solutions in place of its board, which is empty because every queen has been removed.

use bevy_egui::egui::{Align2, CursorIcon, Pos2, Rect, Sense, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::{
    app::{
        command::PlayCommand,
        overlay::{
            UiContext, paint,
            theme::{ColorExt, palette, regular_font, strong_font},
            widgets::{set_accessible_label, text_of},
        },
    },
    draw::Scene,
    puzzle::Size,
    search::Goal,
    text::message,
};

const MAX_SOLUTIONS_SHOWN: u64 = 100;

/// The cells in which the solutions are drawn.
struct SolutionGrid {
    centre: Pos2,
    cell_side: f32,
    column_count: u64,
    cell_count: u64,
}

impl SolutionGrid {
    /// A grid with the largest cells that hold all solutions, or with as many as fit at the minimum size.
    fn new(area: Rect, board_size: Size, solution_count: u64) -> Self {
        let wanted_cell_count = solution_count.min(MAX_SOLUTIONS_SHOWN);
        let min_cell_side = (3.0 * f32::from(board_size.get()) + 4.0).max(28.0);
        let cell_side_for = |column_count: u64| {
            let row_count = wanted_cell_count.div_ceil(column_count).max(1);
            (area.width() / column_count as f32).min(area.height() / row_count as f32)
        };
        let cell_side = (1..=12).map(cell_side_for).fold(min_cell_side, f32::max).floor();
        let column_count = (area.width() / cell_side) as u64;
        let row_count = (area.height() / cell_side) as u64;
        Self {
            centre: area.center(),
            cell_side,
            column_count,
            cell_count: wanted_cell_count.min(column_count * row_count),
        }
    }

    /// The rectangle of the cell at `index`. Each row is centred, including a short last one.
    fn cell_rect(&self, index: u64) -> Rect {
        let row = index / self.column_count;
        let row_count = self.cell_count.div_ceil(self.column_count);
        let cells_in_row = self.column_count.min(self.cell_count - row * self.column_count);
        let offset = vec2(
            (index % self.column_count) as f32 - cells_in_row as f32 / 2.0,
            row as f32 - row_count as f32 / 2.0,
        );
        Rect::from_min_size(self.centre + self.cell_side * offset, Vec2::splat(self.cell_side))
    }
}

pub(super) fn show(ui: &Ui, cx: &mut UiContext, area: Rect) {
    let board = cx.model.main_board();
    let figures = board.moment.figures;
    let palette = palette(ui);
    let painter = ui.painter();
    let scale = (area.width() / 440.0).clamp(0.7, 1.6);
    painter.rect(
        area.expand(4.0),
        8,
        palette.panel.color32(),
        palette.border.stroke(1.0),
        StrokeKind::Inside,
    );
    let title_top = if figures.routes == 0 { area.center().y - 30.0 * scale } else { area.top() + 4.0 };
    let grid = SolutionGrid::new(
        area.with_min_y(title_top + 62.0 * scale).shrink(2.0),
        board.scene.size,
        figures.routes,
    );

    let title = match figures.routes {
        0 => message!("result-no-solution"),
        count => message!("solution-count", count),
    };
    let subtitle = match grid.cell_count < figures.routes && grid.cell_count > 0 {
        true => message!("result-first-few", count = grid.cell_count),
        false => message!("result-work", count = figures.tested),
    };
    let response = ui.interact(area, ui.id().with("result"), Sense::CLICK);
    set_accessible_label(&response, || message!("result-spoken", title = &title));
    let title_font = strong_font((30.0 * scale).round());
    let title_rect = painter.text(
        pos2(area.center().x, title_top),
        Align2::CENTER_TOP,
        text_of(ui, &title),
        title_font,
        palette.gold.color32(),
    );
    let subtitle_font = regular_font((15.0 * scale).round());
    painter.text(
        title_rect.center_bottom(),
        Align2::CENTER_TOP,
        text_of(ui, &subtitle),
        subtitle_font,
        palette.muted.color32(),
    );

    let pointer = response.hover_pos().or(response.interact_pointer_pos());
    for route_number in 1..=grid.cell_count {
        let Some(route) = board.timeline.lookups.route(route_number) else { continue };
        let cell = grid.cell_rect(route_number - 1);
        let scene = Scene::of_placement(board.moment.board(), route.queens());
        let board_rect =
            paint::small_board(ui, painter, &scene, cell.shrink((0.04 * grid.cell_side).max(2.5)));
        if pointer.is_some_and(|pointer| cell.contains(pointer)) {
            painter.rect_stroke(board_rect, 2, palette.solved_gold.stroke(3.0), StrokeKind::Outside);
            ui.set_cursor_icon(CursorIcon::PointingHand);
            if response.clicked() {
                cx.send(PlayCommand::Seek(Goal::Route(route_number)));
            }
        }
    }
}
