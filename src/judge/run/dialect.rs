//! The flags and headers that a compiler is given.
//!
//! Not translated: this file's string literals are flags and source code.

use crate::{
    judge::{hand_in::SourceFile, source::SourceOutline, start::PreparedProgram},
    options::Language,
};

/// The flags that accept old-style C, which compilers allowed until recently and textbooks still use.
const C_FLAGS: [&str; 6] = [
    "-xc",
    "-std=gnu11",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
];
/// A macro that rewrites `void main()` as a dummy declaration followed by `int main()`.
const VOID_MAIN_FLAG: &str = "-Dmain(...)=queens_unused(); int main(__VA_ARGS__)";
/// Our stand-in for GCC's `bits/stdc++.h`, which includes the common standard headers.
const BITS_STDCPP_HEADER: &str = include_str!("../../../assets/drivers/common_headers.hpp");
/// The declarations that programs written for Turbo C or Visual C++ expect.
const OTHER_COMPILERS_HEADER: &str = include_str!("../../../assets/drivers/other_compilers.h");
/// Non-standard headers that we supply as empty files, since `OTHER_COMPILERS_HEADER` has their declarations.
const EMPTY_HEADERS: [&str; 7] =
    ["conio.h", "dos.h", "process.h", "windows.h", "Windows.h", "stdafx.h", "pch.h"];
/// Headers that also had a pre-standard `.h` version, without namespaces.
const PRE_STANDARD_HEADERS: [&str; 2] = ["iostream", "iomanip"];

#[derive(Clone)]
pub(super) struct Dialect {
    pub flags: Vec<&'static str>,
    pub headers: Vec<SourceFile>,
}

impl Dialect {
    pub(super) fn c() -> Self {
        Self { flags: C_FLAGS.to_vec(), headers: Vec::new() }
    }

    /// The C++ dialect to try first, in which our own `bits/stdc++.h` takes precedence over the compiler's.
    pub(super) fn cpp17_with_own_headers() -> Self {
        Self::cpp(&["-std=gnu++17", "-Iqueens_include"])
    }

    /// A newer standard, in which the compiler's own headers take precedence over ours.
    pub(super) fn latest_cpp() -> Self {
        Self::cpp(&["-std=gnu++2a", "-idirafterqueens_include"])
    }

    /// The dialect for a program written for Turbo C or Visual C++, or one that uses a name such as `size` that
    /// newer versions of the standard library also define.
    pub(super) fn lenient(program: &PreparedProgram, language: Language) -> Self {
        let mut dialect = match language {
            Language::C => Self::c(),
            _ => Self::cpp(&["-std=gnu++11", "-fpermissive"]),
        };
        dialect.flags.extend(["-Iqueens_include", "-include", "queens_include/other_compilers.h"]);
        dialect.headers.push(header("other_compilers.h", OTHER_COMPILERS_HEADER));
        dialect.headers.extend(EMPTY_HEADERS.map(|name| header(name, "")));
        // On Windows, an include path may use a backslash.
        dialect.headers.push(header("bits\\stdc++.h", BITS_STDCPP_HEADER));
        for name in PRE_STANDARD_HEADERS {
            let text = format!("#include <{name}>\nusing namespace std;\n");
            dialect.headers.push(header(&format!("{name}.h"), &text));
        }
        let has_void_main = |file: &SourceFile| {
            SourceOutline::new(&file.text, language).find_sequence(&["void", "main"]).next().is_some()
        };
        if language == Language::Cpp && program.files.iter().any(has_void_main) {
            dialect.flags.push(VOID_MAIN_FLAG);
        }
        dialect
    }

    /// This dialect, with a compiler that reports every error, each on one line.
    pub(super) fn with_every_error(mut self, language: Language, compiler_name: &str) -> Self {
        self.flags.extend(match language {
            Language::Java => &["-Xmaxerrs", "10000"][..],
            _ if compiler_name.starts_with("Clang") => &["-ferror-limit=0", "-fno-caret-diagnostics"],
            _ => &["-fno-diagnostics-show-caret"],
        });
        self
    }

    fn cpp(flags: &[&'static str]) -> Self {
        Self {
            flags: [&["-xc++"], flags].concat(),
            headers: vec![header("bits/stdc++.h", BITS_STDCPP_HEADER)],
        }
    }
}

fn header(name: &str, text: &str) -> SourceFile {
    SourceFile::new(&format!("queens_include/{name}"), text)
}
