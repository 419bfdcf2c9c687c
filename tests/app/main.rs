//! The app without a window, on a manual clock.

mod activities;
mod monkey;
mod panels;
mod playback;
mod rig;
