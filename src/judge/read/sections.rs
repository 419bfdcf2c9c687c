//! Groups a text's claims (its boards and its counts of solutions) by the board size that they are about.

use super::{
    count::{CountCertainty, CountClaim},
    published::{published_total, size_with_published_total},
    raw_board::{NumberStore, RawBoard, most_common_side},
    segments::{Segment, SizeClaim},
    selection::{drop_list_prefix_numbers, drop_non_answers},
};
use crate::puzzle::{
    MAX_SIDE, Size,
    read::{Confidence, SizeCertainty},
};

/// Where a size comes from, from the least to the most reliable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SizeSource {
    /// The text has no size, so 8 × 8 is assumed.
    Default,
    /// Words such as `8 queens`.
    MentionedInText,
    /// The size of the printed boards.
    PrintedBoards,
    /// Words such as `N = 6`.
    AssignedInText,
    /// The size that the user set.
    User,
}

/// All the claims about one size.
pub(super) struct ClaimsForSize {
    pub side: usize,
    pub size_source: SizeSource,
    pub boards: Vec<RawBoard>,
    pub counts: Vec<CountClaim>,
    /// A size that the text mentions but that its solutions do not have.
    pub other_mentioned_side: Option<usize>,
}

impl ClaimsForSize {
    fn has_correct_total(&self) -> bool {
        let total = Size::new(self.side).ok().and_then(|size| published_total(size, false));
        self.counts.iter().any(|count| Some(count.value) == total)
    }
}

pub(super) fn group_by_size(
    mut segments: Vec<Segment>,
    store: &mut NumberStore,
    user_size: Option<Size>,
) -> Vec<ClaimsForSize> {
    drop_non_answers(&mut segments);
    for segment in &mut segments {
        drop_list_prefix_numbers(segment, store, user_size);
    }
    attach_sizes_to_preceding_answers(&mut segments);
    let last_stated_size = segments.iter().rev().find_map(|segment| segment.size);
    segments.retain(Segment::has_answer);
    let mut parts: Vec<ClaimsForSize> =
        segments.into_iter().flat_map(split_by_board_size).map(to_claims_for_size).collect();
    if let Some(user_size) = user_size {
        apply_user_size(&mut parts, user_size);
    }
    // If any part has a more reliable size, discard each size that is only mentioned, unless a count confirms it.
    if parts.iter().any(|part| part.size_source >= SizeSource::PrintedBoards) {
        for part in parts
            .iter_mut()
            .filter(|part| part.size_source == SizeSource::MentionedInText && !part.has_correct_total())
        {
            part.size_source = SizeSource::Default;
        }
    }
    // A part without a size inherits that of the previous part, or of the first part that has one.
    let first_known_size = parts
        .iter()
        .find(|part| part.size_source > SizeSource::Default)
        .map(|part| (part.side, part.size_source));
    let mut inherited_size =
        first_known_size.or(last_stated_size.map(|size| (size.side, size_source_of(size))));
    let mut merged: Vec<ClaimsForSize> = Vec::new();
    for mut part in parts {
        if let (SizeSource::Default, Some((side, source))) = (part.size_source, inherited_size) {
            part.side = side;
            part.size_source = source;
        }
        inherited_size = Some((part.side, part.size_source));
        match merged.iter_mut().find(|other| other.side == part.side) {
            Some(other) => {
                other.size_source = other.size_source.max(part.size_source);
                other.boards.append(&mut part.boards);
                other.counts.append(&mut part.counts);
            }
            None => merged.push(part),
        }
    }
    merged
}

fn size_source_of(size: SizeClaim) -> SizeSource {
    if size.certainty == SizeCertainty::Assigned {
        SizeSource::AssignedInText
    } else {
        SizeSource::MentionedInText
    }
}

/// Moves each size to the answer before it, if the text starts with an answer and ends with a size.
fn attach_sizes_to_preceding_answers(segments: &mut [Segment]) {
    if let [first, .., last] = segments
        && first.size.is_none()
        && first.has_answer()
        && last.size.is_some()
        && !last.has_answer()
    {
        for index in 1..segments.len() {
            segments[index - 1].size = segments[index].size;
        }
    }
}

/// Splits a segment that holds consecutive groups of boards of several sizes, each with a solution, where no words
/// state the sizes.
fn split_by_board_size(segment: Segment) -> Vec<Segment> {
    let same_side_groups = || segment.boards.chunk_by(|one, other| one.side == other.side);
    let has_solution = |group: &[RawBoard]| group.iter().any(|board| board.is_solution_of_own_size);
    let has_no_board_of_size = |size: SizeClaim| {
        size.certainty == SizeCertainty::Assigned
            && same_side_groups().all(|group| usize::from(group[0].side) != size.side)
    };
    if !(2..=MAX_SIDE).contains(&same_side_groups().take(MAX_SIDE + 1).count())
        || !same_side_groups().all(has_solution)
        || segment.size.is_some_and(has_no_board_of_size)
    {
        return vec![segment];
    }
    let mut parts: Vec<Segment> =
        same_side_groups().map(|group| Segment { boards: group.to_vec(), ..Segment::default() }).collect();
    let counts_precede_boards = segment
        .counts
        .first()
        .is_some_and(|count| count.line_number < segment.boards[0].line_number as usize);
    for count in segment.counts {
        let preceding_part_count =
            parts.iter().filter(|part| (part.boards[0].line_number as usize) < count.line_number).count();
        let part_index = if counts_precede_boards {
            preceding_part_count.min(parts.len() - 1)
        } else {
            preceding_part_count.saturating_sub(1)
        };
        parts[part_index].counts.push(count);
    }
    parts
}

fn to_claims_for_size(segment: Segment) -> ClaimsForSize {
    let solution_side = most_common_side(segment.boards.iter().filter(|board| board.is_solution_of_own_size));
    let printed_board_side = solution_side.or_else(|| {
        most_common_side(
            segment
                .boards
                .iter()
                .filter(|board| board.confidence != Confidence::PartialBoard && board.side >= 4),
        )
    });
    // If the user's reply to a prompt such as `N = ` is not echoed, the number of solutions printed next looks like it.
    let is_really_board_count = |size: &SizeClaim| {
        printed_board_side.is_some_and(|printed_board_side| printed_board_side != size.side)
            && size.side == segment.boards.len()
    };
    let stated_size =
        segment.size.filter(|size| !is_really_board_count(size)).or_else(|| echoed_size(&segment.counts));
    let (side, size_source) = match (stated_size, printed_board_side) {
        // A stated size that is far from the size of the solutions may be about something else.
        (Some(size), _)
            if size.certainty == SizeCertainty::Assigned
                && solution_side.is_none_or(|side| side.abs_diff(size.side) <= 1) =>
        {
            (size.side, SizeSource::AssignedInText)
        }
        (_, Some(side)) => (side, SizeSource::PrintedBoards),
        (Some(size), None) => (size.side, SizeSource::MentionedInText),
        (None, None) => {
            (size_implied_by_total(&segment.counts).unwrap_or_default().into(), SizeSource::Default)
        }
    };
    let other_mentioned_side = stated_size.map(|size| size.side).filter(|&other| {
        other != side
            && solution_side.is_some()
            && (other >= 4 || stated_size.is_some_and(|size| size.certainty == SizeCertainty::Assigned))
    });
    ClaimsForSize { side, size_source, boards: segment.boards, counts: segment.counts, other_mentioned_side }
}

/// The size implied by a total that is too large for a faulty program to reach by chance.
fn size_implied_by_total(counts: &[CountClaim]) -> Option<Size> {
    const MIN_CONCLUSIVE_TOTAL: u64 = 92;
    let mut totals = counts.iter().map(|count| count.value).filter(|&value| value >= MIN_CONCLUSIVE_TOTAL);
    totals
        .find_map(|total| size_with_published_total(total, false).or(size_with_published_total(total, true)))
}

/// The size, if the only two counts are really a size and its number of solutions. A program written for an online
/// judge may echo its input in that way.
fn echoed_size(counts: &[CountClaim]) -> Option<SizeClaim> {
    let [echo, count] = counts else { return None };
    let size = Size::new(echo.value as usize)
        .ok()
        .filter(|&size| published_total(size, false) == Some(count.value))?;
    Some(SizeClaim { side: size.into(), certainty: SizeCertainty::Mentioned })
}

/// Gives the parts the size that the user set. A part keeps its own size only if the text has answers for several
/// sizes, and the part is clearly an answer for its own.
fn apply_user_size(parts: &mut [ClaimsForSize], user_size: Size) {
    let is_answer_for_own_size = |part: &ClaimsForSize| {
        let states_count = part.size_source == SizeSource::AssignedInText
            && part.counts.iter().any(|count| count.certainty == CountCertainty::Stated);
        let has_board_of_user_size = part.boards.iter().any(|board| board.side == user_size.get());
        let has_board_of_own_size = part.boards.iter().any(|board| {
            usize::from(board.side) == part.side
                && (board.is_solution_of_own_size || part.size_source == SizeSource::AssignedInText)
        });
        part.size_source > SizeSource::Default
            && !has_board_of_user_size
            && (has_board_of_own_size || states_count || part.has_correct_total())
    };
    let part_sides: Vec<usize> = parts
        .iter()
        .map(|part| if is_answer_for_own_size(part) { part.side } else { user_size.into() })
        .collect();
    let are_all_same_size = part_sides.iter().all(|&side| side == part_sides[0]);
    let mut previous_side_and_has_boards = None;
    for (part, side) in parts.iter_mut().zip(part_sides) {
        part.other_mentioned_side = None;
        // In a text with several sizes, a count that has no size belongs to the boards before it.
        let follows_other_size = part.size_source == SizeSource::Default
            && previous_side_and_has_boards
                .is_some_and(|(side, has_boards)| has_boards && side != usize::from(user_size));
        if are_all_same_size || side == usize::from(user_size) && !follows_other_size {
            part.side = user_size.into();
            part.size_source = SizeSource::User;
        }
        previous_side_and_has_boards = Some((part.side, !part.boards.is_empty()));
    }
}
