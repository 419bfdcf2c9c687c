//! Short messages that are shown over the board: information, which expires, and problems, which do not.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    app::{command::Command, frame::FrameTime},
    text::{Message, ToMessage, message},
};

const MAX_NOTICES: usize = 5;
const INFO_NOTICE_DURATION: Duration = Duration::from_secs(4);
const UNDOABLE_NOTICE_DURATION: Duration = Duration::from_secs(8);

#[derive(Resource, Default)]
pub(crate) struct Notices(Vec<Notice>);

pub(crate) struct Notice {
    pub text: Message,
    /// The command for the notice's Undo button.
    pub undo_command: Option<Command>,
    /// How much longer the notice is shown. `None` for a problem, which stays until the user does something else.
    time_left: Option<Duration>,
}

impl Notice {
    pub(crate) fn is_problem(&self) -> bool {
        self.time_left.is_none()
    }
}

impl Notices {
    pub(crate) fn show_info(&mut self, text: Message) {
        self.0.retain(Notice::is_problem);
        self.add(Notice { text, undo_command: None, time_left: Some(INFO_NOTICE_DURATION) });
    }

    pub(crate) fn show_info_with_undo(&mut self, text: Message, undo: Command) {
        self.0.retain(Notice::is_problem);
        self.add(Notice { text, undo_command: Some(undo), time_left: Some(UNDOABLE_NOTICE_DURATION) });
    }

    /// Shows a problem. `cause` may be an error, whose message starts in lower case, so it is capitalised.
    pub(crate) fn show_problem(&mut self, cause: impl ToMessage) {
        self.add(Notice {
            text: message!("capitalized", phrase = &cause),
            undo_command: None,
            time_left: None,
        });
    }

    pub(crate) fn all(&self) -> &[Notice] {
        &self.0
    }

    pub(crate) fn clear_problems(&mut self) {
        self.0.retain(|notice| !notice.is_problem());
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    fn add(&mut self, notice: Notice) {
        self.0.retain(|earlier| earlier.text != notice.text);
        self.0.push(notice);
        self.0.drain(..self.0.len().saturating_sub(MAX_NOTICES));
    }
}

pub(super) fn expire(
    mut notices: ResMut<Notices>,
    frame_time: Res<FrameTime>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for time_left in notices.0.iter_mut().filter_map(|notice| notice.time_left.as_mut()) {
        *time_left = time_left.saturating_sub(frame_time.elapsed);
        redraw.write(RequestRedraw);
    }
    notices.0.retain(|notice| notice.time_left != Some(Duration::ZERO));
}
