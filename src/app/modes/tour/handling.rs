//! What each command does to a tour, whether or not its mode is in front.

use std::sync::Arc;

use bevy::prelude::*;

use super::player::{TourCommand, TourPlayer};
use crate::{
    app::{
        command::{Command, Dialog, Import, ViewCommand},
        history::{History, HistoryCommand, HistoryEntry, HistoryKind},
        mode::{HandleCommand, Handled, ModeContext, OfferCommand},
        mode_id::Mode,
    },
    options::FoldMode,
    timeline::Direction,
};

pub(crate) const MODE: Mode = Mode("tour");
pub(crate) const DIALOG: &str = "tours";

pub(super) fn handle_command(
    mut request: On<HandleCommand>,
    mut player: ResMut<TourPlayer>,
    history: Res<History>,
    mut context: ModeContext,
) {
    request.handled = match &request.command {
        Command::Undo | Command::Redo => {
            let open_entry = player.history_entry().filter(|_| player.is_playing_user_text());
            Handled::reopen(match request.command {
                Command::Undo => history.older_entry(HistoryKind::Tour, open_entry.as_ref()),
                _ => open_entry.and_then(|open_entry| history.newer_entry(&open_entry)),
            })
        }
        command => handle_other_command(&mut player, command, &mut context),
    };
}

fn handle_other_command(player: &mut TourPlayer, command: &Command, context: &mut ModeContext) -> Handled {
    if let (&Command::SlideClicker(direction), Some(exercise)) = (command, &mut player.exercise)
        && exercise.handle_clicker(direction)
    {
        return Handled::Done;
    }
    let is_returning_after_end = player.bookmark_after_tour.take().is_some();
    match command {
        Command::Import(Import::Tour(tour)) => player.load(tour, 0, context.wording()),
        Command::OfMode(_) if command.as_mode_command() == Some(&TourCommand::Resume) => {}
        Command::SlideClicker(Direction::Back) if is_returning_after_end => {}
        Command::SlideClicker(Direction::Back) => player.stop_index = player.stop_index.saturating_sub(1),
        Command::SlideClicker(Direction::Forward) if !player.is_at_last_stop() => player.stop_index += 1,
        Command::SlideClicker(Direction::Forward) | Command::Escape | Command::SwitchTo(Mode::HOME) => {
            if let Some((bookmark, panels)) = &player.search_before_tour {
                context.playback.load(bookmark);
                context.view.panels = *panels;
                context.view.set_fold_mode(FoldMode::Auto);
            }
            return Handled::LeaveFor(Mode::HOME);
        }
        _ => {
            // A notation or listing language that the user chooses goes into the preferences, and from now on replaces
            // the default that came from the link.
            player.default_notation.take_if(|_| matches!(command, Command::View(ViewCommand::Notation(_))));
            player
                .default_listing_language
                .take_if(|_| matches!(command, Command::View(ViewCommand::ListingLanguage(_))));
            return player
                .exercise
                .as_mut()
                .map_or(Handled::PassOn, |exercise| exercise.handle(command, context));
        }
    }
    player.show_stop(context);
    Handled::Done
}

/// Takes the tour commands that the mode in front has passed on. The text of the user's own tour can be edited in any
/// mode, and a command that opens or resumes a tour brings the tour's mode to the front.
pub(super) fn handle_offered_command(
    mut offer: On<OfferCommand>,
    mut player: ResMut<TourPlayer>,
    context: ModeContext,
) {
    offer.handled = match (&offer.command, offer.command.as_mode_command()) {
        (_, Some(TourCommand::Edit(text))) => {
            player.user_tour_text = text.clone();
            Handled::Done
        }
        (Command::RestoreFieldText(HistoryKind::Tour, text), _) => {
            Handled::run_instead(TourCommand::Edit(text.clone()))
        }
        (_, Some(TourCommand::EditCopy)) => {
            player.copy_to_user_text(context.wording());
            Handled::Done
        }
        (_, Some(TourCommand::Resume)) if player.tour.is_some() => Handled::ClaimedBy(MODE),
        (Command::Import(Import::Tour(_)), _) => Handled::ClaimedBy(MODE),
        (Command::SlideClicker(Direction::Back), _)
            if player.bookmark_after_tour == Some(context.playback.bookmark()) =>
        {
            Handled::ClaimedBy(MODE)
        }
        (Command::History(HistoryCommand::Open(entry)), _) if entry.kind == HistoryKind::Tour => {
            reopen(entry, &context)
        }
        _ => return,
    };
}

/// Opens a tour from the history. If the tours dialog is open or the text does not parse, that dialog shows the text.
/// Otherwise the tour plays.
fn reopen(entry: &HistoryEntry, context: &ModeContext) -> Handled {
    let tours_dialog = Some(Dialog::OfMode(DIALOG));
    let next_command = match entry.text.parse() {
        Ok(tour) if context.view.dialog != tours_dialog => Import::Tour(Arc::new(tour)).into(),
        _ => ViewCommand::Dialog(tours_dialog).into(),
    };
    Handled::RunInstead(vec![TourCommand::Edit(entry.text.clone()).into(), next_command])
}
