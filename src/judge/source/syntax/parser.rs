//! The parser's position among the tokens, and the nodes that it has made.

use std::ops::Range;

use super::{
    Kind,
    tree::{NodeData, SyntaxTree},
};
use crate::{
    judge::source::tokens::{Token, TokenKind, bracket_depth_change, tokenize},
    options::Language,
};

/// No N queens program comes near these limits.
const MAX_TOKENS: usize = 10_000;
const MAX_DEPTH: usize = 100;
/// The text of the token that is put at the end of each Python statement.
pub(super) const NEWLINE: &str = "\n";

impl<'a> SyntaxTree<'a> {
    /// Parses a source. The tree of one that is too long, or nested too deeply, has only a root.
    pub(in crate::judge) fn new(text: &'a str, language: Language) -> Self {
        Self { language, text, nodes: Parser::new(text, language).parse() }
    }
}

pub(super) struct Parser<'a> {
    pub language: Language,
    pub tokens: Vec<Token<'a>>,
    /// The index of the next token.
    pub position: usize,
    /// Whether the next token is inside a function's body.
    pub is_in_function: bool,
    /// For the index of each opening bracket, the index of the bracket that closes it.
    closing_indices: Vec<usize>,
    depth: usize,
    is_past_limit: bool,
    nodes: Vec<NodeData>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, language: Language) -> Self {
        let tokens = parser_tokens(text, language);
        Self {
            language,
            closing_indices: closing_indices(&tokens),
            is_past_limit: tokens.len() > MAX_TOKENS,
            tokens,
            position: 0,
            is_in_function: false,
            depth: 0,
            nodes: Vec::new(),
        }
    }

    fn parse(mut self) -> Vec<NodeData> {
        let mut statements = match self.language {
            Language::Python => self.python_statements(0),
            _ => self.statements_until(self.tokens.len()),
        };
        if self.is_past_limit {
            self.nodes.clear();
            statements.clear();
        }
        self.finish(Kind::Block, 0, statements);
        self.nodes
    }

    /// The text of the token at `index`, or an empty string if there is none.
    pub(super) fn text_at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub(super) fn is_word_at(&self, index: usize) -> bool {
        self.tokens.get(index).is_some_and(Token::is_word)
    }

    pub(super) fn peek(&self) -> &'a str {
        self.text_at(self.position)
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.position >= self.tokens.len()
    }

    pub(super) fn is_at_line_start(&self) -> bool {
        let line_at = |index: usize| self.tokens.get(index).map(|token| token.line_number);
        line_at(self.position) != line_at(self.position.wrapping_sub(1))
    }

    /// Moves past the next token, and returns its bytes.
    pub(super) fn advance(&mut self) -> Range<usize> {
        self.position += 1;
        self.span_since(self.position - 1)
    }

    /// Moves past the next token if it has this text.
    pub(super) fn accept(&mut self, text: &str) -> bool {
        let is_next = self.peek() == text;
        self.position += usize::from(is_next);
        is_next
    }

    /// The index just past the token at `index`, or past its closing bracket if it opens one.
    pub(super) fn index_after(&self, index: usize) -> usize {
        self.closing_indices.get(index).unwrap_or(&index) + 1
    }

    /// The index of the first token from `index` on that is outside brackets and is one of `texts`, or else that closes
    /// the brackets around `index`.
    pub(super) fn find_from(&self, mut index: usize, texts: &[&str]) -> usize {
        while !texts.contains(&self.text_at(index)) && !matches!(self.text_at(index), "" | ")" | "]" | "}") {
            index = self.index_after(index);
        }
        index
    }

    /// The bytes from the token at `start` to the last one that has been passed.
    pub(super) fn span_since(&self, start: usize) -> Range<usize> {
        let passed_tokens = &self.tokens[..self.position.min(self.tokens.len())];
        let end = passed_tokens.iter().rfind(|token| token.text != NEWLINE).map_or(0, Token::end);
        self.tokens.get(start).map_or(end, |token| token.start.min(end))..end
    }

    /// Makes a node of the tokens from `start` on, and returns its id.
    pub(super) fn finish(&mut self, kind: Kind, start: usize, children: Vec<usize>) -> usize {
        self.finish_labelled(kind, start, 0..0, children)
    }

    pub(super) fn finish_labelled(
        &mut self,
        kind: Kind,
        start: usize,
        label_span: Range<usize>,
        children: Vec<usize>,
    ) -> usize {
        let id = self.nodes.len();
        let first_descendant = children.iter().map(|&child| self.nodes[child].first_descendant).min();
        for &child in &children {
            self.nodes[child].parent = Some(id);
        }
        self.nodes.push(NodeData {
            kind,
            span: self.span_since(start),
            label_span,
            line_number: self.tokens.get(start).or(self.tokens.last()).map_or(1, |token| token.line_number),
            parent: None,
            children,
            first_descendant: first_descendant.unwrap_or(id),
        });
        id
    }

    /// Makes a node without children of the tokens before `end`.
    pub(super) fn skip_to(&mut self, end: usize, kind: Kind) -> usize {
        let start = std::mem::replace(&mut self.position, end);
        self.finish(kind, start, Vec::new())
    }

    /// Parses something that may contain itself. Past a limit, it skips the rest of the source instead.
    pub(super) fn nested(&mut self, parse: impl FnOnce(&mut Self) -> usize) -> usize {
        self.is_past_limit |= self.depth == MAX_DEPTH;
        if self.is_past_limit {
            return self.skip_to(self.tokens.len(), Kind::Other);
        }
        self.depth += 1;
        let node = parse(self);
        self.depth -= 1;
        node
    }
}

/// The tokens with long operators joined, without C's directives and the code in template strings, and with a
/// `NEWLINE` after each Python statement.
fn parser_tokens(text: &str, language: Language) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut skipped_until = 0;
    for token in tokenize(text, language) {
        if token.start < skipped_until {
            continue;
        }
        skipped_until = token.end();
        if token.text == "#" && matches!(language, Language::C | Language::Cpp) {
            skipped_until = end_of_directive(text, token.start);
            continue;
        }
        match tokens.last_mut() {
            Some(previous) if are_one_token(previous, &token, text, language) => {
                previous.text = &text[previous.start..token.end()];
                previous.kind = token.kind;
            }
            Some(_) if language == Language::Python && token.indent.is_some() => {
                tokens
                    .extend([Token { kind: TokenKind::Symbol, text: NEWLINE, indent: None, ..token }, token]);
            }
            _ => tokens.push(token),
        }
    }
    tokens
}

fn end_of_directive(text: &str, start: usize) -> usize {
    let mut line_ends = text[start..].match_indices('\n').map(|(offset, _)| start + offset);
    line_ends.find(|&end| !text[..end].ends_with('\\')).unwrap_or(text.len())
}

fn are_one_token(first: &Token, second: &Token, text: &str, language: Language) -> bool {
    if first.end() != second.start {
        return false;
    }
    match &text[first.start..second.end()] {
        "&&" | "||" | "===" | "!==" | "<<=" | ">>=" | "%=" | ".." | "..." => true,
        "**" | "**=" | "//" | "//=" => matches!(language, Language::Python | Language::JavaScript),
        ">>>" => matches!(language, Language::Java | Language::JavaScript),
        "?." | "??" => language == Language::JavaScript,
        ":=" => language == Language::Python,
        // A string's prefix, as in `f"…"`.
        _ => {
            let is_prefix = first.text.len() <= 2 && first.text.chars().all(|c| "fFrRbBuUL".contains(c));
            is_prefix && second.kind == TokenKind::StringLiteral
        }
    }
}

/// For each token, the index of the bracket that closes it, or else its own index.
fn closing_indices(tokens: &[Token]) -> Vec<usize> {
    let mut closing_indices: Vec<usize> = (0..tokens.len()).collect();
    let mut open_indices = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match bracket_depth_change(token) {
            1 => open_indices.push(index),
            -1 => open_indices.pop().into_iter().for_each(|open_index| closing_indices[open_index] = index),
            _ => {}
        }
    }
    closing_indices
}
