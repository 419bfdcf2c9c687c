//! The Share dialog: a link to what is on screen.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        command::ViewCommand,
        overlay::{
            UiContext,
            widgets::{Button, Icon, TextField, caption},
        },
        view::Preferences,
    },
    text::{Message, message},
};

const MAX_SHOWN_LINK_BYTES: usize = 20_000;

/// Shows the dialog. `site_address` is the text of the field for the address of the website that links point to.
pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, site_address: &mut String, has_just_opened: bool) {
    let model = cx.model;
    if has_just_opened {
        site_address.clone_from(&model.preferences.site_address);
    }
    let link = model.link();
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
            cx.copy(model.embed_code(), message!("share-iframe-copied"));
        }
    });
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
