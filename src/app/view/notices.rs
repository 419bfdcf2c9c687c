use std::{fmt, time::Duration};

use bevy::{prelude::*, window::RequestRedraw};

use crate::{app::frame::FrameTime, words::capitalised};

const MOST_NOTICES: usize = 5;
const INFO_LASTS: Duration = Duration::from_secs(4);

/// Messages over the board.
#[derive(Resource, Default)]
pub(crate) struct Notices(Vec<Notice>);

pub(crate) struct Notice {
    pub text: String,
    /// A problem has no limit, and stays until the user does something else.
    time_left: Option<Duration>,
}

impl Notice {
    pub(crate) fn is_problem(&self) -> bool {
        self.time_left.is_none()
    }
}

impl Notices {
    pub(crate) fn info(&mut self, text: impl fmt::Display) {
        self.0.retain(Notice::is_problem);
        self.add(text.to_string(), Some(INFO_LASTS));
    }

    pub(crate) fn problem(&mut self, text: impl fmt::Display) {
        self.add(text.to_string(), None);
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

    fn add(&mut self, text: String, time_left: Option<Duration>) {
        let text = capitalised(&text);
        self.0.retain(|notice| notice.text != text);
        self.0.push(Notice { text, time_left });
        self.0.drain(..self.0.len().saturating_sub(MOST_NOTICES));
    }
}

pub(super) fn expire(
    mut notices: ResMut<Notices>,
    frame: Res<FrameTime>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for time_left in notices.0.iter_mut().filter_map(|notice| notice.time_left.as_mut()) {
        *time_left = time_left.saturating_sub(frame.elapsed);
        redraw.write(RequestRedraw);
    }
    notices.0.retain(|notice| notice.time_left != Some(Duration::ZERO));
}
