//! The Compare mode: a race between two strategies on the same puzzle. `Playback` holds the race, since other
//! modes can show one too.

use bevy::prelude::*;

use crate::{
    app::{
        mode::{AddMode, Arrival, ModeInfo},
        mode_id::Mode,
        playback::{Bookmark, Playback},
    },
    search::Strategy,
};

pub(crate) const MODE: Mode = Mode("compare");

pub(super) fn plugin(app: &mut App) {
    let info = ModeInfo {
        mode: MODE,
        accepts_link: |link| link.rival_strategy.is_some(),
        link_priority: 30,
        needs_search: true,
    };
    app.add_mode(info)
        .init_resource::<Bookmarks>()
        .add_systems(OnEnter(MODE), start_race)
        .add_systems(OnExit(MODE), end_race);
}

#[derive(Resource, Default)]
struct Bookmarks {
    /// Where the single search was before the race restarted it.
    single_search: Option<Bookmark>,
    /// Where the race was when the user last left this mode.
    race: Option<Bookmark>,
}

fn start_race(mut bookmarks: ResMut<Bookmarks>, mut playback: ResMut<Playback>, arrival: Res<Arrival>) {
    if arrival.link().is_some() {
        return;
    }
    let search = playback.bookmark();
    let race = match bookmarks.race.take() {
        Some(earlier_race) if earlier_race.setup == search.setup => earlier_race,
        earlier_race => {
            let rival = rival_for(search.setup.strategy(), earlier_race.and_then(|race| race.rival));
            Bookmark::at_start(search.setup.clone(), Some(rival))
        }
    };
    playback.load(&race);
    bookmarks.single_search = Some(search);
}

fn rival_for(strategy: Strategy, last_rival: Option<Strategy>) -> Strategy {
    let default_rival = if strategy == Strategy::Backtrack { Strategy::Mrv } else { Strategy::Backtrack };
    last_rival.filter(|&rival| rival != strategy).unwrap_or(default_rival)
}

fn end_race(mut bookmarks: ResMut<Bookmarks>, mut playback: ResMut<Playback>) {
    let race = playback.bookmark();
    match bookmarks.single_search.take().filter(|search| search.setup == race.setup) {
        Some(search) => playback.load(&search),
        None => playback.end_race(),
    }
    bookmarks.race = Some(race);
}
