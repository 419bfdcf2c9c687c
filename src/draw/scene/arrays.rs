//! The three arrays with which most textbook programs test a square. Each has a flag for every line of one direction,
//! which is set while a queen is on that line.

use crate::{
    puzzle::{Scan, Size, Square},
    search::Event,
    text::{Message, message},
    timeline::Moment,
};

/// One of the three arrays, with the index that it has under a scan by rows. A scan by columns swaps `row` and `col`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlagArray {
    /// `cols[col]`
    Straights,
    /// `sums[row + col]`
    Sums,
    /// `diffs[row - col + n - 1]`
    Diffs,
}

/// One element of an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flag {
    pub array: FlagArray,
    pub index: u8,
    pub is_set: bool,
}

/// What a step did with the three flags of its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlagAccess {
    /// It read them, and at least one was set.
    Reject,
    /// It read them, found all three clear, and set them.
    Set,
    /// It cleared them.
    Clear,
}

/// The three arrays after one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arrays {
    size: Size,
    scan: Scan,
    /// For each array, a mask with a bit for each flag that is set. The longest array has 127 flags.
    set_masks: [u128; 3],
    /// The square whose flags the step used, if it used any.
    step_square_and_access: Option<(Square, FlagAccess)>,
}

impl FlagArray {
    pub(super) const ALL: [Self; 3] = [Self::Straights, Self::Sums, Self::Diffs];

    pub(super) fn flag_count(self, size: Size) -> u8 {
        match self {
            Self::Straights => size.get(),
            Self::Sums | Self::Diffs => 2 * size.get() - 1,
        }
    }
}

impl Arrays {
    pub(super) fn of(moment: &Moment) -> Self {
        let step_square_and_access = match moment.event {
            Some(Event::Reject { square, .. }) => Some((square, FlagAccess::Reject)),
            Some(Event::Place(square)) => Some((square, FlagAccess::Set)),
            Some(Event::Remove(square)) => Some((square, FlagAccess::Clear)),
            _ => None,
        };
        let mut arrays =
            Self { size: moment.size(), scan: moment.scan(), set_masks: [0; 3], step_square_and_access };
        for queen in moment.queens() {
            for array in FlagArray::ALL {
                let index = arrays.index_of(array, queen);
                arrays.set_masks[array as usize] |= 1_u128 << index;
            }
        }
        arrays
    }

    /// Every flag, array by array.
    pub(super) fn flags(&self) -> Vec<Flag> {
        let mut flags = Vec::new();
        for array in FlagArray::ALL {
            flags.extend((0..array.flag_count(self.size)).map(|index| self.flag(array, index)));
        }
        flags
    }

    /// The three flags that the step used, and how it used them.
    pub(super) fn lit_flags(&self) -> Option<([Flag; 3], FlagAccess)> {
        let (square, access) = self.step_square_and_access?;
        Some((FlagArray::ALL.map(|array| self.flag(array, self.index_of(array, square))), access))
    }

    /// The array's element as code. It has the numbers of the step's square, as in `sums[2 + 3 = 5]`, or else the names
    /// of the variables.
    pub(super) fn element_as_code(&self, array: FlagArray) -> Message {
        let scan = self.scan;
        let Some((square, _)) = self.step_square_and_access else {
            return match array {
                FlagArray::Straights => message!("array-straights-element", scan),
                FlagArray::Sums => message!("array-sums-element", scan),
                FlagArray::Diffs => message!("array-diffs-element", scan),
            };
        };
        let line = scan.line_of(square);
        let index = scan.index_of(square);
        let result = self.index_of(array, square);
        match array {
            FlagArray::Straights => message!("array-straights-element-at", scan, index),
            FlagArray::Sums => message!("array-sums-element-at", line, index, result),
            FlagArray::Diffs => {
                message!("array-diffs-element-at", line, index, last = self.size.get() - 1, result)
            }
        }
    }

    /// Describes what the step did with the arrays, for someone who cannot see them.
    pub(crate) fn in_words(&self) -> Message {
        let elements = Message::list(FlagArray::ALL.map(|array| self.element_as_code(array)));
        match self.lit_flags() {
            None => message!("arrays-not-used", elements),
            Some((_, FlagAccess::Set)) => message!("arrays-set", elements),
            Some((_, FlagAccess::Clear)) => message!("arrays-cleared", elements),
            Some((flags, FlagAccess::Reject)) => {
                let describe = |flag: Flag| {
                    message!("array-flag", element = self.element_as_code(flag.array), is_set = flag.is_set)
                };
                message!("arrays-read", flags = Message::list(flags.map(describe)))
            }
        }
    }

    fn flag(&self, array: FlagArray, index: u8) -> Flag {
        Flag { array, index, is_set: (self.set_masks[array as usize] >> index) & 1 == 1 }
    }

    /// The index in `array` of the flag for the line through `square`.
    fn index_of(&self, array: FlagArray, square: Square) -> u8 {
        let line = self.scan.line_of(square);
        let index_in_line = self.scan.index_of(square);
        match array {
            FlagArray::Straights => index_in_line,
            FlagArray::Sums => line + index_in_line,
            FlagArray::Diffs => line + self.size.get() - 1 - index_in_line,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{draw::Scene, test_support::search, text::Wording, timeline::moment_of_search};

    fn arrays_of(moment: &Moment) -> Option<Arrays> {
        Scene::of(moment).with_arrays(moment).arrays
    }

    fn arrays_at(link: &str) -> Option<Arrays> {
        arrays_of(&moment_of_search(&search(link)))
    }

    /// The textbook program, which notes its arrays and the indices that it has just used after each step.
    #[derive(Default)]
    struct PlainProgram {
        arrays: [Vec<bool>; 3],
        steps: Vec<(Vec<bool>, Option<([usize; 3], FlagAccess)>)>,
    }

    impl PlainProgram {
        fn solve(&mut self, row: usize, n: usize) {
            if row == n {
                self.steps.push((self.arrays.concat(), None));
                return;
            }
            for col in 0..n {
                let indices = [col, row + col, row + n - 1 - col];
                if self.arrays.iter().zip(indices).any(|(array, index)| array[index]) {
                    self.steps.push((self.arrays.concat(), Some((indices, FlagAccess::Reject))));
                    continue;
                }
                self.write(indices, FlagAccess::Set);
                self.solve(row + 1, n);
                self.write(indices, FlagAccess::Clear);
            }
        }

        fn write(&mut self, indices: [usize; 3], access: FlagAccess) {
            for (array, index) in self.arrays.iter_mut().zip(indices) {
                array[index] = access == FlagAccess::Set;
            }
            self.steps.push((self.arrays.concat(), Some((indices, access))));
        }
    }

    #[test]
    fn the_flags_are_those_of_a_plain_program_at_every_step() {
        let arrays = [vec![false; 6], vec![false; 11], vec![false; 11]];
        let mut program = PlainProgram { arrays, ..PlainProgram::default() };
        program.solve(0, 6);
        assert_eq!(program.steps.len(), 1050);
        for scan in ["rows", "columns"] {
            let mut search = search(&format!("size=6&scan={scan}"));
            for expected in &program.steps {
                assert!(search.forward());
                let arrays = arrays_of(&moment_of_search(&search)).unwrap();
                let values: Vec<bool> = arrays.flags().iter().map(|flag| flag.is_set).collect();
                let lit_indices = arrays
                    .lit_flags()
                    .map(|(flags, access)| (flags.map(|flag| usize::from(flag.index)), access));
                assert_eq!(&(values, lit_indices), expected, "step {} by {scan}", search.step());
            }
            assert!(!search.forward());
        }
    }

    #[test]
    fn a_given_queen_sets_its_flags_before_the_first_step() {
        let set_indices = |link: &str| {
            let flags = arrays_at(link).unwrap().flags();
            flags.iter().filter(|flag| flag.is_set).map(|flag| flag.index).collect::<Vec<u8>>()
        };
        assert_eq!(set_indices("position=b4"), [1, 5, 10]);
        assert_eq!(set_indices("position=b4&scan=columns"), [4, 5, 4]);
        assert_eq!(set_indices("size=64&position=a1"), [0, 63, 126]);
    }

    #[test]
    fn only_backtracking_has_arrays() {
        for strategy in ["brute-force", "mark", "mrv", "min-conflicts"] {
            assert_eq!(arrays_at(&format!("strategy={strategy}&step=3")), None, "{strategy}");
        }
    }

    #[test]
    fn a_step_is_described_with_its_three_indices() {
        for (link, expected) in [
            ("size=4", "The arrays are cols[col], sums[row + col] and diffs[row − col + n − 1]."),
            ("scan=columns", "The arrays are rows[row], sums[col + row] and diffs[col − row + n − 1]."),
            (
                "size=4&step=1",
                "cols[0], sums[0 + 0 = 0] and diffs[0 − 0 + 3 = 3] were clear, and are now set.",
            ),
            ("size=4&step=3", "cols[1] is clear, sums[1 + 1 = 2] is clear and diffs[1 − 1 + 3 = 3] is set."),
            ("size=4&step=9", "cols[2], sums[1 + 2 = 3] and diffs[1 − 2 + 3 = 2] are cleared."),
        ] {
            assert_eq!(Wording::default().text(&arrays_at(link).unwrap().in_words()), expected);
        }
    }
}
