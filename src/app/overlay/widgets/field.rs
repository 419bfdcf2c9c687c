//! A text field: egui's own on the desktop, and the browser's own in a web page.

use bevy_egui::egui::{
    Event, Frame, Key, Margin, Response, RichText, ScrollArea, Sense, TextBuffer, TextEdit, Ui,
    accesskit::Role, text_edit::TextEditState, vec2,
};

use super::{code_edit::CodeEdit, error_label, indentation::indent_unit_of, make_focusable, text_of};
use crate::{
    app::{
        history::HistoryKind,
        overlay::{
            UiContext,
            input::{FieldChange, PageCode, PageField, accept_double_click, to_window_fractions},
            theme::{CONTROL_CORNER_RADIUS, ColorExt, code_font, palette},
        },
    },
    draw::fonts::fallback,
    text::{Message, message},
};

const FONT_SIZE: f32 = 13.0;
const MAX_DOCUMENT_CHARACTERS: usize = 100_000;
const LINE_HEIGHT: f32 = 18.0;

/// A text field, which fills the available width.
pub(crate) struct TextField {
    label: Message,
    hint: Message,
    /// The longest text allowed. Every field has a limit, since laying text out takes hundreds of bytes per character.
    max_characters: usize,
    /// The field's height, in lines of text.
    row_count: u8,
    takes_focus: bool,
    is_code: bool,
    /// Which of the user's documents, such as a program or a tour, the field edits, if any.
    work_kind: Option<HistoryKind>,
    /// The number, from 1, of the source line that the cursor starts on.
    initial_line_number: Option<usize>,
    /// The numbers of the source lines that are marked as suspect.
    marked_lines: Vec<u32>,
    /// Whether this is the first frame in which the field is shown.
    is_first_frame: bool,
    /// Whether the app, not the user's typing, has just replaced the text.
    is_text_replaced: bool,
}

/// What the user did to a field in this frame.
#[derive(Clone, Copy, Default)]
pub(crate) struct FieldResponse {
    pub is_changed: bool,
    /// Whether the text was submitted with Enter, or with Ctrl Enter in a field for code.
    pub is_submitted: bool,
    is_paste_refused: bool,
}

impl TextField {
    pub(crate) fn new(label: Message, max_characters: usize) -> Self {
        Self {
            label,
            hint: Message::default(),
            max_characters,
            row_count: 1,
            takes_focus: false,
            is_code: false,
            work_kind: None,
            initial_line_number: None,
            marked_lines: Vec::new(),
            is_first_frame: false,
            is_text_replaced: false,
        }
    }

    pub(crate) fn number(label: Message) -> Self {
        Self::new(label, 40)
    }

    pub(crate) fn path(label: Message) -> Self {
        Self::new(label, 4096)
    }

    /// A field for several lines of text, such as a board or a tour.
    pub(crate) fn document(label: Message, row_count: u8) -> Self {
        Self { row_count, ..Self::new(label, MAX_DOCUMENT_CHARACTERS) }
    }

    /// A field for source code, about `height` high. Tab indents in it, and Ctrl Enter submits it.
    pub(crate) fn program(label: Message, height: f32) -> Self {
        Self {
            is_code: true,
            ..Self::document(label, ((height - 26.0) / LINE_HEIGHT).clamp(3.0, 60.0) as u8)
        }
    }

    /// Whether `text` is short enough for a [`TextField::document`].
    pub(crate) fn fits_in_document_field(text: &str) -> bool {
        text.chars().count() <= MAX_DOCUMENT_CHARACTERS
    }

    pub(crate) fn hint(self, hint: Message) -> Self {
        Self { hint, ..self }
    }

    /// Marks the text as the user's open document of this kind, so that a web page saves even the last keystroke before
    /// a reload.
    pub(crate) fn saved_over_reload_as(self, work_kind: HistoryKind) -> Self {
        Self { work_kind: Some(work_kind), ..self }
    }

    pub(crate) fn takes_focus(self, takes_focus: bool) -> Self {
        Self { takes_focus, ..self }
    }

    pub(crate) fn initial_cursor_line(
        self,
        initial_line_number: Option<usize>,
        is_first_frame: bool,
    ) -> Self {
        Self { initial_line_number, is_first_frame, ..self }
    }

    pub(crate) fn marked_lines(self, marked_lines: Vec<u32>) -> Self {
        Self { marked_lines, ..self }
    }

    /// Sets whether the app has just replaced the text. If so, the field's undo history is cleared, so that Undo cannot
    /// restore the old text.
    pub(crate) fn text_replaced(self, is_text_replaced: bool) -> Self {
        Self { is_text_replaced, ..self }
    }

    pub(crate) fn show(self, ui: &mut Ui, cx: &mut UiContext, text: &mut dyn TextBuffer) -> FieldResponse {
        let label = text_of(ui, &self.label);
        let (response, mut field_response) = match cx.model.host.page_address {
            Some(_) => self.show_browser_field(ui, cx, &label, text),
            None => self.show_egui_field(ui, &label, text),
        };
        if self.takes_focus {
            response.request_focus();
        }
        ui.accesskit_node_builder(response.id, |node| {
            node.set_label(label.as_str());
            node.set_role(if self.row_count == 1 { Role::TextInput } else { Role::MultilineTextInput });
        });
        accept_double_click(ui, &response, &label);
        make_focusable(ui, &response);

        // The message about a refused paste stays until the user does something else.
        let was_paste_refused =
            ui.data(|data| data.get_temp(response.id)) == Some(ui.cumulative_pass_nr().wrapping_sub(1));
        field_response.is_paste_refused |= was_paste_refused && !field_response.is_changed;
        if field_response.is_paste_refused {
            let pass_number = ui.cumulative_pass_nr();
            ui.data_mut(|data| data.insert_temp(response.id, pass_number));
            error_label(ui, &message!("field-text-too-long", most = self.max_characters));
        }
        field_response
    }

    fn frame(ui: &Ui) -> Frame {
        let padding = ((ui.spacing().interact_size.y - LINE_HEIGHT) / 2.0) as i8 - 1;
        let frame =
            Frame::new().fill(palette(ui).background.color32()).stroke(palette(ui).border.stroke(1.0));
        frame.corner_radius(CONTROL_CORNER_RADIUS).inner_margin(Margin::symmetric(10, padding))
    }

    fn show_egui_field(
        &self,
        ui: &mut Ui,
        label: &str,
        text: &mut dyn TextBuffer,
    ) -> (Response, FieldResponse) {
        let id = ui.id().with(label);
        let is_paste_refused =
            ui.memory(|memory| memory.has_focus(id)) && self.drop_long_pastes(ui, text.as_str());
        if self.is_text_replaced {
            TextEditState::default().store(ui, id);
        }
        let hint = RichText::new(text_of(ui, &self.hint))
            .font(code_font(FONT_SIZE))
            .color(palette(ui).muted.color32());
        let height = LINE_HEIGHT * f32::from(self.row_count);
        let max_characters = self.max_characters;
        let frame_response = Self::frame(ui).show(ui, |ui| {
            if self.is_code {
                let line_number_to_show = self
                    .initial_line_number
                    .or(self.is_text_replaced.then_some(1))
                    .filter(|_| self.is_first_frame);
                return CodeEdit {
                    id,
                    font: code_font(FONT_SIZE),
                    hint,
                    height,
                    max_characters,
                    line_number_to_show,
                    marked_lines: &self.marked_lines,
                }
                .show(ui, text);
            }
            let edit = match self.row_count {
                1 => TextEdit::singleline(text),
                row_count => TextEdit::multiline(text).desired_rows(row_count.into()),
            };
            let edit = edit.id(id).font(code_font(FONT_SIZE)).hint_text(hint).char_limit(max_characters);
            let edit = edit.frame(Frame::NONE).margin(0).desired_width(f32::INFINITY);
            if self.row_count == 1 {
                return ui.add(edit);
            }
            let area =
                ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
            area.show(ui, |ui| ui.add(edit)).inner
        });
        let has_lost_focus = frame_response.inner.lost_focus();
        let is_submit_key = |event: &Event| match event {
            Event::Key { key: Key::Enter, pressed: true, modifiers, .. } => {
                if self.is_code {
                    modifiers.command
                } else {
                    has_lost_focus
                }
            }
            _ => false,
        };
        let is_submitted = ui.input(|input| input.events.iter().any(is_submit_key));
        let field_response =
            FieldResponse { is_changed: frame_response.inner.changed(), is_submitted, is_paste_refused };
        (frame_response.inner.with_new_rect(frame_response.response.rect), field_response)
    }

    fn show_browser_field(
        &self,
        ui: &mut Ui,
        cx: &mut UiContext,
        label: &str,
        text: &mut dyn TextBuffer,
    ) -> (Response, FieldResponse) {
        let size = |ui: &Ui| vec2(ui.available_width(), LINE_HEIGHT * f32::from(self.row_count));
        let area = Self::frame(ui).show(ui, |ui| ui.allocate_space(size(ui))).response.rect;
        let response = ui.interact(area, ui.id().with(label), Sense::focusable_noninteractive());
        let mut field_response = FieldResponse::default();
        for event in cx.text_field_events.extract_if(.., |event| event.label == label) {
            match event.change {
                FieldChange::Focused => response.request_focus(),
                FieldChange::Edited(edited_text) => {
                    text.replace_with(&edited_text);
                    field_response.is_changed = true;
                }
                FieldChange::Entered => field_response.is_submitted = true,
                FieldChange::Refused => field_response.is_paste_refused = true,
            }
        }
        // What is typed or pasted before the browser's field has the focus still arrives as egui events.
        let has_focus = self.takes_focus || ui.memory(|memory| memory.has_focus(response.id));
        if has_focus && text.is_mutable() {
            field_response.is_paste_refused |= self.drop_long_pastes(ui, text.as_str());
            for event in ui.input(|input| input.events.clone()) {
                if let Event::Text(more) | Event::Paste(more) = event {
                    text.replace_with(&format!("{}{more}", text.as_str()));
                    field_response.is_changed = true;
                }
            }
        }
        // egui does not paint this text, and the browser may have no font for it.
        fallback::request(text.as_str());
        cx.input_claims.fields.push(PageField {
            label: label.to_owned(),
            hint: text_of(ui, &self.hint),
            text: text.as_str().to_owned(),
            max_characters: self.max_characters,
            is_multiline: self.row_count > 1,
            code: self.is_code.then(|| PageCode {
                indent: indent_unit_of(text.as_str()).to_owned(),
                first_line: self.initial_line_number,
                marked_lines: self.marked_lines.clone(),
            }),
            work: self.work_kind,
            is_read_only: !text.is_mutable(),
            has_focus,
            area: to_window_fractions(ui, area),
            visible_area: to_window_fractions(ui, ui.clip_rect()),
            font_size: FONT_SIZE / ui.content_rect().height(),
        });
        (response, field_response)
    }

    /// Removes from the input any paste that would exceed `max_characters`, and returns whether there was one.
    fn drop_long_pastes(&self, ui: &Ui, text: &str) -> bool {
        let is_too_long = |event: &mut Event| matches!(event, Event::Paste(added_text) if text.chars().chain(added_text.chars()).nth(self.max_characters).is_some());
        ui.input_mut(|input| input.events.extract_if(.., is_too_long).count() > 0)
    }
}
