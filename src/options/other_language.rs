//! The languages that are recognised, but that `queens` cannot run.
//!
//! Not translated: this file's string literals are language names and patterns of source code.

use std::path::Path;

use strum::{IntoStaticStr, VariantArray};

use super::source_lines::{LinePatterns, SourceLines};
use crate::text::Named;

/// Each entry gives a language's name, its file extensions, and patterns of source lines that are typical of it.
/// The patterns must match neither a program's output nor a supported language.
///
/// Patterns are separated by ` | `. Each matches a whole source line that has been trimmed and put in lower case, with
/// its double-quoted strings emptied. `*` matches any text, and `@` matches a name or a number.
macro_rules! other_languages {
    ($($variant:ident = $name:literal, $extensions:literal, $patterns:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
        pub(crate) enum OtherLanguage { $(#[strum(serialize = $name)] $variant,)+ }

        impl OtherLanguage {
            fn extensions(self) -> &'static str {
                match self { $(Self::$variant => $extensions,)+ }
            }

            fn patterns(self) -> LinePatterns {
                match self { $(Self::$variant => $patterns,)+ }
            }
        }
    };
}

other_languages! {
    Rust = "Rust", "rs",
        "fn @(* | fn @<* | pub fn * | let mut * | use std::* | impl *{ | println!(* | print!(* | for @ in @..@ { \
        | *vec![*";
    Go = "Go", "go",
        "package main | func @(@ int* | func @(@ []* | func @(@, * | func (@ *) @(* | func main() { | *fmt.print* \
        | for @ := *{ | for @, @ := range * | @ := make(*";
    CSharp = "C#", "cs",
        "using system; | using system.*; | *console.write* | foreach (@ @ in * | *int[,] * | *bool[] @* \
        | *static bool @(*int[* | private bool @(* | public bool @(* | *ilist<* | *list<int> @ = new *";
    Kotlin = "Kotlin", "kt kts",
        "fun @(* | private fun * | val @ = * | for (@ in @ until * | for (@ in @..* | *intarray(* | import kotlin.*";
    Swift = "Swift", "swift",
        "import foundation | func @(_ * | func @(@: * | private func * | func @() -> * | for @ in @..<*{ \
        | for @ in @...*{ | guard * else {* | *(repeating: *";
    Scala = "Scala", "scala sc",
        "object @ { | object @ extends * | def @(*)* = * | def @(*)* = | val @ = * | import scala.* | *@ <- @ until * \
        | *@ <- @ to *";
    Dart = "Dart", "dart",
        "import 'dart:* | *list.filled(* | *list.generate(* | *list<*>.filled(* | *list<*>.generate(* \
        | bool @(list<* | void @(list<*int>* | print(*${*); | print('*$*');";
    TypeScript = "TypeScript", "ts mts",
        "*function @(*: number* | const @ = (*: number* | const @: @* = * | let @: @[]* = * \
        | let @: number* | private @: * | *@(*): void { | *@(*): boolean {";
    Ruby = "Ruby", "rb",
        "puts \"\"* | puts '* | puts @.* | puts @(* | *.each do* | *.each_with_index * | *.times do* | * do |@| \
        | * do |@, @| | *{ |@| * | def @?(* | return @ if @ == @ | return * unless * | next if * | next unless * \
        | *array.new(* | attr_@ :* | require '*";
    Php = "PHP", "php",
        "<?php* | *function @($* | foreach ($* | echo \"\"*; | echo $*; | for ($@ = * | for($@=*";
    Perl = "Perl", "pl pm",
        "#!*perl* | use strict; | use warnings; | my $* | my (* | sub @ { | for my $* | foreach my $*";
    Lua = "Lua", "lua",
        "local @ = * | local function * | for @ = *, * do | for @=*,* do | for * in ipairs(* | *io.write(* \
        | if * ~= * then*";
    Nim = "Nim", "nim", "proc @*(*= | for @ in @..<*: | for @ in @ ..< *: | var @ = newseq*";
    Julia = "Julia", "jl",
        "function @(*::* | function @!(* | for @ in @:@ | *push!(* | *zeros(int* | *falses(* | * && return * \
        | * && continue";
    Matlab = "MATLAB", "m",
        "function @ = @(* | function [*] = @(* | function @=@(* | for @ = @:* | for @=@:* | disp(* | fprintf('* \
        | @ = zeros(*); | if ~@*";
    R = "R", "r",
        "* <- function(* | * <- function (* | for (@ in @:* | for(@ in @:* | cat(*) | @ <- c(* | @ <- matrix(* \
        | @ <- rep(*";
    Pascal = "Pascal", "pas pp dpr",
        "program @; | program @(*); | procedure @(*; | procedure @; | function @(*: integer*; | writeln* \
        | for @ := * to * do* | for @:=* to * do* | *: array*[*..*] of *";
    Fortran = "Fortran", "f f77 f90 f95 f03 f08 for",
        "implicit none | end program* | end subroutine* | end do | enddo | *subroutine @(* | integer :: * \
        | integer, * :: * | do @ = @, * | do @=@,*";
    VisualBasic = "Visual Basic", "vb bas",
        "dim @* as * | sub @(*) | *function @(* as * | end sub | for @ = @ to *";
    Haskell = "Haskell", "hs lhs",
        "@ :: * -> * | main :: io* | main = do | main = print* | main = mapm_ * | main = putstr* | import data.list* \
        | import control.monad* | module @* where | *@ <- [@..*";
    OCaml = "OCaml", "ml", "let rec * | let () =* | match * with | *printf.printf * | for @ = * to * do";
    Prolog = "Prolog", "pro prolog", "@(*) :-* | @(*):-* | :- use_module(* | :- initialization* | @([], *).";
    Lisp = "Lisp", "lisp lsp cl el", "(defun * | (defvar * | (defparameter * | (dotimes (* | (format t *";
    Scheme = "Scheme", "scm ss rkt", "(define * | #lang *";
    Clojure = "Clojure", "clj", "(defn * | (defn- * | (ns @*";
    Elixir = "Elixir", "ex exs", "defmodule * do | def @(*) do | def @(*), do: * | defp * | *io.puts* | |> enum.*";
    Erlang = "Erlang", "erl", "-module(* | -export(* | *io:format(*";
    Shell = "Shell", "sh bash", "#!/*bash | #!/*/sh | for ((*)); do | if [ *; then | if [[ *; then | if ((*; then";
}

impl OtherLanguage {
    /// The language implied by a file's extension. `.pl` gives Perl, although Prolog uses that extension too.
    pub(crate) fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_string_lossy().to_lowercase();
        Self::ALL.iter().copied().find(|language| {
            language.extensions().split(' ').any(|known_extension| known_extension == extension)
        })
    }

    /// Like [`Self::of_file`], but uses the text to tell Prolog from Perl.
    pub(crate) fn of_named_source(path: &Path, text: &str) -> Option<Self> {
        let extension_language = Self::of_file(path)?;
        let is_prolog =
            extension_language == Self::Perl && SourceLines::of(text).has_match(Self::Prolog.patterns());
        Some(if is_prolog { Self::Prolog } else { extension_language })
    }

    /// The language whose patterns match the most source lines, and the number of those lines.
    pub(super) fn likeliest(lines: &SourceLines) -> Option<(Self, usize)> {
        lines.likeliest(Self::ALL.iter().map(|&language| (language, language.patterns())))
    }
}
