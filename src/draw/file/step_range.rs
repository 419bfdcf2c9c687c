//! Collects the steps of a strip of boards or a GIF, and decides where to stop if no last step was given.

use super::{ExportError, FileFormat, Request, error::MAX_PIXELS, sheet::BoardSheet};
use crate::{
    puzzle::Size,
    text::{Message, message},
    timeline::{Direction, Moment, Timeline},
};

const MAX_FRAMES: usize = 1000;
const MAX_STRIP_BOARDS: usize = 100;
/// The longest duration of a GIF if no last step was given.
const DEFAULT_GIF_CENTISECONDS: u32 = 6000;

#[derive(Default)]
pub(super) struct StepRange {
    pub moments: Vec<Moment>,
}

impl StepRange {
    /// Takes one step towards `final_step`. Returns whether the range has ended.
    pub(super) fn advance(
        &mut self,
        timeline: &mut Timeline,
        final_step: Option<u64>,
        request: &Request,
    ) -> Result<bool, ExportError> {
        let size = timeline.board().size();
        let Some(last_moment) = self.moments.last() else {
            self.moments.push(timeline.moment());
            return Ok(false);
        };
        let has_ended = match final_step {
            Some(final_step) => timeline.step() == final_step,
            None => {
                self.moments.len() > 1
                    && (last_moment.is_solution() || self.has_reached_default_length(size, request))
            }
        };
        if has_ended {
            return Ok(true);
        }
        if !timeline.take_step(Direction::Forward) {
            return match final_step {
                Some(step) => Err(ExportError::PastTheEnd { step, end: timeline.figures() }),
                None => Ok(true),
            };
        }
        if request.style.skip_rejections && timeline.is_at_rejection() && Some(timeline.step()) != final_step
        {
            return Ok(false);
        }
        if self.is_full(size, request) {
            let is_gif = request.format == FileFormat::Gif;
            return match final_step {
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
    fn is_full(&self, size: Size, request: &Request) -> bool {
        let board_count = self.moments.len();
        match request.format {
            FileFormat::Gif => board_count == MAX_FRAMES,
            FileFormat::Png if BoardSheet::new(size, board_count + 1, request).pixel_count() > MAX_PIXELS => {
                true
            }
            _ => board_count == MAX_STRIP_BOARDS,
        }
    }

    /// Whether one more board would make a GIF longer than a minute, or a strip larger than a sheet of paper.
    fn has_reached_default_length(&self, size: Size, request: &Request) -> bool {
        if request.format == FileFormat::Gif {
            let next_frame_time = request.style.frame_rate.centiseconds(false);
            let centiseconds: u32 = self.frame_times(request).chain([next_frame_time]).map(u32::from).sum();
            return centiseconds > DEFAULT_GIF_CENTISECONDS;
        }
        // Boards with panels are slides, each on a page of its own.
        request.side_panels.is_none()
            && self.moments.len() >= BoardSheet::max_boards_on_paper(size, request.style)
    }

    /// How long each frame of a GIF is shown, in hundredths of a second.
    pub(super) fn frame_times(&self, request: &Request) -> impl Iterator<Item = u16> {
        let rate = request.style.frame_rate;
        let frame_count = self.moments.len();
        self.moments
            .iter()
            .zip(1..)
            .map(move |(moment, number)| rate.centiseconds(moment.is_solution() || number == frame_count))
    }

    pub(super) fn summary(&self, final_step: Option<u64>, request: &Request) -> Option<Message> {
        let last_moment = self.moments.last()?;
        let board_count = self.moments.len();
        let first_step = self.moments.first()?.step();
        let last_step = last_moment.step();
        let summary = if request.format == FileFormat::Gif {
            let duration = match self.frame_times(request).map(u64::from).sum::<u64>().div_ceil(100) {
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
        if final_step.is_none() && !last_moment.is_solution() && !last_moment.is_last_step {
            return Some(message!("export-summary-cut-short", summary));
        }
        Some(summary)
    }
}
