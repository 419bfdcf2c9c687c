//! Chinese, Japanese and Korean characters are wide, and the first two languages have no spaces at which to break a line.

/// Closing punctuation, small kana and the marks that repeat or lengthen a sound.
const NEVER_STARTS_A_LINE: &str =
    "，。、：；？！）］｝〉》」』】〕”’…・％ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々ゝゞヽヾ,.:;?!)]%";
const NEVER_ENDS_A_LINE: &str = "（［｛〈《「『【〔“‘([第";

/// Whether the character is a Han character, a kana or full-width punctuation.
pub(crate) fn is_written_without_spaces(character: char) -> bool {
    matches!(
        character,
        '\u{3000}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}' | '\u{20000}'..='\u{3ffff}'
    )
}

/// Whether a break at this byte offset would part Chinese or Japanese words from their punctuation, part a number from
/// its counting words as in `第 3 行`, or leave one character on the last line.
pub(crate) fn is_break_forbidden(text: &str, offset: usize) -> bool {
    let (before, after) = text.split_at(offset);
    let Some((last, first)) = before.trim_end().chars().next_back().zip(after.trim_start().chars().next())
    else {
        return false;
    };
    let is_counting_word = last.is_ascii_digit() && is_written_without_spaces(first);
    let is_last_character = after.chars().filter(|character| character.is_alphanumeric()).nth(1).is_none();
    (is_written_without_spaces(last) || is_written_without_spaces(first))
        && (NEVER_ENDS_A_LINE.contains(last)
            || NEVER_STARTS_A_LINE.contains(first)
            || is_counting_word
            || is_last_character)
}

/// Whether a new line may start at this byte offset.
pub(crate) fn can_break_at(text: &str, offset: usize) -> bool {
    let (before, after) = text.split_at(offset);
    let is_between_words = before.ends_with(' ')
        || before.ends_with(is_written_without_spaces)
        || after.starts_with(is_written_without_spaces);
    is_between_words && !after.starts_with(' ') && !is_break_forbidden(text, offset)
}

/// The text's width in columns of a monospaced font, where a wide character takes two.
pub(crate) fn column_count(text: &str) -> usize {
    let is_wide = |character| is_written_without_spaces(character) || matches!(character, '가'..='힣');
    text.chars().map(|character| if is_wide(character) { 2 } else { 1 }).sum()
}

/// The ASCII form of a digit or a mark that an input method has typed in its full-width form.
pub(crate) fn without_full_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        _ => character,
    }
}
