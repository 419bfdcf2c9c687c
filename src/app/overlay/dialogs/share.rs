//! The Share dialog: a link to what is on screen.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        command::ViewCommand,
        overlay::{
            UiContext,
            widgets::{Button, Icon, TextField, caption, switch},
        },
        view::Preferences,
    },
    text::{Message, message},
};

const MAX_SHOWN_LINK_BYTES: usize = 20_000;

/// What the dialog keeps while it is open.
#[derive(Default)]
pub(crate) struct ShareDialogState {
    /// The text of the field for the address of the website that links point to.
    site_address: String,
    wants_bare_figure: bool,
}

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, state: &mut ShareDialogState, has_just_opened: bool) {
    let model = cx.model;
    let ShareDialogState { site_address, wants_bare_figure } = state;
    if has_just_opened {
        site_address.clone_from(&model.preferences.site_address);
        *wants_bare_figure = false;
    }
    let bare_link = model.status.bare_link();
    let chosen_bare_link = bare_link.as_ref().filter(|_| *wants_bare_figure);
    let link = chosen_bare_link.map_or_else(|| model.link(), |options| model.link_to(options));
    caption(ui, model.status.share_note.clone().unwrap_or(message!("share-note")));
    if link.len() <= MAX_SHOWN_LINK_BYTES {
        TextField::new(message!("share-link-field"), MAX_SHOWN_LINK_BYTES).show(ui, cx, &mut link.as_str());
    } else {
        caption(ui, message!("share-link-too-long", count = link.len()));
    }
    ui.horizontal_wrapped(|ui| {
        if Button::new(message!("share-copy-link")).icon(Icon::Copy).primary().show(ui).clicked() {
            cx.copy(link, message!("share-link-copied"));
        }
        let embed_button =
            Button::new(message!("share-copy-iframe")).tooltip(message!("share-copy-iframe-help"));
        if embed_button.writes_to_clipboard().enabled(!model.site_address().is_empty()).show(ui).clicked() {
            let code =
                chosen_bare_link.map_or_else(|| model.embed_code(), |options| model.embed_code_for(options));
            cx.copy(code, message!("share-iframe-copied"));
        }
    });
    if bare_link.is_some() {
        show_bare_switch(ui, wants_bare_figure);
    }
    // In a browser, links point to the page's own address. The desktop app has to be given an address.
    if model.host.page_address.is_none() {
        ui.separator();
        caption(ui, message!("share-site-help"));
        let field = TextField::new(message!("share-site-field"), Preferences::MAX_SITE_CHARS);
        if field.hint(Message::verbatim("https://example.org/queens/")).show(ui, cx, site_address).is_changed
        {
            cx.send(ViewCommand::SiteAddress(site_address.clone()));
        }
    }
}

fn show_bare_switch(ui: &mut Ui, is_on: &mut bool) {
    if switch(Button::new(message!("share-bare")), *is_on).show(ui).clicked() {
        *is_on = !*is_on;
        // The link above has been drawn already.
        ui.request_repaint();
    }
    caption(ui, message!("share-bare-help"));
}
