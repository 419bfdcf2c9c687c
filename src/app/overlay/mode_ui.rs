//! The parts of the overlay that the modes supply.

use std::collections::HashMap;

use bevy::prelude::{App, Resource};
use bevy_egui::egui::{Id, Rect, Response, Ui};

use super::{board_rect::BoardRect, context::UiContext};
use crate::{
    app::{mode_id::Mode, model::Model},
    text::Message,
};

/// The functions with which a mode draws its parts of the overlay.
#[derive(Clone, Copy, Default)]
pub(crate) struct ModeUi {
    /// Draws the mode's cards at the top of the column beside the board, given the column's height.
    pub cards: Option<fn(&mut Ui, &mut UiContext, f32) -> BelowCards>,
    /// Draws what replaces the panels' tabs on a small screen.
    pub in_place_of_tabs: Option<fn(&mut Ui, &mut UiContext, Rect)>,
    /// Draws buttons beside the one that leaves a presentation. The `bool` says whether the bar is narrow.
    pub presentation_buttons: Option<fn(&mut Ui, &mut UiContext, bool)>,
    /// Handles drags on the board.
    pub board_drag: Option<fn(&Ui, &mut UiContext, &Response, BoardRect)>,
}

/// What fills the side column under a mode's cards.
#[derive(PartialEq, Eq)]
pub(crate) enum BelowCards {
    Nothing,
    /// The open panels, or a race's maps.
    Panels,
}

/// A dialog that a mode supplies. `Dialog::OfMode` opens it by name.
#[derive(Clone, Copy)]
pub(crate) struct ModeDialog {
    pub name: &'static str,
    pub title: fn() -> Message,
    pub width: f32,
    pub show: fn(&mut Ui, &mut UiContext, DialogContext),
}

/// The values that are passed to a mode's dialog in each frame.
#[derive(Clone, Copy)]
pub(crate) struct DialogContext {
    /// The height that the contents can fill without scrolling.
    pub height: f32,
    /// Whether the dialog has opened in this frame.
    pub has_just_opened: bool,
}

#[derive(Resource, Default)]
pub(super) struct ModeUis {
    by_mode: HashMap<Mode, ModeUi>,
    dialogs: Vec<ModeDialog>,
}

impl ModeUi {
    /// The `ModeUi` of the mode in front.
    pub(super) fn of(model: &Model) -> Self {
        model.resource::<ModeUis>().by_mode.get(&model.mode()).copied().unwrap_or_default()
    }
}

impl ModeDialog {
    pub(super) fn named(model: &Model, name: &str) -> Self {
        let dialogs = &model.resource::<ModeUis>().dialogs;
        *dialogs.iter().find(|dialog| dialog.name == name).expect("a mode has registered it")
    }
}

pub(crate) trait AddModeUi {
    fn add_mode_ui(&mut self, mode: Mode, ui: ModeUi) -> &mut Self;
    fn add_mode_dialog(&mut self, dialog: ModeDialog) -> &mut Self;
}

impl AddModeUi for App {
    fn add_mode_ui(&mut self, mode: Mode, ui: ModeUi) -> &mut Self {
        self.world_mut().resource_mut::<ModeUis>().by_mode.insert(mode, ui);
        self
    }

    fn add_mode_dialog(&mut self, dialog: ModeDialog) -> &mut Self {
        self.world_mut().resource_mut::<ModeUis>().dialogs.push(dialog);
        self
    }
}

/// Calls `show` with the state that a mode's widget keeps from frame to frame, such as scroll positions or
/// half-typed text. There is one value for each type `T`.
pub(crate) fn with_widget_state<T, R>(ui: &mut Ui, show: impl FnOnce(&mut Ui, &mut T) -> R) -> R
where
    T: Clone + Default + Send + Sync + 'static,
{
    let id = Id::new("mode-memory");
    let mut state = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    let result = show(ui, &mut state);
    ui.data_mut(|data| data.insert_temp(id, state));
    result
}
