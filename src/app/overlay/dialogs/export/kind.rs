//! The kinds of export, and when each is offered.

use crate::{
    app::{command::Action, model::Model},
    draw::{FileFormat, Theme},
    text::{Message, message},
};

#[derive(Clone, Copy, Default, PartialEq, Eq, strum::VariantArray)]
pub(super) enum ExportKind {
    /// A still picture of the board as it is now.
    #[default]
    Step,
    Film,
    /// A range of steps, as a GIF with one still picture for each.
    Animation,
    /// A range of steps, as a series of boards on one sheet.
    StepStrip,
    Tree,
    Map,
    Worksheet,
    /// The list of solutions, as text.
    Routes,
}

impl ExportKind {
    pub(super) fn offered_kinds(model: &Model) -> impl Iterator<Item = Self> {
        <Self as strum::VariantArray>::VARIANTS.iter().copied().filter(|kind| kind.is_offered(model))
    }

    pub(super) fn is_offered(self, model: &Model) -> bool {
        let can_export_search = model.status.can_export_search();
        match self {
            Self::Step => true,
            Self::Worksheet if model.status.exercise.is_some() => true,
            Self::Worksheet => {
                can_export_search && model.source_info().can_be_predicted && !model.playback.is_race()
            }
            Self::Tree | Self::Map => {
                can_export_search && model.boards.iter().any(|board| board.moment.info.has_tree)
            }
            Self::Film | Self::Animation | Self::StepStrip | Self::Routes => can_export_search,
        }
    }

    pub(super) fn reason_for_missing_kinds(model: &Model) -> Option<Message> {
        if model.status.exercise.is_some() {
            Some(message!("export-missing-in-exercise"))
        } else if !model.status.can_export_search() {
            Some(message!("export-missing-no-search"))
        } else if !Self::Tree.is_offered(model) {
            Some(message!("export-missing-no-tree"))
        } else if !Self::Worksheet.is_offered(model) {
            Some(message!("export-missing-worksheet"))
        } else {
            None
        }
    }

    pub(super) fn label(self, model: &Model) -> Message {
        match self {
            Self::Step if model.status.exercise.is_some() => message!("export-question"),
            Self::Step if model.status.hides_search => message!("export-board"),
            Self::Step if model.playback.is_race() => message!("export-both-boards"),
            Self::Step => message!("export-step"),
            Self::Film => message!("export-film"),
            Self::Animation => message!("export-animation"),
            Self::StepStrip => message!("export-strip"),
            Self::Tree => message!("tree-title"),
            Self::Map => Action::Map.label(),
            Self::Worksheet => message!("export-worksheet"),
            Self::Routes => message!("export-solutions"),
        }
    }

    /// The file formats of this kind. The first is the default. A film has formats of its own.
    pub(super) fn formats(self) -> &'static [FileFormat] {
        use FileFormat::*;
        match self {
            Self::Step | Self::Map => &[Png, Svg, Pdf],
            Self::Film => &[],
            Self::Animation => &[Gif],
            Self::StepStrip | Self::Tree => &[Svg, Png, Pdf],
            Self::Worksheet => &[Pdf, Svg, Png],
            Self::Routes => &[Text, Csv, Json],
        }
    }

    /// The theme that is selected at first. It is light for the kinds that are meant to be printed.
    pub(super) fn default_theme(self, model: &Model) -> Theme {
        match self {
            Self::StepStrip | Self::Tree | Self::Worksheet => Theme::Light,
            _ => model.preferences.theme(model.host),
        }
    }

    /// Whether the code panel and the call stack can go beside the exported boards.
    pub(super) fn can_have_side_panels(self, model: &Model) -> bool {
        self.covers_step_range()
            || self == Self::Step && model.status.shows_search() && !model.playback.is_race()
    }

    /// Whether the export can leave out everything but the board and its queens.
    pub(super) fn can_show_only_board_and_queens(self) -> bool {
        self.covers_step_range() || self == Self::Step
    }

    pub(super) fn covers_step_range(self) -> bool {
        matches!(self, Self::Animation | Self::StepStrip)
    }
}
