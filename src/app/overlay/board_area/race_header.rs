//! The heading over each board of a race: its strategy, its score (the squares tested), and whether it has won.

use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::{
    app::{
        command::SetupCommand,
        model::BoardModel,
        overlay::{
            UiContext, paint, strategy_menu,
            theme::{ColorExt, palette, regular_font, strong_font},
            widgets::{accessible_label, child_ui, left_to_right, paint_fitted, text_of},
        },
    },
    draw::{BoardLayout, Color, SquareSymbol},
    text::{Message, message},
};

const TITLE_HEIGHT: f32 = 46.0;
/// A bare figure's title is no button, so it needs less height.
const BARE_TITLE_HEIGHT: f32 = 24.0;

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum RacerState {
    Running,
    /// This search has tested more squares than its rival, which moves next.
    Waiting,
    Won,
}

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, board: BoardModel, layout: BoardLayout) {
    let title_height = if cx.model.view.is_bare { BARE_TITLE_HEIGHT } else { TITLE_HEIGHT };
    let (title_area, score_area) = layout.heading.split_top_bottom_at_y(layout.heading.top() + title_height);
    show_title(ui, cx, board, title_area);

    let state = if cx.model.race_result().is_some_and(|result| result.winner == Some(board.id as usize)) {
        RacerState::Won
    } else if cx.model.playback.is_waiting_for_rival(board.timeline) {
        RacerState::Waiting
    } else {
        RacerState::Running
    };
    let tested_count = board.moment.figures.tested;
    accessible_label(ui, ("score", board.id as u8), score_area, || {
        message!(
            "racer-score-spoken",
            tested = tested_count,
            title = board.moment.title(),
            state = <&str>::from(state)
        )
    });
    if score_area.height() > 40.0 {
        paint_large_score(ui, cx, score_area, tested_count, state);
    } else {
        paint_small_score(ui, score_area, tested_count, state);
    }
    if state == RacerState::Won {
        let bottom = layout.sentence.bottom().max(layout.squares.bottom() + 12.0);
        let frame = layout.heading.expand2(vec2(0.0, 2.0)).with_max_y(bottom);
        ui.painter().rect_stroke(frame, 12, palette(ui).solution.stroke(2.0), StrokeKind::Inside);
    }
}

/// Shows the board's title: the button of the strategy menu, if the board has a strategy to choose.
fn show_title(ui: &mut Ui, cx: &mut UiContext, board: BoardModel, area: Rect) {
    let width = (area.width() - 4.0).min(200.0);
    let rect = Rect::from_center_size(area.center(), vec2(width, area.height()));
    let ui = &mut child_ui(ui, ("racer", board.id as u8), rect, left_to_right());
    match &board.moment.info.setup {
        Some(setup) if cx.model.allows(&SetupCommand::Strategy(setup.strategy()).into()) => {
            strategy_menu::button(ui, cx, board.id, setup.strategy(), width)
        }
        _ => {
            let title = board.moment.title();
            paint_fitted(
                ui,
                area.center(),
                Align2::CENTER_CENTER,
                &title,
                strong_font(15.0),
                palette(ui).text,
                width,
            );
        }
    }
}

/// Paints the count of tested squares, with a caption under it.
fn paint_large_score(ui: &Ui, cx: &UiContext, area: Rect, tested_count: u64, state: RacerState) {
    let painter = ui.painter();
    let color = score_color(ui, state).color32();
    let number = text_of(ui, &Message::verbatim(tested_count));
    let number_rect = painter.text(
        area.center_top() + vec2(0.0, 2.0),
        Align2::CENTER_TOP,
        number,
        strong_font(32.0),
        color,
    );
    let caption = match state {
        RacerState::Won => message!("racer-unit-won", tested = tested_count),
        RacerState::Waiting if area.width() < 240.0 => message!("racer-unit-waiting-short"),
        RacerState::Waiting => message!("racer-unit-waiting", tested = tested_count),
        RacerState::Running => message!("figure-tested", count = tested_count),
    };
    let font = regular_font(if cx.model.view.is_presenting && area.width() > 270.0 { 16.0 } else { 14.0 });
    let caption_top = number_rect.center_bottom() - vec2(0.0, 2.0);
    paint_fitted(ui, caption_top, Align2::CENTER_TOP, &caption, font, score_color(ui, state), area.width());
    if state == RacerState::Won {
        let badge = Rect::from_center_size(
            pos2(number_rect.left() - 26.0, number_rect.center().y),
            Vec2::splat(38.0),
        );
        paint::square_symbol(ui, painter, SquareSymbol::SolutionQueen, badge);
    }
}

fn paint_small_score(ui: &Ui, area: Rect, tested_count: u64, state: RacerState) {
    let number = if tested_count < 1_000_000 {
        Message::verbatim(tested_count)
    } else {
        Message::abbreviated(tested_count)
    };
    let score = message!("racer-score-short", number, state = <&str>::from(state));
    paint_fitted(
        ui,
        area.center(),
        Align2::CENTER_CENTER,
        &score,
        strong_font(14.0),
        score_color(ui, state),
        area.width(),
    );
}

fn score_color(ui: &Ui, state: RacerState) -> Color {
    if state == RacerState::Won { palette(ui).gold } else { palette(ui).text }
}
