//! A button and its options. `show.rs` lays it out and paints it.

mod show;

use bevy_egui::egui::{Response, Ui, UiKind};

use super::Icon;
use crate::{
    app::{
        command::{Action, Command},
        overlay::UiContext,
    },
    text::{Message, message},
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum ButtonStyle {
    #[default]
    Plain,
    Primary,
    /// No background until the button is hovered.
    Flat,
    /// An item of a menu: as wide as the menu, with its shortcut key on the right.
    MenuItem,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum ButtonState {
    /// An ordinary button, which is neither a choice nor a switch.
    #[default]
    None,
    Selected,
    NotSelected,
    SwitchedOn,
    SwitchedOff,
}

#[derive(Default)]
pub(crate) struct Button {
    label: Message,
    /// A second line of text, under the label.
    detail: Option<Message>,
    action: Option<Action>,
    tooltip: Option<Message>,
    icon: Option<Icon>,
    trailing_icon: Option<Icon>,
    hides_label: bool,
    style: ButtonStyle,
    state: ButtonState,
    is_disabled: bool,
    is_round: bool,
    writes_to_clipboard: bool,
    width: Option<f32>,
    min_width: f32,
    height: Option<f32>,
}

impl Button {
    pub(crate) fn new(label: Message) -> Self {
        Self { label, ..Self::default() }
    }

    /// A button with the action's label. Its tooltip is the action's help and shortcut key.
    pub(crate) fn for_action(action: Action) -> Self {
        Self { action: Some(action), ..Self::new(action.label()) }
    }

    pub(crate) fn label(self, label: Message) -> Self {
        Self { label, ..self }
    }

    pub(crate) fn detail(self, detail: Message) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub(crate) fn tooltip(self, tooltip: Message) -> Self {
        Self { tooltip: Some(tooltip), ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn icon_only(self, icon: Icon) -> Self {
        Self { hides_label: true, ..self.icon(icon) }
    }

    /// Marks the button for a web page, which must start a copy to the clipboard within the press.
    pub(crate) fn writes_to_clipboard(self) -> Self {
        Self { writes_to_clipboard: true, ..self }
    }

    pub(crate) fn opens_menu(self) -> Self {
        Self { trailing_icon: Some(Icon::ChevronDown), ..self }
    }

    pub(crate) fn primary(self) -> Self {
        Self { style: ButtonStyle::Primary, ..self }
    }

    pub(crate) fn flat(self) -> Self {
        Self { style: ButtonStyle::Flat, ..self }
    }

    pub(crate) fn menu_item(self) -> Self {
        Self { style: ButtonStyle::MenuItem, ..self }
    }

    pub(crate) fn selected(self, is_selected: bool) -> Self {
        Self { state: if is_selected { ButtonState::Selected } else { ButtonState::NotSelected }, ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_disabled: !is_enabled, ..self }
    }

    pub(crate) fn round(self, diameter: f32) -> Self {
        Self { is_round: true, ..self.width(diameter).height(diameter) }
    }

    /// Unlike a fixed width, it lets a long label widen the button.
    pub(crate) fn min_width(self, min_width: f32) -> Self {
        Self { min_width, ..self }
    }

    pub(crate) fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub(crate) fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    /// Shows the button, and sends its action's command when it is pressed.
    pub(crate) fn show_with_action(self, ui: &mut Ui, cx: &mut UiContext) -> Response {
        match self.action {
            Some(action) => self.show_with_command(ui, cx, action.command()),
            None => self.show(ui),
        }
    }

    /// Shows the button, and sends this command when it is pressed. A menu's item also closes its menu. If the
    /// command would be refused, nothing is shown, and the response is never a click.
    pub(crate) fn show_with_command(
        self,
        ui: &mut Ui,
        cx: &mut UiContext,
        command: impl Into<Command>,
    ) -> Response {
        let command: Command = command.into();
        if !cx.model.allows(&command) {
            return ui.response();
        }
        let closes_menu = self.style == ButtonStyle::MenuItem
            && !self.is_switch()
            && ui.stack().contained_in(UiKind::Popup);
        let response = self.show(ui);
        if response.clicked() {
            cx.send(command);
            if closes_menu {
                ui.close();
            }
        }
        response
    }

    fn is_switch(&self) -> bool {
        matches!(self.state, ButtonState::SwitchedOn | ButtonState::SwitchedOff)
    }
}

/// The same button as a switch that is on or off.
pub(crate) fn switch(button: Button, is_on: bool) -> Button {
    Button {
        state: if is_on { ButtonState::SwitchedOn } else { ButtonState::SwitchedOff },
        style: if button.style == ButtonStyle::MenuItem { ButtonStyle::MenuItem } else { ButtonStyle::Flat },
        ..button
    }
}

pub(crate) fn open_file_button(ui: &mut Ui, cx: &mut UiContext) {
    Button::for_action(Action::Open).label(message!("button-open-file")).flat().show_with_action(ui, cx);
}
