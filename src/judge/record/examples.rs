//! The example programs that the app offers.

use crate::text::{Message, message};

pub(crate) struct Example {
    pub title: fn() -> Message,
    pub text: &'static str,
    /// Whether the program has a bug to find.
    pub is_bug_exercise: bool,
}

macro_rules! include_example {
    ($file:literal) => {
        include_str!(concat!("../../../assets/examples/", $file))
    };
}

pub(crate) const EXAMPLES: &[Example] = &[
    Example {
        title: || message!("example-first-solution"),
        text: include_example!("first_solution.py"),
        is_bug_exercise: false,
    },
    Example {
        title: || message!("example-three-sets"),
        text: include_example!("three_sets.py"),
        is_bug_exercise: false,
    },
    Example {
        title: || message!("example-permutations"),
        text: include_example!("permutations.py"),
        is_bug_exercise: false,
    },
    Example { title: || exercise_title(1), text: include_example!("bug_1.py"), is_bug_exercise: true },
    Example { title: || exercise_title(2), text: include_example!("bug_2.py"), is_bug_exercise: true },
    Example { title: || exercise_title(3), text: include_example!("bug_3.py"), is_bug_exercise: true },
    Example { title: || exercise_title(4), text: include_example!("bug_4.py"), is_bug_exercise: true },
];

fn exercise_title(number: u8) -> Message {
    message!("example-find-the-bug", number)
}
