//! The app without a window, on a manual clock.

mod access;
mod answers;
mod bare;
mod course;
mod editing;
mod film;
mod history;
mod keeping;
mod languages;
mod legibility;
mod modes;
mod monkey;
mod own_program;
mod panels;
mod pasting;
mod places;
mod playback;
mod presses;
mod random_commands;
mod released;
mod rig;
mod screen;
mod show;
mod small_screens;
mod staleness;
mod transitions;
