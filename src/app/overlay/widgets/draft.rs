//! A text field's copy of a text that the model owns.

use std::sync::Arc;

/// The text being edited. What is typed reaches the model a frame later, so this copy is replaced only when the
/// model's text has changed.
#[derive(Clone, Default)]
pub(crate) struct TextFieldDraft {
    /// The text, with `\r\n` changed to `\n`, since a text field would let the cursor go between those two characters.
    pub text: String,
    last_model_text: Option<Arc<str>>,
}

impl TextFieldDraft {
    /// Adopts any change to `model_text` that was not typed in the field, and returns whether there was one.
    pub(crate) fn sync_with_model(&mut self, model_text: &Arc<str>) -> bool {
        if self.last_model_text.as_ref() == Some(model_text) {
            return false;
        }
        self.last_model_text = Some(model_text.clone());
        let text = model_text.replace("\r\n", "\n");
        std::mem::replace(&mut self.text, text) != self.text
    }
}
