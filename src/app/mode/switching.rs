//! Switches modes at once and not in the next frame, since the current command or the next may be for the new mode.

use bevy::prelude::*;

use super::{
    context::ModeContext,
    events::AllowEntry,
    registry::ModeRegistry,
    status::{ModeStatus, refresh_mode_status},
};
use crate::{
    app::{
        mode_id::Mode,
        playback::Playback,
        view::{Notices, View},
    },
    options::Options,
    text::Message,
};

/// How a mode came to the front. The mode reads this in `OnEnter`, when the [`ModeStatus`] is still that of the
/// previous mode.
#[derive(Resource, Default)]
pub(crate) struct Arrival {
    pub previous_mode: Mode,
    pub cause: ArrivalCause,
}

#[derive(Default, PartialEq)]
pub(crate) enum ArrivalCause {
    /// The user has chosen the mode, as in the menu.
    #[default]
    ChosenByUser,
    /// The mode has claimed a command, and will be given it to handle once it has been entered.
    ClaimedCommand,
    /// The previous mode has ended.
    PreviousModeEnded,
    /// This link opens the mode. The link's search and view are on screen already.
    Link(Box<Options>),
}

/// The mode and label of the button, if there is one, that leads back to a mode which is not in the menu.
#[derive(Resource, Default)]
pub(crate) struct ReturnButton(pub Option<(Mode, Message)>);

impl Arrival {
    pub(crate) fn link(&self) -> Option<&Options> {
        match &self.cause {
            ArrivalCause::Link(options) => Some(options),
            _ => None,
        }
    }
}

pub(crate) fn current_mode(world: &World) -> Mode {
    *world.resource::<State<Mode>>().get()
}

/// Brings `mode` to the front unless it refuses, and returns whether it is in front now.
pub(crate) fn switch_to(world: &mut World, mode: Mode, cause: ArrivalCause) -> bool {
    let previous_mode = current_mode(world);
    if mode == previous_mode {
        return true;
    }
    if !allows_entry(world, mode) {
        return false;
    }
    world.resource_mut::<View>().dialog = None;
    set_state(world, Mode::NONE);
    world.resource_mut::<Playback>().pause();
    // Ask again: leaving the previous mode may have restored an earlier search, which `mode` may refuse.
    let is_allowed = allows_entry(world, mode);
    enter(world, if is_allowed { mode } else { Mode::HOME }, Arrival { previous_mode, cause });
    is_allowed
}

/// Applies the options of a link or of the command line, and enters the mode that they select.
pub(crate) fn open_options(world: &mut World, mut options: Box<Options>) {
    // The language belongs to no mode, so it is taken out before one sees the link.
    if let Some(locale) = options.locale.take() {
        world.resource_mut::<View>().link_locale = Some(locale);
    }
    let previous_mode = current_mode(world);
    set_state(world, Mode::NONE);
    world.run_system_cached_with(show_options, &*options).expect("its resources exist");
    let mode = world.resource::<ModeRegistry>().mode_for_link(&options);
    enter(world, mode, Arrival { previous_mode, cause: ArrivalCause::Link(options) });
    if world.resource::<ModeStatus>().hides_search {
        let mut playback = world.resource_mut::<Playback>();
        playback.end_race();
        playback.pause();
    }
}

fn show_options(InRef(options): InRef<Options>, mut context: ModeContext) {
    context.apply_options(options);
}

fn allows_entry(world: &mut World, mode: Mode) -> bool {
    let mut request = AllowEntry { mode, refusal: None };
    world.trigger_ref(&mut request);
    let Some(refusal) = request.refusal else { return true };
    world.resource_mut::<Notices>().show_info(refusal);
    false
}

fn enter(world: &mut World, mode: Mode, arrival: Arrival) {
    *world.resource_mut() = arrival;
    set_state(world, mode);
    // Drop the arrival's link. It may hold the user's program, of which no copy may remain once the history is cleared.
    *world.resource_mut() = Arrival::default();
    refresh_mode_status(world);
}

fn set_state(world: &mut World, mode: Mode) {
    world.resource_mut::<NextState<Mode>>().set(mode);
    world.run_schedule(StateTransition);
}
