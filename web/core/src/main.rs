//! The page's small module: the crate without Bevy, as JavaScript sees it. `web/preview.js` shows a link's board with
//! it, and `web/core/worker.js` runs the app's long searches with it.

use queens::internal;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Preview(internal::Preview);

#[wasm_bindgen(getter_with_clone)]
pub struct Frame {
    pub svg: String,
    #[wasm_bindgen(js_name = isLight)]
    pub is_light: bool,
    #[wasm_bindgen(js_name = sentenceBounds)]
    pub sentence_bounds: Vec<f32>,
    #[wasm_bindgen(js_name = sideBounds)]
    pub side_bounds: Vec<f32>,
    #[wasm_bindgen(js_name = sentenceSize)]
    pub sentence_size: f32,
    #[wasm_bindgen(js_name = hasButtonsInBar)]
    pub has_buttons_in_bar: bool,
}

#[wasm_bindgen]
impl Preview {
    pub fn open(link: &str, preferences: &str, language: &str, messages: Option<String>) -> Option<Preview> {
        internal::Preview::new(link, preferences, language, messages.as_deref()).map(Self)
    }

    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    #[wasm_bindgen(js_name = canStep)]
    pub fn can_step(&self) -> bool {
        self.0.can_step()
    }

    #[wasm_bindgen(js_name = isBare)]
    pub fn is_bare(&self) -> bool {
        self.0.is_bare()
    }

    #[wasm_bindgen(js_name = stepBack)]
    pub fn step_back(&mut self) {
        self.0.take_step(false);
    }

    #[wasm_bindgen(js_name = stepForward)]
    pub fn step_forward(&mut self) {
        self.0.take_step(true);
    }

    #[wasm_bindgen(js_name = goToNextSolution)]
    pub fn go_to_next_solution(&mut self) {
        self.0.go_to_next_solution();
    }

    pub fn step(&self) -> u64 {
        self.0.search().step()
    }

    pub fn routes(&self) -> u64 {
        self.0.search().figures().routes
    }

    #[wasm_bindgen(js_name = isFinished)]
    pub fn is_finished(&self) -> bool {
        self.0.search().is_finished()
    }

    pub fn link(&self) -> Option<String> {
        self.0.link()
    }

    pub fn sentence(&self) -> String {
        self.0.sentence()
    }

    pub fn frame(&self, width: f32, height: f32, density: f32, prefers_light: bool, is_touch: bool) -> Frame {
        let screen = internal::Screen { size: [width, height], density, prefers_light, is_touch };
        let frame = self.0.frame(screen);
        Frame {
            svg: frame.svg,
            is_light: frame.is_light,
            sentence_bounds: frame.sentence_bounds.into(),
            side_bounds: frame.side_bounds.into(),
            sentence_size: frame.sentence_size,
            has_buttons_in_bar: frame.has_buttons_in_bar,
        }
    }
}

#[wasm_bindgen]
pub struct Job(internal::Job);

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(order: &[u8]) -> Self {
        Self(internal::Job::new(order))
    }

    /// Works until the next report, if there is one.
    #[wasm_bindgen(js_name = nextReport)]
    pub fn next_report(&mut self) -> Option<Vec<u8>> {
        self.0.next()
    }
}

/// JavaScript calls the exports above, so there is nothing to start.
fn main() {}
