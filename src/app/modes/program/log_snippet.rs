//! Shows the print statement that the user can add to a program in any language, so that it logs its steps.

use bevy_egui::egui::{Label, RichText, Ui};

use crate::{
    app::overlay::{
        UiContext,
        theme::code_font,
        widgets::{Button, Icon, caption, menu, subheading},
    },
    judge::record::LOG_LINE_SNIPPETS,
    text::{Message, message},
};

pub(super) fn instructions_with_language_menu(ui: &mut Ui, cx: &mut UiContext) {
    let id = ui.id().with("language");
    let mut chosen_language = ui.data(|data| data.get_temp(id)).unwrap_or(LOG_LINE_SNIPPETS[0].0);
    ui.horizontal(|ui| {
        subheading(ui, message!("log-line-title"));
        let button = Button::new(Message::verbatim(chosen_language))
            .tooltip(message!("log-line-choose"))
            .opens_menu()
            .show(ui);
        menu(&button, cx, 200.0, |ui, _| {
            for &(language, _) in LOG_LINE_SNIPPETS {
                if Button::new(Message::verbatim(language))
                    .menu_item()
                    .selected(language == chosen_language)
                    .show(ui)
                    .clicked()
                {
                    chosen_language = language;
                    ui.close();
                }
            }
        });
    });
    ui.data_mut(|data| data.insert_temp(id, chosen_language));
    instructions(ui, cx, chosen_language);
}

pub(super) fn instructions(ui: &mut Ui, cx: &mut UiContext, language: &str) {
    match LOG_LINE_SNIPPETS.iter().find(|(name, _)| *name == language) {
        Some(&(_, snippet)) => {
            caption(ui, message!("log-line-add"));
            ui.horizontal(|ui| {
                if Button::new(message!("log-line-copy")).icon_only(Icon::Copy).flat().show(ui).clicked() {
                    cx.copy(snippet.to_owned(), message!("log-line-copied"));
                }
                ui.add(Label::new(RichText::new(snippet).font(code_font(13.0))).wrap());
            });
        }
        None => caption(ui, message!("log-line-unknown")),
    }
    caption(
        ui,
        match cx.model.host.page_address {
            Some(_) => message!("log-line-then-paste"),
            None => message!("log-line-then-pipe"),
        },
    );
}
