//! Collects the steps of a strip of boards or a GIF, and decides where to stop if the user gave no last step.

use super::{ExportError, ExportRequest, FileFormat, board_sheet::BoardSheet, error::MAX_PIXELS};
use crate::{
    puzzle::Size,
    text::{Message, message},
    timeline::{Direction, Moment, Timeline},
};

const MAX_GIF_FRAMES: usize = 1000;
const MAX_STRIP_BOARDS: usize = 100;
/// The longest duration of a GIF if the user gave no last step.
const DEFAULT_MAX_GIF_CENTISECONDS: u32 = 6000;

/// The steps collected so far, one for each board of the strip or frame of the GIF.
#[derive(Default)]
pub(super) struct StepCollector {
    pub moments: Vec<Moment>,
}

impl StepCollector {
    /// Takes one step towards `requested_last_step`. Returns whether the range has ended.
    pub(super) fn advance(
        &mut self,
        timeline: &mut Timeline,
        requested_last_step: Option<u64>,
        request: &ExportRequest,
    ) -> Result<bool, ExportError> {
        let size = timeline.board().size();
        let Some(last_moment) = self.moments.last() else {
            self.moments.push(timeline.moment());
            return Ok(false);
        };
        let has_ended = match requested_last_step {
            Some(requested_last_step) => timeline.step() == requested_last_step,
            None => {
                self.moments.len() > 1
                    && (last_moment.is_solution() || self.has_reached_default_length(size, request))
            }
        };
        if has_ended {
            return Ok(true);
        }
        if !timeline.take_step(Direction::Forward) {
            return match requested_last_step {
                Some(step) => Err(ExportError::StepPastTheEnd { step, end: timeline.figures() }),
                None => Ok(true),
            };
        }
        if request.style.skip_rejections
            && timeline.is_at_rejection()
            && Some(timeline.step()) != requested_last_step
        {
            return Ok(false);
        }
        if self.is_full(size, request) {
            let is_gif = request.format == FileFormat::Gif;
            return match requested_last_step {
                Some(_) => Err(ExportError::TooManyBoards {
                    is_gif,
                    max_boards: self.moments.len(),
                    last_step: last_moment.step(),
                }),
                None => Ok(true),
            };
        }
        self.moments.push(timeline.moment());
        Ok(false)
    }

    /// Whether one more board would exceed the format's limit.
    fn is_full(&self, size: Size, request: &ExportRequest) -> bool {
        let board_count = self.moments.len();
        match request.format {
            FileFormat::Gif => board_count == MAX_GIF_FRAMES,
            FileFormat::Png if BoardSheet::new(size, board_count + 1, request).pixel_count() > MAX_PIXELS => {
                true
            }
            _ => board_count == MAX_STRIP_BOARDS,
        }
    }

    /// Whether one more board would make a GIF longer than a minute, or a strip larger than a sheet of paper.
    fn has_reached_default_length(&self, size: Size, request: &ExportRequest) -> bool {
        if request.format == FileFormat::Gif {
            let next_frame_centiseconds =
                request.style.frame_rate.centiseconds(/* is_held_longer */ false);
            let centiseconds: u32 =
                self.frame_centiseconds(request).chain([next_frame_centiseconds]).map(u32::from).sum();
            return centiseconds > DEFAULT_MAX_GIF_CENTISECONDS;
        }
        // Boards with side panels each get a page of their own, so the paper's size does not limit their number.
        request.side_panels.is_none()
            && self.moments.len() >= BoardSheet::max_boards_on_paper(size, request.style)
    }

    /// How long each frame of a GIF is shown, in hundredths of a second.
    pub(super) fn frame_centiseconds(&self, request: &ExportRequest) -> impl Iterator<Item = u16> {
        let rate = request.style.frame_rate;
        let frame_count = self.moments.len();
        self.moments.iter().zip(1..).map(move |(moment, frame_number)| {
            rate.centiseconds(moment.is_solution() || frame_number == frame_count)
        })
    }

    pub(super) fn summary(
        &self,
        requested_last_step: Option<u64>,
        request: &ExportRequest,
    ) -> Option<Message> {
        let last_moment = self.moments.last()?;
        let board_count = self.moments.len();
        let first_step = self.moments.first()?.step();
        let last_step = last_moment.step();
        let summary = if request.format == FileFormat::Gif {
            let duration = match self.frame_centiseconds(request).map(u64::from).sum::<u64>().div_ceil(100) {
                count @ ..120 => message!("export-summary-seconds", count),
                seconds => message!("export-summary-minutes", count = seconds / 60),
            };
            message!(
                "export-summary-gif",
                boards = board_count,
                first = first_step,
                last = last_step,
                duration,
                rate = request.style.frame_rate
            )
        } else {
            message!("export-summary-strip", boards = board_count, first = first_step, last = last_step)
        };
        if requested_last_step.is_none() && !last_moment.is_solution() && !last_moment.is_last_step {
            return Some(message!("export-summary-cut-short", summary));
        }
        Some(summary)
    }
}
