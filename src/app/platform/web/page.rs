//! The functions of the page that the app calls. `web/types.d.ts` describes them, and `web/host.js` defines them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = queensHost)]
extern "C" {
    /// The link that the app should open.
    pub(super) fn address() -> String;
    #[wasm_bindgen(js_name = canvasSize)]
    pub(super) fn canvas_size() -> Vec<u32>;
    /// Starts the page's events. The listener takes each `PageEvent` as JSON.
    #[wasm_bindgen(js_name = connect)]
    pub(super) fn connect_events(listener: &Closure<dyn Fn(String)>);
    #[wasm_bindgen(js_name = loadPreferences)]
    pub(super) fn load_preferences() -> String;
    #[wasm_bindgen(js_name = storePreferences)]
    pub(super) fn store_preferences(text: &str);
    #[wasm_bindgen(js_name = loadHistory)]
    pub(super) fn load_history() -> String;
    /// Returns whether the text was stored.
    #[wasm_bindgen(js_name = storeHistory)]
    pub(super) fn store_history(text: &str) -> bool;
    /// The tag of the first of the browser's languages that the app has.
    #[wasm_bindgen(js_name = browserLanguage)]
    pub(super) fn browser_language() -> String;
    /// Switches the page's own words, and downloads the language's messages and font.
    #[wasm_bindgen(js_name = setLanguage)]
    pub(super) fn set_language(tag: &str);
    /// Downloads the fonts that have these characters.
    #[wasm_bindgen(js_name = loadFonts)]
    pub(super) fn load_fonts(characters: &str);
    /// The next downloaded font that the app has not had.
    #[wasm_bindgen(js_name = takeFont)]
    pub(super) fn take_font() -> Option<Vec<u8>>;
    /// Copies `text` to the clipboard.
    pub(super) fn copy(text: &str, success_notice: &str);
    pub(super) fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = setFullScreen)]
    pub(super) fn set_full_screen(is_on: bool);
    /// Tells the page the playback's state and figures, and the texts for a screen reader.
    #[wasm_bindgen(js_name = report)]
    pub(super) fn report_playback_state(
        state: &str,
        step: &str,
        route_count: &str,
        sentence: &str,
        notice: &str,
    );
    /// Updates the page's accessibility elements. Takes the `Changes` of `platform/mirror.rs` as JSON.
    #[wasm_bindgen(js_name = reflect)]
    pub(super) fn update_accessibility_elements(changes: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    pub(super) fn choose_file();
    /// Sets the address. `kept_links` has a link on each line of text, for the work that a reload should restore.
    #[wasm_bindgen(js_name = setLink)]
    pub(super) fn set_link(link: &str, kept_links: &str);
    /// The `kept_links` that were last set before a reload.
    #[wasm_bindgen(js_name = keptWork)]
    pub(super) fn load_kept_links() -> String;
    /// Tells the page which input to leave to the app. Takes `InputClaims` as JSON.
    #[wasm_bindgen(js_name = claim)]
    pub(super) fn set_input_claims(json: &str);
    /// Replaces the canvas with an error.
    #[wasm_bindgen(js_name = fail)]
    pub(super) fn show_fatal_error(cause: &str);
    #[wasm_bindgen(js_name = readDroppedLog)]
    pub(super) fn read_dropped_log();
    /// Stops running a script, or reading a dropped log.
    #[wasm_bindgen(js_name = stopRunning)]
    pub(super) fn stop_running();
    /// The job is a `ScriptJob` as JSON. Its result comes back as a `PageEvent`.
    #[wasm_bindgen(js_name = runScript)]
    pub(super) fn run_script(job: &str);
    /// The listener takes a worker's number and its report, or `None` once the worker has ended, and returns whether
    /// the worker is still wanted. This function returns whether the page can run workers.
    #[wasm_bindgen(js_name = connectWorkers)]
    pub(super) fn connect_workers(listener: &Closure<dyn Fn(u32, Option<Vec<u8>>) -> bool>) -> bool;
    /// Starts a worker on an encoded order (see `worker/protocol.rs`), and returns the worker's number.
    #[wasm_bindgen(js_name = startWorker)]
    pub(super) fn start_worker(order: Vec<u8>) -> u32;
}
