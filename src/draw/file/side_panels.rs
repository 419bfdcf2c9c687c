//! The code and the call stack beside a board, for slides.

use super::{Style, glyphs};
use crate::{
    draw::scene::{Anchor, Color, Drawing, Font},
    text::{Message, east_asian::column_count, message},
    timeline::{CallState, Listing, Moment},
};

const HEADING_HEIGHT: f32 = 30.0;
const GAP: f32 = 12.0;
const MIN_ROW_HEIGHT: f32 = 16.0;
/// The width of the column of line numbers.
const GUTTER_WIDTH: f32 = 36.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SidePanels {
    /// The code panel's text, or `None` for no code panel.
    pub listing: Option<Listing>,
    pub has_stack_panel: bool,
}

/// A row of text in a panel, with the colours of its background and edge if it is highlighted.
struct PanelRow {
    line_number: Option<usize>,
    text: String,
    highlight: Option<[Color; 2]>,
    text_color: Color,
}

impl SidePanels {
    pub(super) const WIDTH: f32 = 540.0;

    /// Draws the panels. Their bounds are the same at every step, so that they do not move in an animation.
    pub(super) fn draw(
        &self,
        drawing: &mut Drawing,
        [left, top, width, height]: [f32; 4],
        moment: &Moment,
        style: Style,
    ) {
        let stack_row_count = (moment.nodes_per_depth().len() + 1).clamp(2, 14);
        let code_row_count = self.listing.as_ref().map_or(0, |listing| listing.code_lines.len().min(16));
        let code_height_fraction = if self.has_stack_panel {
            code_row_count as f32 / (code_row_count + stack_row_count) as f32
        } else {
            1.0
        };
        let code_height = (code_height_fraction * height)
            .clamp(0.0, if self.has_stack_panel { height - 100.0 } else { height })
            .round();
        if let Some(listing) = &self.listing {
            let bounds = [left, top, width, code_height - if self.has_stack_panel { GAP } else { 0.0 }];
            let panel = Panel {
                title: message!("side-panel-code"),
                rows: code_rows(listing, moment, style),
                expected_row_count: listing.code_lines.len(),
                focused_row: listing.highlighted_line_index(moment).unwrap_or(0),
            };
            panel.draw(drawing, bounds, style);
        }
        if self.has_stack_panel {
            let panel = Panel {
                title: message!("side-panel-stack"),
                rows: stack_rows(moment, style),
                expected_row_count: stack_row_count,
                focused_row: moment.calls.len().saturating_sub(1),
            };
            panel.draw(drawing, [left, top + code_height, width, height - code_height], style);
        }
    }
}

fn code_rows(listing: &Listing, moment: &Moment, style: Style) -> Vec<PanelRow> {
    let palette = style.palette();
    let highlighted_line_index = listing.highlighted_line_index(moment);
    let row = |(index, (text, _)): (usize, &(String, _))| PanelRow {
        line_number: Some(index + 1),
        text: text.clone(),
        highlight: (highlighted_line_index == Some(index))
            .then(|| palette.code_highlight_colors(moment.code_line_role)),
        text_color: palette.text,
    };
    listing.code_lines.iter().enumerate().map(row).collect()
}

fn stack_rows(moment: &Moment, style: Style) -> Vec<PanelRow> {
    let palette = style.palette();
    let mut rows = Vec::new();
    for call in &moment.calls {
        let name = &call.name;
        let variables = &call.variables;
        let (text, text_color) = match call.state {
            CallState::Popped => (message!("side-panel-popped-call", name, variables), palette.muted),
            _ => (message!("side-panel-call", name, variables), palette.text),
        };
        let is_running = matches!(call.state, CallState::Running | CallState::Pushed);
        let highlight = is_running.then_some([palette.accent_background, palette.accent]);
        rows.push(PanelRow { line_number: None, text: style.wording.text(&text), highlight, text_color });
    }
    // Below the calls, list the squares that remain free in each row or column that has no queen.
    rows.extend(moment.domains().iter().map(|domain| PanelRow {
        line_number: None,
        text: style.wording.text(&domain.message(moment.scan(), moment.size())),
        highlight: None,
        text_color: if domain.remaining_mask == 0 { palette.danger } else { palette.accent },
    }));
    rows
}

struct Panel {
    title: Message,
    rows: Vec<PanelRow>,
    /// The number of rows that the panel's height is divided among.
    expected_row_count: usize,
    /// The row that is kept in view if not all rows fit.
    focused_row: usize,
}

impl Panel {
    fn draw(&self, drawing: &mut Drawing, bounds: [f32; 4], style: Style) {
        let Self { title, rows, expected_row_count, focused_row } = self;
        let [left, top, width, height] = bounds;
        let palette = style.palette();
        drawing.fill_rect(bounds, palette.panel);
        let available_height = height - HEADING_HEIGHT - 8.0;
        let row_height = (available_height / *expected_row_count as f32).clamp(MIN_ROW_HEIGHT, 40.0).floor();
        let visible_row_count = rows.len().min((available_height / row_height) as usize);
        let first_visible_row =
            focused_row.saturating_sub(visible_row_count / 2).min(rows.len() - visible_row_count);
        drawing.text(title, [left + 12.0, top + 16.0], Font::Strong(13.0), Anchor::Start, palette.muted);
        if visible_row_count < rows.len() {
            let visible_range_label = message!(
                "side-panel-lines-shown",
                first = first_visible_row + 1,
                last = first_visible_row + visible_row_count,
                count = rows.len()
            );
            drawing.text(
                &visible_range_label,
                [left + width - 12.0, top + 16.0],
                Font::Regular(12.0),
                Anchor::End,
                palette.muted,
            );
        }
        let max_row_length = rows.iter().map(|row| column_count(&row.text)).max().unwrap_or(0).max(36) as f32;
        let font_size_to_fit_width = (width - GUTTER_WIDTH - 8.0) / (0.6 * max_row_length);
        let font = Font::Code((0.72 * row_height).min(font_size_to_fit_width).max(11.0).floor());
        for (index, row) in rows[first_visible_row..first_visible_row + visible_row_count].iter().enumerate()
        {
            let y = top + HEADING_HEIGHT + row_height * index as f32;
            let indent = row.line_number.map_or(16.0, |_| GUTTER_WIDTH);
            if let Some([background, edge]) = row.highlight {
                drawing.fill_rect([left + 6.0, y, width - 12.0, row_height], background);
                drawing.fill_rect([left + 6.0, y, 4.0, row_height], edge);
            }
            let middle_y = y + row_height / 2.0;
            if let Some(line_number) = row.line_number {
                drawing.raw_text(
                    line_number,
                    [left + GUTTER_WIDTH - 8.0, middle_y],
                    Font::Code(10.0),
                    Anchor::End,
                    palette.muted,
                );
            }
            drawing.raw_text(
                glyphs::truncate_to_width(&row.text, font, width - indent - 8.0),
                [left + indent, middle_y],
                font,
                Anchor::Start,
                row.text_color,
            );
        }
    }
}
