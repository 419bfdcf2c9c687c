//! A tour as text: an optional `# Title`, then a link and its caption on each line. Later `#` lines are comments.

use super::error::{LineFault, MAX_CAPTION_CHARS, MAX_STOPS, MAX_TITLE_CHARS, TourError};
use crate::{
    options::{Fields, Key, Options, Tour, TourStop, values::TourTitle},
    puzzle::MAX_INPUT_BYTES,
    text::{Message, Wording, excerpt},
};

/// The keys that the link of a tour's stop may not have. `bare` belongs in the link of the whole tour.
const FORBIDDEN_KEYS: [Key; 7] =
    [Key::Tour, Key::Edit, Key::Check, Key::Program, Key::Run, Key::Log, Key::Bare];

impl Tour {
    /// Whether the text looks like a tour, valid or not: its first line after the title is a link followed by more
    /// text.
    pub(crate) fn looks_like_tour(text: &str) -> bool {
        let mut text_lines = trimmed_lines(text).filter(|text_line| !text_line.is_empty());
        let is_valid_link = || {
            let (_, problems) = Fields::from_link(text).resolve();
            problems.is_empty()
        };
        // One line alone may be a link with a space in a value, as in `?position=b4 d5`.
        if text_lines.clone().nth(1).is_none() && is_valid_link() {
            return false;
        }
        let first_stop = text_lines.find(|text_line| !text_line.starts_with('#'));
        let Some((link, _)) = first_stop.and_then(|text_line| text_line.split_once(char::is_whitespace))
        else {
            return false;
        };
        link == "?" || link.contains('?') && Fields::from_link(link).has_known_key()
    }

    pub(crate) fn to_text(&self, wording: Wording) -> String {
        let mut text = match &self.title {
            TourTitle::BuiltIn(title) => format!("# {}\n", wording.text(title)),
            TourTitle::FromUserText(title) => format!("# {title}\n"),
            TourTitle::Missing => String::new(),
        };
        for stop in &self.stops {
            let link = stop.options.to_link();
            text += &format!("?{} {}\n", link.trim_start_matches('?'), wording.text(&stop.caption));
        }
        text
    }
}

fn trimmed_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim)
}

/// Parses a tour. Its title and captions are kept verbatim, and not replaced by translatable messages.
pub(super) fn read(text: &str) -> Result<Tour, TourError> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(TourError::TooLarge);
    }
    let mut tour = Tour { title: TourTitle::Missing, stops: Vec::new() };
    let text = text.replace("\r\n", "\n");
    for (text_line, line_number) in
        trimmed_lines(&text).zip(1..).filter(|(text_line, _)| !text_line.is_empty())
    {
        read_text_line(text_line, &mut tour).map_err(|fault| TourError::BadLine { line_number, fault })?;
    }
    if tour.stops.is_empty() {
        return Err(TourError::NoStops);
    }
    Ok(tour)
}

fn read_text_line(text_line: &str, tour: &mut Tour) -> Result<(), LineFault> {
    match text_line.strip_prefix('#') {
        Some(title) if tour.stops.is_empty() && tour.title == TourTitle::Missing => {
            if title.chars().count() > MAX_TITLE_CHARS {
                return Err(LineFault::TitleTooLong);
            }
            tour.title = TourTitle::FromUserText(title.trim().to_owned());
        }
        Some(_comment) => {}
        None if tour.stops.len() == MAX_STOPS => return Err(LineFault::TooManyStops),
        None => tour.stops.push(read_stop(text_line)?),
    }
    Ok(())
}

fn read_stop(text_line: &str) -> Result<TourStop, LineFault> {
    let (link, caption) = text_line.split_once(char::is_whitespace).unwrap_or((text_line, ""));
    if !link.starts_with('?') && !link.contains("://") {
        return Err(LineFault::NoLink(excerpt(link)));
    }
    let fields = Fields::from_link(link);
    if let Some(key) = FORBIDDEN_KEYS.into_iter().find(|&key| fields.contains(key)) {
        return Err(LineFault::ForbiddenKey(key));
    }
    let (options, problems) = fields.resolve();
    if options.exercise.is_some() && options.rival_strategy.is_some() {
        return Err(LineFault::RaceAndExercise);
    }
    if let Some(problem) = problems.into_iter().next() {
        return Err(LineFault::BadValue(problem));
    }
    let caption = caption.trim();
    if caption.is_empty() {
        return Err(LineFault::NoCaption);
    }
    if caption.chars().count() > MAX_CAPTION_CHARS {
        return Err(LineFault::CaptionTooLong);
    }
    // A link that was copied from the address bar may name a language, which is the reader's to choose.
    Ok(TourStop {
        options: Options { skips_welcome: false, locale: None, ..options },
        caption: Message::verbatim(caption),
    })
}
