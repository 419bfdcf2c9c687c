//! Makes a film's frames in order, a slice of work at a time.

use std::{collections::VecDeque, sync::Arc};

use tiny_skia::Pixmap;

use super::{
    FilmError, FilmRequest, FilmSubject,
    animated_board::AnimatedBoard,
    clip::Clip,
    compose::Composer,
    frame_drawing::Item,
    script::{Cue, Script},
    tiled_painter::TiledPainter,
};
use crate::{
    draw::{animation::Pace, fonts::fallback, scene::Scene},
    options::Tour,
    timeline::Timeline,
};

pub(crate) struct Film {
    pub request: FilmRequest,
    seconds: u32,
    clip: Clip,
    /// The frames at which the current clip starts and ends.
    clip_frames: [u32; 2],
    /// The tour's stops that are still to come: the index of each, and the frame at which it ends.
    later_stops: VecDeque<(usize, u32)>,
    /// The number of frames that are finished.
    frame_index: u32,
    stage: Stage,
    script: Option<Script>,
    boards: Vec<AnimatedBoard>,
    composer: Composer,
    painter: TiledPainter,
}

#[derive(Clone, Copy)]
enum Stage {
    Surveying,
    Moving(Cue),
    /// Looking up the routes and calls that the panels need, and waiting for fonts.
    LookingUp(Cue),
    Painting,
}

/// The outcome of one slice of work.
pub(crate) enum FilmStatus<'a> {
    Working,
    /// The next frame is finished.
    Frame(&'a Pixmap),
    Finished,
}

impl Film {
    /// `timelines` are those of a [`FilmSubject::Run`], at any step. A tour makes its own.
    pub(crate) fn new(request: FilmRequest, timelines: Vec<Timeline>) -> Result<Self, FilmError> {
        let seconds = request.validated_seconds()?;
        let frame_count = seconds * request.format.frames_per_second();
        let mut later_stops = VecDeque::new();
        let clip = match &request.subject {
            FilmSubject::Run { options, user_code } => {
                Clip::of_run((**options).clone(), timelines, user_code.clone(), request.wording)
            }
            FilmSubject::Tour(tour) => {
                later_stops = stop_end_frames(&request, tour, frame_count).enumerate().collect();
                Clip::of_stop(&tour.stops()[0], request.wording)
            }
        };
        let first_clip_end = later_stops.pop_front().map_or(frame_count, |(_, end_frame)| end_frame);
        let composer = Composer::new(request.frame, request.theme);
        Ok(Self {
            painter: TiledPainter::new(request.frame, composer.scale(), request.theme.palette()),
            composer,
            request,
            seconds,
            clip,
            clip_frames: [0, first_clip_end],
            later_stops,
            frame_index: 0,
            stage: Stage::Surveying,
            script: None,
            boards: Vec::new(),
        })
    }

    fn frame_count(&self) -> u32 {
        self.seconds * self.request.format.frames_per_second()
    }

    pub(crate) fn fraction_done(&self) -> f32 {
        self.frame_index as f32 / self.frame_count() as f32
    }

    /// Does a few milliseconds of work at most.
    pub(crate) fn advance(&mut self) -> Result<FilmStatus<'_>, FilmError> {
        if self.frame_index == self.frame_count() {
            return Ok(FilmStatus::Finished);
        }
        match self.stage {
            Stage::Surveying if self.clip.advance_survey()? => {
                let [start_frame, end_frame] = self.clip_frames;
                self.script = Some(self.clip.script(self.seconds_of(end_frame - start_frame)));
                self.boards.resize_with(self.clip.timelines.len(), AnimatedBoard::default);
                self.start_frame();
            }
            Stage::Moving(cue) if self.clip.move_to(cue) => {
                self.animate_boards(cue);
                self.take_lookup_requests();
                self.stage = Stage::LookingUp(cue);
            }
            Stage::LookingUp(cue) if self.clip.timelines.iter_mut().all(Timeline::answer_lookups) => {
                let provisional_text_count = fallback::provisional_text_count();
                let items = self.composer.compose(&self.clip, &self.boards, cue);
                items.iter().for_each(Item::request_glyphs);
                if fallback::provisional_text_count() > provisional_text_count {
                    self.composer.forget_headline();
                } else if self.clip.timelines.iter().any(|timeline| timeline.lookups.has_unanswered_request())
                {
                    self.take_lookup_requests();
                } else {
                    self.painter.start_frame(items);
                    self.stage = Stage::Painting;
                }
            }
            Stage::Painting if self.painter.paint_next_tile() => {
                self.frame_index += 1;
                self.start_frame();
                return Ok(FilmStatus::Frame(self.painter.frame()));
            }
            _ => {}
        }
        Ok(FilmStatus::Working)
    }

    fn seconds_of(&self, frame_count: u32) -> f64 {
        f64::from(frame_count) / f64::from(self.request.format.frames_per_second())
    }

    fn start_frame(&mut self) {
        let [start_frame, end_frame] = self.clip_frames;
        if self.frame_index == end_frame
            && let FilmSubject::Tour(tour) = &self.request.subject
            && let Some((stop_index, next_end_frame)) = self.later_stops.pop_front()
        {
            self.clip = Clip::of_stop(&tour.stops()[stop_index], self.request.wording);
            self.clip_frames = [end_frame, next_end_frame];
            self.stage = Stage::Surveying;
        } else if let Some(script) = &self.script {
            self.stage = Stage::Moving(script.cue_at(self.seconds_of(self.frame_index - start_frame)));
        }
    }

    fn animate_boards(&mut self, cue: Cue) {
        // The first frame is a player's poster, so it has no transition under way.
        let is_first_frame = self.frame_index == 0;
        let pace = Pace::new(self.seconds_of(1) as f32, cue.rate, is_first_frame);
        let options = &self.clip.options;
        for (board, timeline) in self.boards.iter_mut().zip(&mut self.clip.timelines) {
            let moment = timeline.moment();
            let scene = Scene::of_step(&moment, options.hide_attacks, options.shows_arrays);
            board.advance(timeline.take_movement(), moment, scene, &pace);
        }
    }

    fn take_lookup_requests(&mut self) {
        for timeline in &mut self.clip.timelines {
            timeline.take_lookup_requests();
        }
    }

    /// The boards of the latest frame.
    #[cfg(test)]
    pub(super) fn boards(&self) -> &[AnimatedBoard] {
        &self.boards
    }
}

/// The frame at which each stop ends. The stops share the film in proportion to the times that they need.
fn stop_end_frames(request: &FilmRequest, tour: &Arc<Tour>, frame_count: u32) -> impl Iterator<Item = u32> {
    let total_seconds: f64 = tour.stops().iter().map(|stop| request.stop_seconds(stop)).sum();
    tour.stops().iter().scan(0.0, move |elapsed_seconds, stop| {
        *elapsed_seconds += request.stop_seconds(stop);
        Some((f64::from(frame_count) * *elapsed_seconds / total_seconds).round() as u32)
    })
}
