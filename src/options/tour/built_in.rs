//! The built-in tours.
//!
//! Each is a complete English tour file in `assets`. A link to a lesson contains the same text, so a tour that equals
//! one of these files is recognised and shown in the user's language.

use std::sync::{Arc, LazyLock};

use strum::{IntoStaticStr, VariantArray};

use super::text;
use crate::{
    options::{Tour, values::TourTitle},
    text::{Message, message},
};

static INTRODUCTION: LazyLock<BuiltInTour> = LazyLock::new(introduction);
/// The lessons, in the order of [`Lesson`].
static LESSONS: LazyLock<[BuiltInTour; 3]> =
    LazyLock::new(|| [backtracking(), constraints(), local_search()]);

/// The built-in tours other than the introduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Lesson {
    Backtracking,
    Constraints,
    LocalSearch,
}

impl Lesson {
    /// The lesson's name on a button.
    pub(crate) fn label(self) -> Message {
        match self {
            Self::Backtracking => message!("lesson-backtracking"),
            Self::Constraints => message!("lesson-constraints"),
            Self::LocalSearch => message!("lesson-local-search"),
        }
    }
}

impl Tour {
    pub(crate) fn introduction() -> Arc<Self> {
        INTRODUCTION.translatable_tour.clone()
    }

    pub(crate) fn of_lesson(lesson: Lesson) -> Arc<Self> {
        LESSONS[lesson as usize].translatable_tour.clone()
    }

    pub(crate) fn is_introduction(&self) -> bool {
        *self == *INTRODUCTION.translatable_tour
    }

    /// Whether this tour is the introduction or a lesson.
    pub(crate) fn is_built_in(&self) -> bool {
        matches!(self.title, TourTitle::BuiltIn(_))
    }
}

/// The translatable version of `tour` if it equals a built-in tour's file. Any other tour is returned unchanged.
pub(super) fn translatable_if_built_in(tour: Tour) -> Tour {
    match built_in_tours().find(|built_in| built_in.parsed_tour == tour) {
        Some(built_in) => Tour::clone(&built_in.translatable_tour),
        None => tour,
    }
}

fn built_in_tours() -> impl Iterator<Item = &'static BuiltInTour> {
    LESSONS.iter().chain([&*INTRODUCTION])
}

struct BuiltInTour {
    /// The tour as parsed from its English file.
    parsed_tour: Tour,
    /// The same tour, with Fluent messages as its title and captions.
    translatable_tour: Arc<Tour>,
}

impl BuiltInTour {
    fn new(file_text: &str, title: Message, captions: Vec<Message>) -> Self {
        let parsed_tour = text::read(file_text).expect("a test reads each built-in tour");
        let mut stops = parsed_tour.stops.clone();
        for (stop, caption) in stops.iter_mut().zip(captions) {
            stop.caption = caption;
        }
        Self { parsed_tour, translatable_tour: Arc::new(Tour { title: TourTitle::BuiltIn(title), stops }) }
    }
}

fn introduction() -> BuiltInTour {
    let captions = vec![
        message!("tour-introduction-goal"),
        message!("tour-introduction-attacks"),
        message!("tour-introduction-rejection"),
        message!("tour-introduction-dead-end"),
        message!("tour-introduction-backtrack"),
        message!("tour-introduction-corner"),
        message!("tour-introduction-first-solution"),
        message!("tour-introduction-tree"),
        message!("tour-introduction-eight-queens"),
        message!("tour-introduction-map"),
    ];
    BuiltInTour::new(include_str!("../../../assets/tour.txt"), message!("tour-introduction-title"), captions)
}

fn backtracking() -> BuiltInTour {
    let captions = vec![
        message!("tour-backtracking-rule"),
        message!("tour-backtracking-dead-end"),
        message!("tour-backtracking-code"),
        message!("tour-backtracking-return"),
        message!("tour-backtracking-next-square"),
        message!("tour-backtracking-first-solution"),
        message!("tour-backtracking-vote"),
        message!("tour-backtracking-map"),
        message!("tour-backtracking-figures"),
        message!("tour-backtracking-race"),
        message!("tour-backtracking-homework"),
    ];
    BuiltInTour::new(
        include_str!("../../../assets/lesson.txt"),
        message!("tour-backtracking-title"),
        captions,
    )
}

fn constraints() -> BuiltInTour {
    let captions = vec![
        message!("tour-constraints-domains"),
        message!("tour-constraints-forward-checking"),
        message!("tour-constraints-hopeless-corner"),
        message!("tour-constraints-arc-consistency"),
        message!("tour-constraints-strikes"),
        message!("tour-constraints-next-variable"),
        message!("tour-constraints-next-value"),
        message!("tour-constraints-cost"),
    ];
    BuiltInTour::new(
        include_str!("../../../assets/constraints.txt"),
        message!("tour-constraints-title"),
        captions,
    )
}

fn local_search() -> BuiltInTour {
    let captions = vec![
        message!("tour-local-search-h"),
        message!("tour-local-search-best-move"),
        message!("tour-local-search-local-minimum"),
        message!("tour-local-search-sideways"),
        message!("tour-local-search-restarts"),
        message!("tour-local-search-annealing"),
        message!("tour-local-search-cooling"),
        message!("tour-local-search-min-conflicts"),
    ];
    BuiltInTour::new(
        include_str!("../../../assets/local_search.txt"),
        message!("tour-local-search-title"),
        captions,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Wording;

    #[test]
    fn each_file_has_the_words_of_the_english_messages() {
        let english = Wording::default();
        for BuiltInTour { parsed_tour, translatable_tour } in built_in_tours() {
            assert_eq!(translatable_tour.to_text(english), parsed_tour.to_text(english));
            assert!(
                translatable_tour.stops.iter().zip(&parsed_tour.stops).all(|(a, b)| a.caption != b.caption)
            );
        }
    }

    #[test]
    fn a_lesson_is_recognized_in_a_link_unless_it_was_changed() {
        let lesson = Tour::of_lesson(Lesson::Constraints);
        let text = lesson.to_text(Wording::default());
        assert_eq!(text.parse().as_ref(), Ok(&*lesson));
        assert!(!(text + "? One more").parse::<Tour>().unwrap().is_built_in());
    }
}
