//! A program, as the code panel shows it.
//!
//! The panel shows the part of a program in `assets/listings` between the comments `@begin` and `@end`. A comment such
//! as `@place` names the role of the line of code after it.

use super::{detail::MomentDetail, moment::Moment, source_info::SourceInfo};
use crate::{
    options::ListingLanguage,
    puzzle::{Notation, Scan},
    search::{
        LineRole, Listings, Pick, PseudocodeLine, Setup, Strategy, THREE_ARRAYS_LISTINGS, Tuning, ValueOrder,
        three_arrays_pseudocode,
    },
    text::{Message, Named, Wording, message},
};

/// The most source lines of the user's program that a panel can lay out in one frame.
const MAX_SOURCE_LINES: usize = 3000;
const MAX_SOURCE_LINE_CHARS: usize = 200;
const INDENT: &str = "    ";

/// The pairs of names that change places in a strategy's program under a scan by columns.
const AXIS_NAMES: &[[&str; 2]] =
    &[["x", "y"], ["qx", "qy"], ["xs", "ys"], ["row", "column"], ["rows", "columns"]];
/// The same for the programs with the three arrays.
const THREE_ARRAYS_AXIS_NAMES: &[[&str; 2]] = &[["row", "col"], ["rows", "cols"]];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    /// Each line of code, with its role if a step can highlight it.
    pub code_lines: Vec<(String, Option<LineRole>)>,
    pub is_pseudocode: bool,
}

impl Listing {
    /// The listing of a run, if it has one. `user_code` is `None` for a run that was read from a log.
    pub(crate) fn of(
        info: &SourceInfo,
        user_code: Option<&str>,
        language: ListingLanguage,
        wording: Wording,
        uses_arrays: bool,
    ) -> Option<Self> {
        if info.shows_user_code {
            user_code.map(Self::of_user_code)
        } else {
            info.setup.as_ref().map(|setup| Self::new(setup, language, wording, uses_arrays))
        }
    }

    /// The strategy's program in this language, or else its pseudocode. `uses_arrays` asks for the version with the
    /// three arrays, if the strategy has one.
    pub(crate) fn new(setup: &Setup, language: ListingLanguage, wording: Wording, uses_arrays: bool) -> Self {
        if uses_arrays && setup.strategy().tests_each_square() {
            return match program_in(&THREE_ARRAYS_LISTINGS, language) {
                Some(program) => Self::of_tagged_program(program, setup.scan(), THREE_ARRAYS_AXIS_NAMES),
                None => Self::of_pseudocode(three_arrays_pseudocode(setup), wording),
            };
        }
        match program_text(setup.strategy(), language) {
            Some(program) => Self::of_tagged_program(program, setup.scan(), AXIS_NAMES),
            None => Self::of_pseudocode((setup.strategy().definition().pseudocode)(setup), wording),
        }
    }

    fn of_pseudocode(pseudocode: Vec<PseudocodeLine>, wording: Wording) -> Self {
        let to_text_and_role = |code_line: PseudocodeLine| {
            (INDENT.repeat(code_line.indent) + &wording.text(&code_line.text), code_line.role)
        };
        Self { code_lines: pseudocode.into_iter().map(to_text_and_role).collect(), is_pseudocode: true }
    }

    /// The user's own program, line for line.
    pub(crate) fn of_user_code(source: &str) -> Self {
        let to_printable = |code_line: &str| {
            code_line
                .replace('\t', INDENT)
                .chars()
                .filter(|c| !c.is_control())
                .take(MAX_SOURCE_LINE_CHARS)
                .collect()
        };
        let lines = source.trim_start_matches('\u{feff}').lines().take(MAX_SOURCE_LINES);
        Self {
            code_lines: lines.map(|code_line| (to_printable(code_line), None)).collect(),
            is_pseudocode: false,
        }
    }

    /// The part of a built-in program between `@begin` and `@end`, with the tag comments removed.
    fn of_tagged_program(program: &str, scan: Scan, axis_names: &[[&str; 2]]) -> Self {
        let mut program_lines = program.lines().skip_while(|code_line| tag_of(code_line) != Some("begin"));
        let indent = program_lines.next().map_or(0, |tag_line| tag_line.len() - tag_line.trim_start().len());
        let mut code_lines: Vec<(String, Option<LineRole>)> = Vec::new();
        let mut next_role = None;
        for code_line in program_lines.take_while(|code_line| tag_of(code_line) != Some("end")) {
            if let Some(tag) = tag_of(code_line) {
                next_role = LineRole::from_name(tag).ok();
            } else if !code_line.is_empty()
                || code_lines.last().is_some_and(|(last_text, _)| !last_text.is_empty())
            {
                let text = code_line.get(indent..).unwrap_or_default();
                let text =
                    if scan == Scan::Rows { text.to_owned() } else { with_axes_swapped(text, axis_names) };
                code_lines.push((text, next_role.take()));
            }
        }
        code_lines.pop_if(|(last_text, _)| last_text.is_empty());
        Self { code_lines, is_pseudocode: false }
    }

    /// The languages in which the strategy has a listing.
    pub(crate) fn available_languages(strategy: Strategy) -> impl Iterator<Item = ListingLanguage> {
        ListingLanguage::ALL
            .iter()
            .copied()
            .filter(move |&language| Self::language_or_pseudocode(strategy, language) == language)
    }

    /// `wanted_language` if the strategy has a program in that language, or else pseudocode.
    pub(crate) fn language_or_pseudocode(
        strategy: Strategy,
        wanted_language: ListingLanguage,
    ) -> ListingLanguage {
        if program_text(strategy, wanted_language).is_some() {
            wanted_language
        } else {
            ListingLanguage::Pseudocode
        }
    }

    /// A remark on how the listed program differs from the search that is shown, if it does.
    pub(crate) fn difference_note(
        setup: &Setup,
        language: ListingLanguage,
        notation: Notation,
        uses_arrays: bool,
    ) -> Option<Message> {
        let strategy = setup.strategy();
        let value_order = setup.values();
        let hill_climb_move_choice = setup.climb().pick;
        // Pseudocode is generated for the options and the notation, but a real program is a fixed text.
        let is_real_program = program_text(strategy, language).is_some();
        if is_real_program
            && strategy.accepts_tuning(Tuning::ValueOrder)
            && value_order != ValueOrder::Ascending
        {
            Some(message!("listing-ignores-value-order"))
        } else if is_real_program
            && strategy.accepts_tuning(Tuning::HillClimb)
            && hill_climb_move_choice != Pick::Steepest
        {
            Some(message!("listing-ignores-pick"))
        } else if !setup.puzzle().is_empty() {
            Some(message!("listing-ignores-puzzle"))
        } else if uses_arrays && strategy.tests_each_square() {
            (notation != Notation::RowColumnFromZero).then(|| message!("listing-of-arrays-ignores-notation"))
        } else if is_real_program && notation == Notation::RowColumnFromZero {
            Some(message!("listing-ignores-axis-names"))
        } else if is_real_program && notation != Notation::Xy {
            Some(message!("listing-ignores-notation"))
        } else {
            None
        }
    }

    /// The index of the line of code that the moment's step runs.
    pub(crate) fn highlighted_line_index(&self, moment: &Moment) -> Option<usize> {
        match &moment.detail {
            MomentDetail::Program(program) => {
                program.line_number?.checked_sub(1).filter(|&index| index < self.code_lines.len())
            }
            _ => self.code_lines.iter().position(|&(_, role)| role == Some(moment.code_line_role)),
        }
    }
}

fn program_text(strategy: Strategy, language: ListingLanguage) -> Option<&'static str> {
    program_in(&strategy.definition().listings, language)
}

fn program_in(listings: &Listings, language: ListingLanguage) -> Option<&'static str> {
    match language {
        ListingLanguage::Pseudocode => None,
        ListingLanguage::Java => listings.java,
        ListingLanguage::Python => Some(listings.python),
        ListingLanguage::Rust => listings.rust,
    }
}

/// The tag in a comment line: `place` for `// @place`.
fn tag_of(code_line: &str) -> Option<&str> {
    code_line.trim().trim_start_matches(['/', '#', ' ']).strip_prefix('@')
}

/// Rewrites a line of code for a scan by columns, by swapping the names in each pair of `axis_names`. A square is
/// still written `(x, y)`.
fn with_axes_swapped(code_line: &str, axis_names: &[[&str; 2]]) -> String {
    let is_separator = |c: char| !c.is_alphanumeric();
    let mut swapped = String::new();
    for piece in code_line.split_inclusive(is_separator) {
        let name = piece.trim_end_matches(is_separator);
        swapped += match axis_names.iter().copied().find(|pair| pair.contains(&name)) {
            Some([first, second]) if name == first => second,
            Some([first, _]) => first,
            None => name,
        };
        swapped += &piece[name.len()..];
    }
    swapped.replace(" (y, x)", " (x, y)")
}
