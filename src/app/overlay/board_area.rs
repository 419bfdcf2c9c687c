//! Around and over each board: its coordinates, its numbers, its sentence, and the pointer on its squares.
//! The squares and queens themselves are sprites.

use bevy::math::IVec2;
use bevy_egui::egui::{
    Align, CursorIcon, Layout, Pos2, Rect, RichText, Sense, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
    pos2, vec2,
};

use super::{
    UiContext,
    input::repeatable,
    layout::LABELS_HEIGHT,
    paint,
    theme::{Ink, palette, regular},
    top_bar::strategy_items,
    widgets::{Button, arrows, focusable, from_left, menu, region, unbroken},
};
use crate::{
    app::{
        board_id::BoardId,
        command::{Command, EditCommand, ExerciseCommand, Mode, SetupCommand, Tool},
        model::BoardModel,
        view::Placement,
    },
    options::Choice,
    puzzle::{Scan, Square},
    scene::{BoardArt, Scene},
};

pub(crate) struct Memory {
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
struct BoardRect {
    rect: Rect,
    square: f32,
}

impl BoardRect {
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

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory) {
    let (layout, boards) = (cx.layout, &cx.model.boards);
    let width = layout.boards.width() / boards.len() as f32;
    for (at, &board) in boards.iter().enumerate() {
        let cell = Rect::from_min_size(
            layout.boards.min + vec2(width * at as f32, 0.0),
            vec2(width, layout.boards.height()),
        );
        let frame = place(ui, cx, board, cell);
        if cx.model.playback.is_race() {
            strategy_button(ui, cx, board, frame);
        }
        let art = BoardArt {
            scene: board.scene,
            palette: palette(ui),
            corner: frame.rect.min.into(),
            square: frame.square,
        };
        paint::drawing(ui, ui.painter(), |drawing| art.labels(drawing, cx.model.notation(), 1.0));
        let counts_height =
            if board.scene.scan == Scan::Columns && !board.scene.free_counts.is_empty() { 18.0 } else { 0.0 };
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
fn place(ui: &Ui, cx: &mut UiContext, board: BoardModel, cell: Rect) -> BoardRect {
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
    cx.placements.set(
        board.id,
        Placement { corner: IVec2::new(corner.x as i32, corner.y as i32), square_side: square_side as u32 },
    );
    BoardRect { rect: Rect::from_min_size(corner / scale, Vec2::splat(side)), square: square_side / scale }
}

pub(crate) fn sentence(ui: &mut Ui, cx: &UiContext, board: BoardModel) {
    let (text, palette) = (unbroken(&cx.model.sentence(board)), palette(ui));
    let is_over = board.moment.is_last && cx.model.activity().shows_search();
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

fn strategy_button(ui: &mut Ui, cx: &mut UiContext, board: BoardModel, frame: BoardRect) {
    let (strategy, width) = (board.moment.setup.strategy(), (frame.rect.width() + 36.0).min(190.0));
    let area =
        Rect::from_center_size(frame.rect.center_top() - vec2(0.0, LABELS_HEIGHT + 23.0), vec2(width, 46.0));
    let mut ui = region(ui, &format!("{:?}", board.id), area, from_left());
    let button = Button::new(strategy.title())
        .tooltip("Choose this board’s strategy")
        .opens_menu()
        .width(width)
        .show(&mut ui);
    menu(&button, cx, 350.0, |ui, cx| {
        strategy_items(ui, cx, strategy, |strategy| match board.id {
            BoardId::Main => SetupCommand::Strategy(strategy).into(),
            BoardId::Rival => SetupCommand::Rival(strategy).into(),
        });
    });
}

fn take_pointer(ui: &Ui, cx: &mut UiContext, memory: &mut Memory, scene: &Scene, frame: BoardRect) {
    let tool = match cx.model.mode() {
        Mode::Edit => Some(cx.model.activities.editor.tool),
        Mode::Predict if matches!(cx.model.activities.exercise.current(), Some((_, None))) => None,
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
            Some(_) if response.secondary_clicked() => EditCommand::Apply(Tool::Block, square).into(),
            Some(tool) => EditCommand::Apply(tool, square).into(),
            None => ExerciseCommand::Answer(Choice::Square(square)).into(),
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
        ui.painter().rect_stroke(
            frame.of(square),
            3,
            palette(ui).current_line.stroke(3.0),
            StrokeKind::Inside,
        );
    }
    focusable(ui, &response);
    repeatable(ui, &response, ("board", tool.is_some()));
}
