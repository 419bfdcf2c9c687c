//! Looks for fallback fonts on a thread, since reading the system's fonts can take seconds.

use std::thread;

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::draw::fonts::{fallback, system};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, load_wanted_fonts);
}

fn load_wanted_fonts(event_loop: Res<EventLoopProxyWrapper>) {
    let characters = fallback::start_loading();
    if !characters.is_empty() {
        let event_loop = (**event_loop).clone();
        thread::spawn(move || {
            system::load_fonts_for(&characters);
            _ = event_loop.send_event(WinitUserEvent::WakeUp);
        });
    }
}
