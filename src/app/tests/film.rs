//! Making a film from the Export dialog.

use std::{io::Cursor, time::Duration};

use super::screen::Screen;
use crate::app::{command::JobCommand, view::PlatformRequest};

fn start_gif(link: &str, seconds: &str) -> Screen {
    let mut screen = Screen::open(link);
    for label in ["Export", "Film", "GIF", "Upright"] {
        screen.press(label);
    }
    screen.type_into("Length in seconds", seconds);
    screen
}

#[test]
fn the_dialog_makes_a_film_of_the_chosen_shape_and_length() {
    let mut screen = start_gif("size=4&step=5", "2");
    assert!(screen.shows("2 s at 540\u{a0}×\u{a0}960"));
    screen.press("Save");
    let rig = screen.0.state_mut();
    while rig.model().jobs.progress().is_some() {
        rig.frame(Duration::ZERO);
    }
    let [PlatformRequest::Save { path, bytes, .. }] = &rig.requests[..] else { panic!("nothing was saved") };
    let decoder = gif::DecodeOptions::new().read_info(Cursor::new(bytes)).unwrap();
    assert_eq!((path.as_str(), decoder.width(), decoder.height()), ("queens-4-film.gif", 540, 960));
    assert_eq!(decoder.into_iter().map(|frame| frame.unwrap().delay).sum::<u16>(), 200);
}

#[test]
fn a_cancelled_film_is_not_saved_and_a_bad_length_is_named() {
    assert!(start_gif("step=5", "0").shows("from 1 to 3,600 seconds"));
    let mut screen = start_gif("step=5", "3600");
    screen.press("Save");
    assert!(screen.rig().model().jobs.progress().is_some());
    screen.send(JobCommand::Cancel);
    assert!(screen.rig().model().jobs.progress().is_none() && screen.rig().requests.is_empty());
}
