//! The Help dialog: what the marks on the board mean, and the keys.

use bevy_egui::egui::{Align2, Key, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::{
    app::{
        command::{Action, HelpSection},
        overlay::{
            input::key_label,
            paint,
            theme::{ColorExt, palette, regular_font, strong_font},
            widgets::{
                accessible_label, allocate_row, label, paint_fitted, set_accessible_label, text_of,
                wrapped_galley,
            },
        },
    },
    draw::{LegendEntry, SquareSymbol, attack_stroke, draw_free_square_count},
    text::{Message, message},
};

const COLUMN_WIDTH: f32 = 235.0;
const MAX_COLUMNS: usize = 4;

/// A picture in the legend.
#[derive(Clone, Copy)]
enum LegendSample {
    OnFreeSquare(SquareSymbol),
    OnAttackedSquare(SquareSymbol),
    /// The number of free squares in a row or column.
    FreeCount,
    /// The highlight on a local search's best move.
    BestMove,
    AttackLine,
    Subtree {
        has_solution: bool,
    },
}

fn legend() -> [(LegendSample, Message); 14] {
    [
        (LegendSample::AttackLine, message!("help-attack-line")),
        (LegendSample::OnAttackedSquare(SquareSymbol::RejectedQueen), message!("help-rejected")),
        (LegendSample::OnFreeSquare(SquareSymbol::AttackerRing), message!("help-attacker")),
        (LegendSample::OnAttackedSquare(SquareSymbol::RuledOutByAttack), message!("help-ruled-out")),
        (LegendSample::OnFreeSquare(SquareSymbol::RuledOutByArcConsistency), message!("help-struck")),
        (LegendSample::OnFreeSquare(SquareSymbol::TriedQueen), message!("help-explored")),
        (LegendSample::OnFreeSquare(SquareSymbol::SolutionQueen), message!("help-crowned")),
        (LegendSample::OnFreeSquare(SquareSymbol::GivenQueen), message!("help-given")),
        (LegendSample::OnFreeSquare(SquareSymbol::BlockedSquare), message!("help-blocked")),
        (LegendSample::FreeCount, message!("help-free-count")),
        (LegendSample::BestMove, message!("help-best-move")),
        (LegendSample::Subtree { has_solution: false }, message!("help-subtree-without")),
        (LegendSample::Subtree { has_solution: true }, message!("help-subtree-with")),
        (LegendSample::OnFreeSquare(SquareSymbol::CorrectSquare), message!("help-hint")),
    ]
}

pub(crate) fn show(ui: &mut Ui) {
    // Other dialogs scroll as Tab moves through their controls. Help has none, so the arrow keys scroll it.
    let press_count = |key| ui.input(|input| input.num_presses(key)) as f32;
    ui.scroll_with_delta(vec2(0.0, 80.0 * (press_count(Key::ArrowUp) - press_count(Key::ArrowDown))));

    let column_count = ((ui.available_width() / COLUMN_WIDTH) as usize).clamp(1, MAX_COLUMNS);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.columns(column_count, |columns| {
        let legend = legend();
        for (index, (sample, meaning)) in legend.iter().enumerate() {
            legend_row(&mut columns[index * column_count / legend.len()], *sample, meaning);
        }
    });
    ui.add_space(6.0);
    ui.columns(column_count, |columns| {
        for (section, title, column_index) in [
            (HelpSection::Navigation, message!("help-group-move"), 0),
            (HelpSection::Pace, message!("help-group-pace"), 1),
            (HelpSection::Panels, message!("help-group-panels"), 1),
            (HelpSection::Puzzle, message!("help-group-puzzle"), 2),
            (HelpSection::Window, message!("help-group-window"), 3),
        ] {
            key_section(&mut columns[column_index * column_count / MAX_COLUMNS], section, &title);
        }
    });
}

fn legend_row(ui: &mut Ui, sample: LegendSample, meaning: &Message) {
    let row = allocate_row(ui, 34.0);
    let text = text_of(ui, meaning);
    accessible_label(ui, &text, row, || message!("help-mark-spoken", meaning));
    let square_rect = Rect::from_min_size(row.min, Vec2::splat(30.0));
    paint_sample(ui, sample, square_rect);
    let start = square_rect.right_center() + vec2(10.0, 0.0);
    let color = palette(ui).text.color32();
    let galley = wrapped_galley(ui, text, regular_font(13.0), color, row.right() - start.x);
    ui.painter().galley(start - vec2(0.0, galley.size().y / 2.0), galley, color);
}

fn paint_sample(ui: &Ui, sample: LegendSample, square_rect: Rect) {
    let palette = palette(ui);
    let painter = ui.painter();
    let centre = square_rect.center();
    match sample {
        LegendSample::OnFreeSquare(symbol) => {
            painter.rect_filled(square_rect, 0, palette.free_squares[1].color32());
            paint::square_symbol(ui, painter, symbol, square_rect);
        }
        LegendSample::OnAttackedSquare(symbol) => {
            painter.rect_filled(square_rect, 0, palette.attacked_squares[0].color32());
            paint::square_symbol(ui, painter, symbol, square_rect);
        }
        LegendSample::FreeCount => paint::drawing(ui, painter, |drawing| {
            draw_free_square_count(drawing, centre.into(), 3, 1.0, square_rect.width(), palette)
        }),
        LegendSample::BestMove => {
            painter.rect_filled(square_rect.shrink(3.0), 0, palette.best_move.color32());
            painter.text(
                centre,
                Align2::CENTER_CENTER,
                "2",
                strong_font(13.0),
                palette.queen_outline.color32(),
            );
        }
        LegendSample::AttackLine => {
            let (color, width) = attack_stroke(0.3, 1.0, square_rect.width(), palette);
            painter.rect_filled(square_rect, 0, palette.attacked_squares[0].color32());
            painter.line_segment([square_rect.left_top(), square_rect.right_bottom()], color.stroke(width));
        }
        LegendSample::Subtree { has_solution } => paint::drawing(ui, painter, |drawing| {
            LegendEntry::Subtree { has_solution }.draw(drawing, centre.into(), palette)
        }),
    }
}

fn key_section(ui: &mut Ui, section: HelpSection, title: &Message) {
    let row = allocate_row(ui, 32.0);
    ui.painter().text(
        row.left_center() + vec2(0.0, 3.0),
        Align2::LEFT_CENTER,
        text_of(ui, title),
        strong_font(14.0),
        palette(ui).accent.color32(),
    );
    for &action in Action::ALL.iter().filter(|action| action.group() == section) {
        key_row(ui, action);
    }
}

fn key_row(ui: &mut Ui, action: Action) {
    let Some(key) = key_label(ui, action) else { return };
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width() - 14.0, 23.0), Sense::hover());
    set_accessible_label(&response, || message!("name-and-value", name = action.label(), value = &key));
    let palette = palette(ui);
    let painter = ui.painter();
    let key_galley = painter.layout_no_wrap(text_of(ui, &key), regular_font(12.0), palette.text.color32());
    let keycap = row.with_min_x(row.right() - (key_galley.size().x + 12.0).max(22.0)).shrink2(vec2(0.0, 2.0));
    painter.rect(keycap, 5, palette.control.color32(), palette.border.stroke(1.0), StrokeKind::Inside);
    painter.galley(keycap.center() - key_galley.size() / 2.0, key_galley, palette.text.color32());
    let label_width = keycap.left() - row.left() - 4.0;
    paint_fitted(
        ui,
        row.left_center(),
        Align2::LEFT_CENTER,
        &action.label(),
        regular_font(13.0),
        palette.text,
        label_width,
    );
    response.on_hover_ui(|ui| label(ui, action.help()));
}
