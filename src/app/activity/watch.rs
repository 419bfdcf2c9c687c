//! Following one search. The playback and the view hold all that there is to it.

use super::{Activity, ActivityContext};
use crate::options::Options;

#[derive(Default)]
pub(crate) struct Watch;

impl Activity for Watch {
    fn write_link(&self, options: &mut Options) {
        options.skips_welcome = !options.is_under_way();
    }

    fn open(&mut self, _: &Options, _: &mut ActivityContext) -> bool {
        true
    }
}
