use std::collections::BTreeMap;

use tiny_skia::Pixmap;

use super::{Film, FilmError, FilmFormat, FilmRequest, FilmStatus, FilmSubject, FrameSize};
use crate::{
    draw::Theme,
    options::{Options, Tour},
    puzzle::Square,
    search::{Event, Strategy},
    test_support::options,
    text::{Named, Wording},
    timeline::{Moment, Timeline},
};

const FRAME_RATE: usize = 30;

fn film_of(subject: FilmSubject, timelines: Vec<Timeline>, seconds: u32) -> Result<Film, FilmError> {
    let request = FilmRequest {
        format: FilmFormat::Mp4,
        frame: FrameSize { width: 320, height: 180 },
        seconds: Some(seconds),
        theme: Theme::Dark,
        wording: Wording::default(),
        subject,
    };
    Film::new(request, timelines)
}

fn film(link: &str, seconds: u32) -> Film {
    let options: Options = options(link);
    let rival = options.rival_strategy.map(|strategy| options.setup.clone().with_strategy(strategy));
    let timelines = [options.setup.clone()].into_iter().chain(rival).map(Timeline::new).collect();
    film_of(FilmSubject::Run { options: options.into(), user_code: None }, timelines, seconds).unwrap()
}

/// The step on each board in each frame, and the last frame.
fn play(mut film: Film) -> Result<(Vec<Vec<Moment>>, Pixmap), FilmError> {
    let mut frames = Vec::new();
    let mut last_frame = None;
    loop {
        match film.advance()? {
            FilmStatus::Working => continue,
            FilmStatus::Frame(frame) => last_frame = Some(frame.clone()),
            FilmStatus::Finished => return Ok((frames, last_frame.unwrap())),
        }
        frames.push(film.boards().iter().map(|board| board.moment.clone()).collect());
    }
}

fn main_steps(film: Film) -> Vec<Moment> {
    play(film).unwrap().0.into_iter().map(|mut boards| boards.swap_remove(0)).collect()
}

#[test]
fn forty_seconds_tell_the_story_of_eight_queens() {
    let frames = main_steps(film("panels=map", 40));
    let seconds_at =
        |step| frames.iter().filter(|moment| moment.step() == step).count() as f32 / FRAME_RATE as f32;
    assert_eq!(frames.len(), 40 * FRAME_RATE);
    assert!(frames.is_sorted_by_key(Moment::step));
    assert!(seconds_at(0) > 3.0, "the rule");
    assert!((1..=4).all(|step| seconds_at(step) > 0.5), "the first queens");
    let first_removal =
        frames.iter().position(|moment| matches!(moment.event, Some(Event::Remove(_)))).unwrap();
    let dead_end = &frames[first_removal - 1];
    assert_eq!(dead_end.placed_queens.len(), 5);
    assert!(seconds_at(dead_end.step()) > 2.0 && seconds_at(dead_end.step() + 1) > 0.4, "the way back");
    assert!(seconds_at(982) > 2.5, "the first solution");
    let last = frames.last().unwrap();
    assert!(last.is_last_step && last.figures.routes == 92 && seconds_at(last.step()) > 3.5);
}

#[test]
fn no_queen_flashes_more_than_three_times_a_second() {
    for link in ["size=8", "size=6&strategy=brute-force", "size=12&strategy=anneal"] {
        let frames = main_steps(film(&format!("{link}&panels=none"), 8));
        for second in frames.windows(FRAME_RATE) {
            let mut appearances: BTreeMap<Square, u32> = BTreeMap::new();
            for pair in second.windows(2) {
                for queen in pair[1].queens().into_iter().filter(|queen| !pair[0].queens().contains(queen)) {
                    *appearances.entry(queen).or_default() += 1;
                }
            }
            assert!(appearances.values().all(|&count| count <= 3), "{link}: {appearances:?}");
        }
    }
}

#[test]
fn every_strategy_and_size_is_filmed_to_its_end_with_every_panel() {
    for strategy in Strategy::ALL {
        for size in [1, 3, 5] {
            let link = format!("size={size}&strategy={}&panels=all", strategy.name());
            let frames = main_steps(film(&link, 3));
            assert!(frames[0].step() == 0 && frames.last().unwrap().is_last_step, "{link}");
        }
    }
}

#[test]
fn a_search_too_large_to_count_ends_on_its_first_solution() {
    let frames = main_steps(film("size=40&strategy=mrv&panels=map", 3));
    assert!(frames.last().unwrap().is_solution() && frames.last().unwrap().figures.routes == 1);
}

#[test]
fn a_stretch_starts_and_ends_on_its_steps_and_must_exist() {
    let frames = main_steps(film("step=900&to=1200&panels=map", 4));
    assert_eq!([frames[0].step(), frames.last().unwrap().step()], [900, 1200]);
    assert!(matches!(play(film("size=4&to=79", 2)), Err(FilmError::PastTheEnd { step: 79, .. })));
}

#[test]
fn a_race_ends_with_both_searches_on_their_first_solutions() {
    let (frames, _) = play(film("compare=mrv&panels=map", 4)).unwrap();
    assert!(frames.last().unwrap().iter().map(Moment::is_solution).eq([true, true]));
}

#[test]
fn a_race_and_a_local_search_spend_their_time_on_the_search() {
    let (frames, _) = play(film("compare=mrv&panels=none", 40)).unwrap();
    let seconds_of = |frame_count: usize| frame_count / FRAME_RATE;
    assert!(seconds_of(frames.iter().filter(|boards| boards[1].step() == 1).count()) <= 5);
    assert!(
        seconds_of(
            frames.iter().filter(|boards| boards[0].is_solution() && !boards[1].is_solution()).count()
        ) <= 4
    );
    let frames = main_steps(film("size=20&strategy=min-conflicts&panels=none", 40));
    assert!(seconds_of(frames.iter().filter(|moment| moment.step() < 20).count()) <= 8);
}

#[test]
fn a_tour_shows_each_stop_in_order_and_needs_time_for_all() {
    let tour_film = |seconds| film_of(FilmSubject::Tour(Tour::introduction()), Vec::new(), seconds);
    assert!(matches!(tour_film(2), Err(FilmError::BadLength { .. })));
    let frames = main_steps(tour_film(15).unwrap());
    assert_eq!(frames.len(), 15 * FRAME_RATE);
    let mut shown_steps = frames.iter().map(|moment| (moment.size(), moment.step()));
    for stop in Tour::introduction().stops() {
        let end = stop.options.end_step.unwrap_or(stop.options.step);
        assert!(shown_steps.any(|(size, step)| size == stop.options.setup.size() && step >= end), "{end}");
    }
}

#[test]
fn a_frame_does_not_depend_on_the_tiles_that_earlier_frames_have_left() {
    let last_frame = |seconds| play(film("size=6&to=150&panels=map,log,code", seconds)).unwrap().1;
    assert!(last_frame(8) == last_frame(13));
}

#[test]
fn a_frame_size_is_read_as_people_write_it() {
    for text in ["1080x1920", "1080 × 1920", "1080X1920"] {
        assert_eq!(text.parse(), Ok(FrameSize { width: 1080, height: 1920 }));
    }
    for text in ["1080", "0x0", "3840x180", "9000x9000", "wide"] {
        assert!(text.parse::<FrameSize>().is_err(), "{text}");
    }
}
