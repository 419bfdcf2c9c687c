//! How a board moves from one scene to the next. The window's sprites and a film's pixels both follow these types.
//!
//! Each has a `follow` that reacts to a new scene, and an `advance` that moves it on by one frame. Positions are in
//! squares from the board's top-left corner.

mod attack;
mod flash_guard;
mod line_frame;
mod pace;
mod piece;
mod ray;
mod shading;
mod transitions;

pub(crate) use attack::AttackAnimation;
pub(crate) use flash_guard::FlashGuard;
pub(crate) use line_frame::LineFrameAnimation;
pub(crate) use pace::Pace;
pub(crate) use piece::{PieceAnimation, Pose};
pub(crate) use ray::RayAnimation;
pub(crate) use shading::Shading;
pub(crate) use transitions::Transitions;
