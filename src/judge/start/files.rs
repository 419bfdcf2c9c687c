//! Finds the files that a program uses in place of its standard input and output.
//!
//! Not translated: this file's string literals are names to recognise in source code.

use crate::judge::source::SourceOutline;

const FILE_READERS: [&str; 6] = ["open", "freopen", "File", "FileReader", "FileInputStream", "readFileSync"];
const FILE_WRITERS: [&str; 6] =
    ["FileWriter", "FileOutputStream", "PrintWriter", "PrintStream", "ofstream", "writeFileSync"];
const DATA_FILE_EXTENSIONS: [&str; 5] = ["txt", "in", "inp", "out", "dat"];

/// The names of the files that a program reads its input from and writes its output to. Each is `None` unless the
/// source names exactly one such file, with no folder in its path.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::judge) struct IoFileNames {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl IoFileNames {
    pub(super) fn find(outlines: &[SourceOutline]) -> Self {
        let mut input_names = Vec::new();
        let mut output_names = Vec::new();
        for outline in outlines {
            for (index, token) in outline.tokens.iter().enumerate() {
                let Some(name) = token.string_content().filter(|name| is_data_file(name)) else { continue };
                if is_opened_for_writing(outline, index) {
                    output_names.push(name);
                } else if outline.mentions_in(outline.statement_around(index), &FILE_READERS) {
                    input_names.push(name);
                }
            }
        }
        // A file that the program both writes and reads is its own storage, not its input or output.
        if input_names.iter().any(|name| output_names.contains(name)) {
            return Self::default();
        }
        Self { input: sole_distinct_name(&input_names), output: sole_distinct_name(&output_names) }
    }
}

fn is_data_file(name: &str) -> bool {
    name.split_once('.').is_some_and(|(stem, extension)| {
        let has_plain_stem = stem.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
        has_plain_stem && DATA_FILE_EXTENSIONS.contains(&extension.to_lowercase().as_str())
    })
}

fn is_opened_for_writing(outline: &SourceOutline, name_index: usize) -> bool {
    let mode = outline.tokens.get(name_index + 2).and_then(|token| token.string_content());
    let has_writing_mode =
        outline.text_at(name_index + 1) == "," && mode.is_some_and(|mode| mode.starts_with(['w', 'a']));
    has_writing_mode || outline.mentions_in(outline.statement_around(name_index), &FILE_WRITERS)
}

fn sole_distinct_name(names: &[&str]) -> Option<String> {
    let first = names.first()?;
    names.iter().all(|name| name == first).then(|| (*first).to_owned())
}
