//! Boards with their coordinates and captions, alone or side by side.

use super::{CaptionedScene, ExportRequest, FileFormat, SidePanels, Style, glyphs, paper};
use crate::{
    draw::scene::{Anchor, BoardArt, Drawing, Font, Point, Scene, Shape},
    puzzle::Size,
};

const MAX_COLUMNS: usize = 4;

const SMALL_BOARD_SPEC: LayoutSpec = LayoutSpec {
    target_board_side: 240.0,
    min_square_side: 6.0,
    margin: 28.0,
    font_size: 12.0,
    caption_line_count: 5.0,
};
const LARGE_BOARD_SPEC: LayoutSpec = LayoutSpec {
    target_board_side: 512.0,
    min_square_side: 12.0,
    margin: 44.0,
    font_size: 16.0,
    caption_line_count: 3.0,
};

/// The dimensions of a [`CaptionedBoardLayout`] that do not depend on the board's size.
struct LayoutSpec {
    /// The side of the board, before its squares are rounded up to whole units.
    target_board_side: f32,
    min_square_side: f32,
    margin: f32,
    font_size: f32,
    caption_line_count: f32,
}

/// The dimensions of one board with its margins and caption.
#[derive(Clone, Copy)]
struct CaptionedBoardLayout {
    board_side: f32,
    margin: f32,
    font_size: f32,
    caption_line_count: f32,
}

impl CaptionedBoardLayout {
    fn new(size: Size, is_small: bool, style: Style) -> Self {
        let LayoutSpec { target_board_side, min_square_side, margin, font_size, caption_line_count } =
            if is_small { SMALL_BOARD_SPEC } else { LARGE_BOARD_SPEC };
        let square_side = (target_board_side / f32::from(size.get())).ceil().max(min_square_side);
        let caption_line_count = if style.is_position_only { 0.5 } else { caption_line_count };
        Self { board_side: square_side * f32::from(size.get()), margin, font_size, caption_line_count }
    }

    fn width(self) -> f32 {
        self.board_side + 2.0 * self.margin
    }

    fn height(self) -> f32 {
        (self.board_side + self.margin + self.font_size * (1.8 + 1.4 * self.caption_line_count)).round()
    }

    /// The numbers of columns and rows that put the most boards legibly on a sheet of paper.
    fn grid_on_paper(self) -> [usize; 2] {
        let grids = (1..=MAX_COLUMNS)
            .flat_map(|column_count| (1..=MAX_COLUMNS).map(move |row_count| [column_count, row_count]));
        let is_legible = |&[column_count, row_count]: &[usize; 2]| {
            paper::is_legible([self.width() * column_count as f32, self.height() * row_count as f32])
        };
        grids
            .filter(is_legible)
            .max_by_key(|[column_count, row_count]| column_count * row_count)
            .unwrap_or([1, 1])
    }
}

/// A grid of boards. They are drawn large if there are only one or two, or if they have side panels.
pub(super) struct BoardSheet {
    board_layout: CaptionedBoardLayout,
    column_count: usize,
    /// The number of boards on each page. Only a PDF has more than one page.
    pub boards_per_page: usize,
    style: Style,
    side_panels: Option<SidePanels>,
}

impl BoardSheet {
    pub(super) fn new(
        size: Size,
        board_count: usize,
        ExportRequest { format, style, side_panels, .. }: &ExportRequest,
    ) -> Self {
        let board_layout = CaptionedBoardLayout::new(size, board_count > 2 && side_panels.is_none(), *style);
        let [column_count, row_count] =
            if side_panels.is_some() { [1, 1] } else { board_layout.grid_on_paper() };
        let (column_count, max_boards_per_page) = match format {
            FileFormat::Pdf => (column_count, column_count * row_count),
            _ if side_panels.is_some() || board_count <= column_count * row_count => {
                (column_count, usize::MAX)
            }
            _ => (MAX_COLUMNS, usize::MAX),
        };
        Self {
            board_layout,
            column_count,
            boards_per_page: board_count.clamp(1, max_boards_per_page),
            style: *style,
            side_panels: side_panels.clone(),
        }
    }

    /// The largest number of small boards that are legible on one sheet of paper.
    pub(super) fn max_boards_on_paper(size: Size, style: Style) -> usize {
        CaptionedBoardLayout::new(size, true, style).grid_on_paper().iter().product()
    }

    /// The width and height of a page.
    fn page_dimensions(&self) -> [f32; 2] {
        let column_count = self.boards_per_page.min(self.column_count);
        let row_count = self.boards_per_page.div_ceil(self.column_count);
        let panels_width =
            self.side_panels.as_ref().map_or(0.0, |_| SidePanels::WIDTH + self.board_layout.margin / 2.0);
        [
            self.board_layout.width() * column_count as f32 + panels_width,
            self.board_layout.height() * row_count as f32,
        ]
    }

    pub(super) fn pixel_count(&self) -> f32 {
        self.page_dimensions().iter().product()
    }

    pub(super) fn blank_page(&self) -> Drawing {
        Drawing::with_background(self.style.wording, self.page_dimensions(), self.style.palette().background)
    }

    /// The shapes of the board with index `index` on its page.
    pub(super) fn shapes_of(&self, index: usize, board: &CaptionedScene) -> Vec<Shape> {
        let mut drawing = Drawing::new(self.style.wording);
        self.draw(&mut drawing, index, board);
        drawing.shapes
    }

    /// Draws the board with index `index` on its page.
    pub(super) fn draw(&self, drawing: &mut Drawing, index: usize, board: &CaptionedScene) {
        let CaptionedScene { scene, caption, moment } = board;
        let &Self { board_layout, style, column_count, .. } = self;
        let palette = self.style.palette();
        let position_only_scene = style.is_position_only.then(|| scene.position_only());
        let scene = position_only_scene.as_ref().unwrap_or(scene);
        let column = (index % column_count) as f32;
        let row = (index / column_count) as f32;
        let left = board_layout.width() * column + board_layout.margin;
        let top = board_layout.height() * row + board_layout.margin;
        let border_color = if scene.is_solved { palette.solved_gold } else { palette.border };
        let (corner, square_side) = corner_and_square_side(scene, [left, top, board_layout.board_side]);
        let board_art = BoardArt { scene, palette, corner, square_side };
        let board_side = board_art.board_side();
        drawing.stroke_rect([corner[0], corner[1], board_side, board_side], border_color, 4.0);
        board_art.draw_board(drawing);
        board_art.draw_labels(drawing, board_layout.font_size / 15.0);
        if !style.is_position_only {
            let font = Font::Regular(board_layout.font_size);
            let text_lines = glyphs::wrap(
                &style.wording.text(caption),
                font,
                board_layout.board_side + board_layout.margin,
            );
            for (line_index, text_line) in text_lines.into_iter().enumerate() {
                let y =
                    top + board_layout.board_side + board_layout.font_size * (2.4 + 1.4 * line_index as f32);
                drawing.raw_text(
                    text_line,
                    [left + board_layout.board_side / 2.0, y],
                    font,
                    Anchor::Middle,
                    palette.text,
                );
            }
        }
        if let Some((side_panels, moment)) = self.side_panels.as_ref().zip(moment.as_ref()) {
            let bounds = [
                board_layout.width(),
                top - board_layout.margin / 2.0,
                SidePanels::WIDTH,
                board_layout.height() - board_layout.margin,
            ];
            side_panels.draw(drawing, bounds, moment, style);
        }
    }
}

/// The corner of the scene's board within `area`, and the side of its squares, all in whole units.
fn corner_and_square_side(scene: &Scene, area: [f32; 3]) -> (Point, f32) {
    let [left, top, available_side] = scene.board_area_within(area);
    let squares_per_side = f32::from(scene.size.get());
    let square_side = (available_side / squares_per_side).floor().max(1.0);
    let inset = (available_side - square_side * squares_per_side) / 2.0;
    ([(left + inset).round(), (top + inset).round()], square_side)
}
