//! What a recording tells the views, in the same terms as a built-in search.

mod calls;
mod describe;
mod nodes;

pub(super) use calls::RecordedCalls;
pub(super) use describe::event_of;
pub(crate) use describe::{describe, trace_line};
pub(super) use nodes::Nodes;
