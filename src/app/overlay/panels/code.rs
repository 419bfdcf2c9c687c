//! The Code panel: the strategy's program or the user's, with the current line highlighted.

use std::sync::Arc;

use bevy_egui::egui::{Rangef, ScrollArea, Sense, Ui, Vec2, vec2};

use super::{
    code_line,
    code_line::{GUTTER_WIDTH, Highlight, Vocabulary},
    common::{CHARACTER_WIDTH_RATIO, Header, panel_font_size, show_placeholder},
    variables,
};
use crate::{
    app::{
        command::{Action, ViewCommand},
        model::Model,
        overlay::{
            UiContext,
            widgets::{
                Button, choice_buttons, menu, paint_suspect_mark, set_accessible_label, show_scroll_area,
                switch,
            },
        },
    },
    options::ListingLanguage,
    search::{Setup, Strategy},
    text::{Message, Named, Wording, east_asian::column_count, message},
    timeline::Listing,
};

/// In the user's code, a line longer than this scrolls, so that it does not shrink the font of every other line.
const MAX_USER_LINE_LENGTH_TO_FIT: usize = 48;

/// What the panel keeps between frames.
#[derive(Default)]
pub(crate) struct CodePanelState {
    cached_listing: Option<(ListingKey, Option<Listing>)>,
    /// The step, the code line's index and the visible y range when the panel last scrolled to the current line.
    last_scroll_state: Option<(u64, usize, Rangef)>,
}

/// All that a listing depends on.
#[derive(PartialEq)]
struct ListingKey {
    setup: Option<Arc<Setup>>,
    user_code: Option<Arc<str>>,
    listing_language: ListingLanguage,
    wording: Wording,
    uses_arrays: bool,
}

/// How a listing is fitted into the panel.
struct ListingMetrics {
    halves_indentation: bool,
    font_size: f32,
    line_height: f32,
    /// The width of the longest line.
    width: f32,
}

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut CodePanelState) {
    let model = cx.model;
    let source_info = model.source_info();
    show_header(ui, cx);
    let key = ListingKey {
        setup: source_info.setup.clone(),
        user_code: model.status.own_program_source().cloned(),
        listing_language: model.listing_language(),
        wording: model.wording(),
        uses_arrays: model.view.shows_arrays,
    };
    if memory.cached_listing.as_ref().is_none_or(|(cached_key, _)| *cached_key != key) {
        let listing = Listing::of(
            source_info,
            key.user_code.as_deref(),
            key.listing_language,
            key.wording,
            key.uses_arrays,
        );
        *memory = CodePanelState { cached_listing: Some((key, listing)), last_scroll_state: None };
    }
    let Some((_, Some(listing))) = &memory.cached_listing else {
        return show_placeholder(ui, message!("code-none"));
    };

    let variables_font_size = panel_font_size(ui, cx);
    // On a small screen, the row of variables is left out to make room for more of the user's code.
    let has_variables_row = !(cx.layout.is_small_screen && source_info.shows_user_code);
    let variables_height = if has_variables_row { variables::height(variables_font_size) + 2.0 } else { 0.0 };
    let available_size = ui.available_size() - vec2(0.0, variables_height);
    let metrics = ListingMetrics::new(cx, listing, available_size);
    let area = ScrollArea::both().max_height(available_size.y).auto_shrink(false).animated(false);
    show_scroll_area(ui, cx, area, |ui, _| {
        show_code_lines(ui, model, listing, &metrics, available_size.y, &mut memory.last_scroll_state)
    });
    if has_variables_row {
        variables::show(ui, model.main_board().moment, variables_font_size);
    }
}

impl ListingMetrics {
    fn new(cx: &UiContext, listing: &Listing, available_size: Vec2) -> Self {
        let is_presenting = cx.model.view.is_presenting;
        let max_line_length = |halves_indentation| {
            let lengths = listing
                .code_lines
                .iter()
                .map(|(text, _)| column_count(fit_indentation(text, halves_indentation)));
            lengths.max().unwrap_or(0)
        };
        let halves_indentation =
            GUTTER_WIDTH + CHARACTER_WIDTH_RATIO * 13.0 * max_line_length(false) as f32 > available_size.x;
        let max_length = max_line_length(halves_indentation);
        let characters_to_fit = if cx.model.source_info().shows_user_code {
            max_length.min(MAX_USER_LINE_LENGTH_TO_FIT)
        } else {
            max_length
        };
        let font_size_for_width =
            (available_size.x - GUTTER_WIDTH - 6.0) / (CHARACTER_WIDTH_RATIO * characters_to_fit as f32);

        let height_per_line = available_size.y / listing.code_lines.len() as f32;
        // Below this font size, the listing scrolls instead of shrinking further.
        let min_font_size_for_height = match (is_presenting, cx.layout.is_small_screen) {
            (true, _) => 15.0,
            (false, true) => 11.0,
            (false, false) => 13.0,
        };
        let font_size_for_height = (height_per_line / 1.3).max(min_font_size_for_height);
        let font_size = font_size_for_width
            .min(font_size_for_height)
            .clamp(11.0, if is_presenting { 44.0 } else { 20.0 })
            .floor();
        let max_line_spacing = if is_presenting { 2.8 } else { 1.7 };
        Self {
            halves_indentation,
            font_size,
            line_height: height_per_line.clamp(font_size * 1.25, font_size * max_line_spacing).floor(),
            width: GUTTER_WIDTH + CHARACTER_WIDTH_RATIO * font_size * max_length as f32,
        }
    }
}

fn show_code_lines(
    ui: &mut Ui,
    model: &Model,
    listing: &Listing,
    metrics: &ListingMetrics,
    visible_height: f32,
    last_scroll_state: &mut Option<(u64, usize, Rangef)>,
) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let vocabulary = if listing.is_pseudocode {
        Vocabulary::of_pseudocode(model.wording())
    } else {
        Vocabulary::of_programs()
    };
    let line_size = vec2(ui.available_width().max(metrics.width), metrics.line_height);
    let moment = model.main_board().moment;
    let error_line_index =
        model.status.user_run.as_ref().and_then(|run| run.error_line_number?.checked_sub(1));
    let current_line_index = error_line_index.or(listing.highlighted_line_index(moment));
    let suspect_lines = model.status.user_run.as_ref().map_or(&[][..], |run| &run.suspect_lines);
    // At the wrong step, the line that caused it matters more than the one that carried it out.
    let is_at_fault = moment.is_wrong_step() || current_line_index.is_none();
    let index_to_show =
        suspect_lines.first().filter(|_| is_at_fault).map(|&line| line as usize - 1).or(current_line_index);
    for (index, (text, role)) in listing.code_lines.iter().enumerate() {
        let (rect, response) = ui.allocate_exact_size(line_size, Sense::hover());
        let is_current = current_line_index == Some(index);
        let line_number = index + 1;
        let is_suspect = suspect_lines.contains(&(line_number as u32));
        set_accessible_label(&response, || {
            let line = message!("code-line-spoken", is_current, number = line_number, text = text.trim());
            if is_suspect { message!("code-suspect-line-spoken", line) } else { line }
        });
        let scroll_state = Some((moment.step(), index, ui.clip_rect().y_range()));
        if index_to_show == Some(index) && *last_scroll_state != scroll_state {
            *last_scroll_state = scroll_state;
            let margin = (2.0 * line_size.y).min(visible_height / 2.0 - line_size.y).max(0.0);
            ui.scroll_to_rect(rect.with_max_x(rect.left()).expand2(vec2(0.0, margin)), None);
        }
        let highlight = match role {
            _ if error_line_index == Some(index) => Highlight::Error,
            _ if is_current => Highlight::Current(moment.code_line_role),
            Some(_) if *role == moment.related_code_line_role => Highlight::Related,
            _ => Highlight::None,
        };
        if ui.is_rect_visible(rect) {
            code_line::paint(
                ui,
                rect,
                line_number,
                fit_indentation(text, metrics.halves_indentation),
                metrics.font_size,
                highlight,
                &vocabulary,
            );
            if is_suspect {
                paint_suspect_mark(
                    ui,
                    rect.intersect(ui.clip_rect().with_min_y(rect.top()).with_max_y(rect.bottom())),
                );
            }
        }
    }
}

fn show_header(ui: &mut Ui, cx: &mut UiContext) {
    let model = cx.model;
    let header = Header::new(Action::Code.label());
    let Some(setup) = &model.source_info().setup else { return header.show_without_controls(ui, cx) };
    let difference_note =
        Listing::difference_note(setup, model.listing_language(), model.notation(), model.view.shows_arrays);
    header.with_remark(difference_note.unwrap_or_default()).show(ui, cx, |ui, cx| {
        show_listing_language_choice(ui, cx, setup.strategy());
        show_arrays_switch(ui, cx);
    });
}

fn show_arrays_switch(ui: &mut Ui, cx: &mut UiContext) {
    if !cx.model.source_info().can_show_arrays {
        return;
    }
    let button = Button::new(message!("code-arrays")).tooltip(message!("code-arrays-help"));
    switch(button, cx.model.view.shows_arrays).show_with_command(ui, cx, ViewCommand::ToggleArrays);
}

fn show_listing_language_choice(ui: &mut Ui, cx: &mut UiContext, strategy: Strategy) {
    let current_language = Listing::language_or_pseudocode(strategy, cx.model.listing_language());
    let options =
        Listing::available_languages(strategy).map(|language| (language, listing_language_name(language)));
    // On a small screen the header is a menu already.
    if cx.layout.is_small_screen {
        if let Some(language) = choice_buttons(ui, current_language, options) {
            cx.send(ViewCommand::ListingLanguage(language));
        }
        return;
    }
    let button = Button::new(listing_language_name(current_language))
        .tooltip(message!("code-language-help"))
        .flat()
        .opens_menu()
        .show(ui);
    menu(&button, cx, 160.0, |ui, cx| {
        for (language, name) in options {
            Button::new(name).menu_item().selected(language == current_language).show_with_command(
                ui,
                cx,
                ViewCommand::ListingLanguage(language),
            );
        }
    });
}

fn listing_language_name(language: ListingLanguage) -> Message {
    message!("code-language", language = language.name())
}

fn fit_indentation(source_line: &str, halves_indentation: bool) -> &str {
    let indentation = source_line.len() - source_line.trim_start_matches(' ').len();
    if halves_indentation { &source_line[indentation / 2..] } else { source_line }
}
