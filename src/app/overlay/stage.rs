//! Around and over each board: its coordinates, its numbers, its sentence, and the pointer on its squares.
//! The squares and queens themselves are sprites.

use bevy::math::IVec2;
use bevy_egui::egui::{
    Align, Align2, CursorIcon, Layout, Pos2, Rect, RichText, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::{
    Cx,
    input::repeatable,
    layout::LABELS_HEIGHT,
    theme::{Ink, palette, regular, strong},
    top_bar::strategy_items,
    widgets::{Button, arrows, focusable, from_left, menu, region, unbroken},
};
use crate::{
    app::{
        activity::Activity,
        command::{Command, Configure, Edit, Predict, Tool},
        dispatch::BoardModel,
        view::{Placement, Slot},
    },
    lesson::{Answer, title},
    puzzle::{Scan, Square},
    scene::{Scene, label_stride},
};

pub struct Memory {
    /// The square that the keyboard is on.
    cursor: Square,
}

impl Default for Memory {
    fn default() -> Self {
        Self { cursor: Square::new(0, 0) }
    }
}

/// A board's place on screen.
#[derive(Clone, Copy)]
struct Frame {
    rect: Rect,
    square: f32,
}

impl Frame {
    fn of(self, square: Square) -> Rect {
        Rect::from_min_size(
            self.rect.min + self.square * vec2(square.x().into(), square.y().into()),
            Vec2::splat(self.square),
        )
    }

    fn square_at(self, point: Pos2) -> Option<Square> {
        let lines = (point - self.rect.min) / self.square;
        self.rect.shrink(0.01).contains(point).then(|| Square::new(lines.x as u8, lines.y as u8))
    }
}

pub fn show(ui: &mut Ui, cx: &mut Cx, memory: &mut Memory) {
    let (layout, boards) = (cx.layout, &cx.model.boards);
    let width = layout.stage.width() / boards.len() as f32;
    for (at, &board) in boards.iter().enumerate() {
        let cell = Rect::from_min_size(
            layout.stage.min + vec2(width * at as f32, 0.0),
            vec2(width, layout.stage.height()),
        );
        let frame = place(ui, cx, board, cell);
        if cx.model.is_race() {
            strategy_button(ui, cx, board, frame);
        }
        paint_coordinates(ui, cx, board.scene, frame);
        let counts_height = paint_numbers(ui, board.scene, frame);
        take_pointer(ui, cx, memory, board.scene, frame);
        if layout.sentence_height > 0.0 {
            let room = cell
                .with_min_y(frame.rect.bottom() + counts_height + 12.0)
                .with_max_y(cell.bottom() + 2.0)
                .shrink2(vec2(6.0, 0.0));
            sentence(
                &mut region(ui, &format!("sentence {at}"), room, Layout::top_down(Align::Center)),
                cx,
                board,
            );
        }
    }
}

/// Fits the board into its cell on whole pixels, and tells the sprites.
fn place(ui: &Ui, cx: &mut Cx, board: BoardModel, cell: Rect) -> Frame {
    let (layout, scale, lines) = (cx.layout, ui.pixels_per_point(), f32::from(board.scene.size.get()));
    let has_counts_below = board.scene.scan == Scan::Columns
        && cx.model.boards.iter().any(|b| b.moment.setup.strategy().looks_ahead());
    let above = LABELS_HEIGHT + layout.heading_height;
    let below = layout.sentence_height.max(12.0) + if has_counts_below { 18.0 } else { 0.0 };

    let square_side = ((cell.width() - layout.labels_width).min(cell.height() - above - below) * scale
        / lines)
        .floor()
        .max(1.0);
    let side = square_side * lines / scale;
    let spare = (cell.height() - above - below - side).max(0.0);
    let corner = (pos2(cell.center().x - side / 2.0 + 2.0, cell.top() + above + spare / 2.0) * scale).round();
    cx.stage.set(
        board.slot,
        Placement { corner: IVec2::new(corner.x as i32, corner.y as i32), square_side: square_side as u32 },
    );
    Frame { rect: Rect::from_min_size(corner / scale, Vec2::splat(side)), square: square_side / scale }
}

pub fn sentence(ui: &mut Ui, cx: &Cx, board: BoardModel) {
    let (text, palette) = (unbroken(&cx.model.sentence(board)), palette(ui));
    let is_over =
        board.moment.is_last && matches!(cx.model.activity, Activity::Watch | Activity::Tour { .. });
    let color = if board.scene.is_solved || is_over { palette.gold } else { palette.text };
    // A long sentence gets smaller type, and is never cut off.
    let fits = |size: &f32| {
        ui.painter().layout(text.clone(), regular(*size), color.ink(), ui.available_width()).size().y
            <= ui.available_height()
    };
    let size =
        [0.0, 2.0, 4.0].into_iter().map(|less| cx.layout.sentence_size - less).find(fits).unwrap_or(12.0);
    // Two lines of about the same length read better than a long one and a stub.
    let natural = ui.painter().layout_no_wrap(text.clone(), regular(size), color.ink()).size().x;
    if (1.0..1.6).contains(&(natural / ui.available_width()))
        && ui.layout().horizontal_align() == Align::Center
    {
        ui.set_max_width(natural * 0.62);
    }
    ui.label(RichText::new(text).font(regular(size)).color(color.ink()));
}

fn strategy_button(ui: &mut Ui, cx: &mut Cx, board: BoardModel, frame: Frame) {
    let (strategy, width) = (board.moment.setup.strategy(), (frame.rect.width() + 36.0).min(190.0));
    let area =
        Rect::from_center_size(frame.rect.center_top() - vec2(0.0, LABELS_HEIGHT + 23.0), vec2(width, 46.0));
    let mut ui = region(ui, &format!("{:?}", board.slot), area, from_left());
    let button = Button::new(title(strategy))
        .tooltip("Choose this board’s strategy")
        .opens_menu()
        .width(width)
        .show(&mut ui);
    menu(&button, cx, 350.0, |ui, cx| {
        strategy_items(ui, cx, strategy, |strategy| match board.slot {
            Slot::Main => Configure::Strategy(strategy).into(),
            Slot::Rival => Configure::Rival(Some(strategy)).into(),
        });
    });
}

fn paint_coordinates(ui: &Ui, cx: &Cx, scene: &Scene, frame: Frame) {
    let (palette, notation, painter) = (palette(ui), cx.model.notation(), ui.painter());
    let size = if frame.square < 24.0 { 11.0 } else { 13.0 };
    let stride = label_stride(frame.square, size);
    for scan in [Scan::Columns, Scan::Rows] {
        let current = scene.band.filter(|_| scene.scan == scan).map(|band| band.line);
        for line in scene.size.lines() {
            let is_current = current == Some(line);
            let is_crowded_out = current.is_some_and(|current| current.abs_diff(line) < stride);
            if !is_current && (line % stride != 0 || is_crowded_out) {
                continue;
            }
            let (font, color) =
                if is_current { (strong(size), palette.accent) } else { (regular(size), palette.muted) };
            let middle = frame.of(Square::new(line, line)).center();
            let (at, text) = match scan {
                Scan::Columns => (pos2(middle.x, frame.rect.top() - 14.0), notation.column(line)),
                Scan::Rows => (pos2(frame.rect.left() - 15.0, middle.y), notation.row(line, scene.size)),
            };
            painter.text(at, Align2::CENTER_CENTER, text, font, color.ink());
        }
    }
    let (across, down) = notation.axes();
    painter.text(
        frame.rect.right_top() + vec2(3.0, -14.0),
        Align2::LEFT_CENTER,
        across,
        regular(11.0),
        palette.muted.ink(),
    );
    painter.text(
        frame.rect.left_bottom() + vec2(-15.0, 4.0),
        Align2::CENTER_CENTER,
        down,
        regular(11.0),
        palette.muted.ink(),
    );
}

/// What the strategy knows: conflicts on the squares, and free squares at the ends of the lines. Answers with the
/// room taken below the board.
fn paint_numbers(ui: &Ui, scene: &Scene, frame: Frame) -> f32 {
    let (palette, painter) = (palette(ui), ui.painter());
    let size = (frame.square * 0.3).max(10.0).min(frame.square).round();
    for &(square, count) in scene.conflicts.iter().filter(|_| frame.square >= 7.0) {
        if scene.is_under_ray(square) {
            painter.circle_filled(
                frame.of(square).center(),
                (size * 0.62).min(frame.square / 2.0),
                palette.square(square, 0.0).ink(),
            );
        }
        let font = if count == 0 { strong(size) } else { regular(size) };
        painter.text(frame.of(square).center(), Align2::CENTER_CENTER, count, font, palette.faint.ink());
    }
    let size = (frame.square * 0.85).clamp(8.0, 13.0).round();
    // Two digits need more room side by side than one above the other.
    let least_square = if scene.scan == Scan::Rows { 7.0 } else { 15.0 };
    let fewest = scene.free_counts.iter().min_by_key(|&&(_, free)| free);
    for &(line, free) in
        scene.free_counts.iter().filter(|&entry| frame.square >= least_square || Some(entry) == fewest)
    {
        let middle = frame.of(Square::new(line, line)).center();
        let at = if scene.scan == Scan::Rows {
            pos2(frame.rect.right() + 14.0, middle.y)
        } else {
            pos2(middle.x, frame.rect.bottom() + 15.0)
        };
        let (wash, ink) = if free == 0 {
            (palette.danger_wash, palette.danger)
        } else {
            (palette.accent_wash, palette.accent)
        };
        if frame.square >= 22.0 {
            painter.rect_filled(Rect::from_center_size(at, Vec2::splat(19.0)), 6, wash.ink());
        }
        painter.text(at, Align2::CENTER_CENTER, free, strong(size), ink.ink());
    }
    if scene.scan == Scan::Columns && !scene.free_counts.is_empty() { 18.0 } else { 0.0 }
}

fn take_pointer(ui: &Ui, cx: &mut Cx, memory: &mut Memory, scene: &Scene, frame: Frame) {
    let tool = match cx.model.activity {
        Activity::Edit(editor) => Some(editor.tool),
        Activity::Predict(exercise) if matches!(exercise.shown(), Some((_, None))) => None,
        _ => return,
    };
    let response = ui
        .interact(frame.rect, ui.id().with("board"), Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Board"));
    let (right, down) = arrows(ui, &response);
    let moved = |line: u8, by| line.saturating_add_signed(by).min(scene.size.get() - 1);
    memory.cursor = Square::new(moved(memory.cursor.x(), right), moved(memory.cursor.y(), down));

    let pointed =
        response.interact_pointer_pos().or(response.hover_pos()).and_then(|point| frame.square_at(point));
    let keyed = response.has_focus().then_some(memory.cursor);
    let chosen = if response.interact_pointer_pos().is_some() { pointed } else { keyed };
    let command = |square| -> Command {
        match tool {
            Some(_) if response.secondary_clicked() => Edit::Apply(Tool::Block, square).into(),
            Some(tool) => Edit::Apply(tool, square).into(),
            None => Predict::Answer(Answer::Square(square)).into(),
        }
    };
    if let Some(square) = chosen.filter(|_| response.clicked() || response.secondary_clicked()) {
        cx.send(command(square));
    }
    // Faint, so that a pointer left on a square is not taken for a hint.
    if let Some(square) = pointed {
        ui.painter().rect_filled(frame.of(square), 0, palette(ui).queen.with_alpha(36).ink());
    }
    if let Some(square) = keyed {
        ui.painter().rect_stroke(frame.of(square), 3, palette(ui).band.stroke(3.0), StrokeKind::Inside);
    }
    focusable(ui, &response);
    repeatable(ui, &response, ("board", tool.is_some()));
}
