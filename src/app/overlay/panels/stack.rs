//! The Stack panel: the calls in progress, with their variables.

use bevy_egui::egui::{Align2, ScrollArea, Sense, StrokeKind, Ui, vec2};

use super::{
    common::{CHARACTER_WIDTH_RATIO, Header, panel_font_size, show_placeholder},
    domains::DomainList,
    program_variables, variables,
};
use crate::{
    app::{
        command::Action,
        overlay::{
            UiContext,
            theme::{ColorExt, code_font, palette, regular_font},
            widgets::{Button, Icon, child_ui, set_accessible_label, show_scroll_area, text_of, top_down},
        },
    },
    text::{Message, Wording, east_asian::column_count, message},
    timeline::{Call, CallState},
};

/// In a narrower panel, a program's variables go under its calls if there is more room there.
const MIN_WIDTH_FOR_COLUMNS: f32 = 420.0;
const MAX_VARIABLES_FONT_SIZE: f32 = 24.0;

/// The sizes that all stack frames share.
#[derive(Clone, Copy)]
struct StackFrameStyle {
    font_size: f32,
    /// The height of a frame with one line of text.
    min_height: f32,
    width: f32,
    /// Whether a frame gets as many lines of text as it needs. Otherwise its text is cut off.
    wraps_text: bool,
}

struct StackFrame<'a> {
    call: &'a Call,
    text_lines: Vec<String>,
    height: f32,
}

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, has_variables_row: bool) {
    let moment = cx.model.main_board().moment;
    let font_size = panel_font_size(ui, cx);
    Header::new(message!("stack-title")).show(ui, cx, show_debugger_buttons);
    let variables = moment.program_variables();
    if variables.is_empty() {
        return show_calls(ui, cx, has_variables_row, font_size);
    }
    let area = ui.available_rect_before_wrap();
    let variables_font_size = font_size.min(MAX_VARIABLES_FONT_SIZE);
    let variables_width =
        program_variables::wanted_width(moment.size().get(), variables_font_size).min(0.5 * area.width());
    let (calls_area, variables_area) =
        if area.width() >= MIN_WIDTH_FOR_COLUMNS || area.width() > area.height() {
            area.split_left_right_at_x(area.right() - variables_width)
        } else {
            area.split_top_bottom_at_fraction(0.5)
        };
    // The variables take the place of the row that lists the queens.
    show_calls(&mut child_ui(ui, "calls", calls_area, top_down()), cx, false, font_size);
    let mut variables_ui =
        child_ui(ui, "variables", variables_area.with_min_x(variables_area.left() + 10.0), top_down());
    program_variables::show(&mut variables_ui, cx, variables, variables_font_size);
}

fn show_calls(ui: &mut Ui, cx: &mut UiContext, has_variables_row: bool, font_size: f32) {
    let moment = cx.model.main_board().moment;
    if moment.calls.is_empty() {
        return show_placeholder(
            ui,
            match cx.model.status.own_program_source() {
                Some(_) => message!("stack-empty"),
                None => message!("stack-unknown"),
            },
        );
    }
    let height =
        ui.available_height() - if has_variables_row { variables::height(font_size) + 2.0 } else { 4.0 };
    let style = StackFrameStyle::new(ui, cx, height, font_size);
    let frames: Vec<StackFrame> =
        moment.calls.iter().map(|call| StackFrame::new(call, style, cx.model.wording())).collect();
    let domains = DomainList::new(moment, cx.model.notation(), ui.available_width(), style.font_size);
    let has_domains = !moment.domains().is_empty();
    let frames_height = if has_domains {
        let needed_height: f32 = frames.iter().map(|frame| frame.height + 2.0).sum();
        let available_height = (height - domains.height() - 4.0).max(0.35 * height);
        needed_height.min(available_height).max(style.min_height)
    } else {
        height
    };
    let area = ScrollArea::vertical().max_height(frames_height).auto_shrink(false).stick_to_bottom(true);
    show_scroll_area(ui, cx, area, |ui, _| {
        for frame in &frames {
            frame.show(ui, style);
        }
    });
    if has_domains {
        domains.show(ui, cx, (height - frames_height - 2.0).max(0.0));
    }
    if has_variables_row {
        variables::show(ui, moment, font_size);
    }
}

fn show_debugger_buttons(ui: &mut Ui, cx: &mut UiContext) {
    for (action, icon) in [
        (Action::NextBacktrack, Icon::Backtrack),
        (Action::StepOut, Icon::StepOut),
        (Action::StepOver, Icon::StepOver),
    ] {
        Button::for_action(action).icon_only(icon).flat().show_with_action(ui, cx);
    }
}

impl StackFrameStyle {
    fn new(ui: &Ui, cx: &UiContext, height: f32, font_size: f32) -> Self {
        let source_info = cx.model.source_info();
        let width = ui.available_width();
        let style = Self {
            font_size,
            min_height: font_size + 10.0,
            width,
            wraps_text: source_info.lists_free_squares || source_info.shows_user_code,
        };
        if !cx.model.view.is_presenting {
            return style;
        }
        // The frames share the height as if the stack were at its deepest, so that they keep their size.
        let height_per_frame =
            height / (cx.model.main_board().moment.nodes_per_depth().len() as f32).max(5.0);
        let max_characters = if source_info.lists_free_squares { 42.0 } else { 32.0 };
        Self {
            font_size: (height_per_frame - 9.0)
                .min(width / (CHARACTER_WIDTH_RATIO * max_characters))
                .clamp(14.0, 36.0)
                .floor(),
            min_height: (height_per_frame - 2.0).clamp(21.0, 90.0),
            ..style
        }
    }

    /// The font size of the tag that says that a frame was just pushed or popped.
    fn tag_font_size(self) -> f32 {
        (0.7 * self.font_size).max(12.0)
    }
}

impl<'a> StackFrame<'a> {
    fn new(call: &'a Call, style: StackFrameStyle, wording: Wording) -> Self {
        let text = format!("{}  {}", wording.text(&call.name), wording.text(&call.variables));
        let has_tag = matches!(call.state, CallState::Pushed | CallState::Popped);
        let tag_width = if has_tag { 3.8 * style.tag_font_size() + 8.0 } else { 0.0 };
        let max_characters =
            ((style.width - 16.0 - tag_width) / (CHARACTER_WIDTH_RATIO * style.font_size)).max(12.0) as usize;
        let text_lines = if style.wraps_text { wrap_text(&text, max_characters) } else { vec![text] };
        let height = style.min_height + (text_lines.len() - 1) as f32 * 1.32 * style.font_size;
        Self { call, text_lines, height }
    }

    fn show(&self, ui: &mut Ui, style: StackFrameStyle) {
        let palette = palette(ui);
        let tag = match self.call.state {
            CallState::Pushed => Some((message!("stack-pushed"), palette.accent)),
            CallState::Popped => Some((message!("stack-popped"), palette.danger)),
            CallState::Waiting | CallState::Running => None,
        };
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), self.height), Sense::hover());
        set_accessible_label(&response, || {
            let call = Message::sentences([self.call.name.clone(), self.call.variables.clone()]);
            Message::with_commas([call].into_iter().chain(tag.clone().map(|(tag_text, _)| tag_text)))
        });
        if !ui.is_rect_visible(rect) {
            return;
        }
        let (fill, color) = match self.call.state {
            CallState::Waiting => (palette.control, palette.text),
            CallState::Running | CallState::Pushed => (palette.accent_background, palette.text),
            CallState::Popped => (palette.panel, palette.muted),
        };
        let painter = ui.painter();
        let border = tag.as_ref().map_or(fill, |&(_, color)| color);
        painter.rect(rect, 5, fill.color32(), border.stroke(1.0), StrokeKind::Inside);
        let mut text_right = rect.right();
        if let Some((tag_text, color)) = tag {
            let position = rect.right_center() - vec2(8.0, 0.0);
            text_right = painter
                .text(
                    position,
                    Align2::RIGHT_CENTER,
                    text_of(ui, &tag_text),
                    regular_font(style.tag_font_size()),
                    color.color32(),
                )
                .left();
        }
        let max_characters =
            ((text_right - rect.left() - 14.0) / (CHARACTER_WIDTH_RATIO * style.font_size)).max(4.0) as usize;
        let text_lines: Vec<String> =
            self.text_lines.iter().map(|text_line| truncate_text(text_line, max_characters)).collect();
        painter.text(
            rect.left_center() + vec2(8.0, 0.0),
            Align2::LEFT_CENTER,
            text_lines.join("\n"),
            code_font(style.font_size),
            color.color32(),
        );
    }
}

/// `text` in lines of at most `max_characters`, broken at spaces.
fn wrap_text(mut text: &str, max_characters: usize) -> Vec<String> {
    let mut text_lines = Vec::new();
    while let Some((end, _)) = text.char_indices().nth(max_characters)
        && let Some(space) = text[..end].rfind(' ').filter(|&space| space > 0)
    {
        text_lines.push(text[..space].to_owned());
        text = text[space..].trim_start();
    }
    text_lines.push(text.to_owned());
    text_lines
}

fn truncate_text(text: &str, max_characters: usize) -> String {
    if column_count(text) <= max_characters {
        return text.to_owned();
    }
    let mut prefixes = text.char_indices().map(|(end, _)| &text[..end]);
    format!("{}…", prefixes.rfind(|prefix| column_count(prefix) < max_characters).unwrap_or_default())
}
