//! Decodes bytes as text. The page uses the browser's decoder instead, which keeps encoding_rs's character
//! tables out of its download.

/// The text in a file's bytes: UTF-8, or UTF-16 after a byte-order mark. Invalid bytes become U+FFFD.
///
/// ```
/// use queens::puzzle::decode_text;
///
/// assert_eq!(decode_text(b"\xFF\xFEb\x004\x00"), "b4");
/// assert_eq!(decode_text(b"\xC9checs"), "\u{fffd}checs");
/// ```
pub fn decode_text(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.into_owned()
}
