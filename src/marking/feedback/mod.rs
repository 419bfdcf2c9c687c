//! What a student is told, in each form that a platform takes. None of it names another student, or a change to make.

mod gradescope;
mod page;
mod text;
mod upload;

pub(crate) use gradescope::gradescope_results;
pub(super) use page::feedback_page;
pub(super) use text::moodle_comment;
pub(super) use upload::upload_zip;
