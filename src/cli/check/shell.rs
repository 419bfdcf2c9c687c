//! Makes a file name safe to print and to paste into a shell. The name is untrusted, since a student chose it.

use std::path::Path;

use crate::cli::terminal::is_terminal_control;

/// What a suggested command shows in place of a file name that cannot be quoted safely.
const FILE_NAME_PLACEHOLDER: &str = "FILE";

/// Quotes the path as one word for this system's shell.
pub(super) fn shell_quoted(path: &Path) -> String {
    let quote = if cfg!(windows) { quote_for_windows } else { quote_for_unix };
    let name = path.to_str().filter(|name| !name.contains(is_terminal_control));
    let escape_leading_hyphen = |name: &str| match name {
        "-" => name.into(),
        _ if name.starts_with('-') => format!("./{name}"),
        _ => name.to_owned(),
    };
    name.and_then(|name| quote(&escape_leading_hyphen(name))).unwrap_or(FILE_NAME_PLACEHOLDER.into())
}

fn quote_for_unix(name: &str) -> Option<String> {
    shlex::try_quote(name).ok().map(String::from)
}

/// Puts `name` in double quotes, the only quoting that cmd and PowerShell share. `None` if either shell would expand
/// one of its characters.
fn quote_for_windows(name: &str) -> Option<String> {
    let would_be_expanded = name.contains(['"', '%', '!', '$', '`', '“', '”', '„']);
    (!would_be_expanded).then(|| format!("\"{}\"", name.trim_end_matches('\\')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_no_name_that_either_of_its_shells_would_expand() {
        assert_eq!(quote_for_windows(r"class\a & b\").as_deref(), Some(r#""class\a & b""#));
        for name in ["$(calc).py", "%PATH%.py", "a”; calc; “.py"] {
            assert_eq!(quote_for_windows(name), None);
        }
    }
}
