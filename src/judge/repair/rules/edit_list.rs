//! Collects a program's edits, and writes small pieces of code in its language.
//!
//! Not translated: this file's string literals are source code.

use std::{
    collections::{BTreeMap, HashMap},
    ops::Range,
};

use super::names::Names;
use crate::{
    judge::{
        repair::edit::{Cost, Edit, Position, Splice},
        source::{Kind, Node, Recursion, SyntaxTree},
    },
    options::Language,
};

const MAX_REPEATED_COST: Cost = 3;

pub(super) struct EditList<'a> {
    pub tree: &'a SyntaxTree<'a>,
    pub names: Names<'a>,
    pub recursion: Recursion<'a>,
    edits: Vec<Edit>,
    index_by_splices: HashMap<Vec<Splice>, usize>,
}

impl<'a> EditList<'a> {
    pub(super) fn new(tree: &'a SyntaxTree) -> Self {
        Self {
            tree,
            names: Names::of(tree),
            recursion: Recursion::of(tree),
            edits: Vec::new(),
            index_by_splices: HashMap::new(),
        }
    }

    pub(super) fn finish(mut self) -> Vec<Edit> {
        self.add_repeated_edits();
        self.edits
    }

    /// A mistake is often made twice in its line, as in `i > 0 && j > 0`. This joins the edits that make the same change.
    fn add_repeated_edits(&mut self) {
        let source = self.tree.text;
        let mut repeats: BTreeMap<(u32, &str, &str), Vec<(&Splice, Cost)>> = BTreeMap::new();
        for edit in self.edits.iter().filter(|edit| edit.cost <= MAX_REPEATED_COST) {
            if let [splice @ Splice { span, position: Position::Instead, text }] = &edit.splices[..] {
                repeats
                    .entry((edit.line_number, &source[span.clone()], text))
                    .or_default()
                    .push((splice, edit.cost));
            }
        }
        let mut joined_edits = Vec::new();
        for pair in repeats.values().flat_map(|same_edits| same_edits.windows(2)) {
            let [(first, cost), (second, _)] = [pair[0], pair[1]];
            let Some(between) = source.get(first.span.end..second.span.start) else { continue };
            if !between.contains([';', '{', '}', ':']) {
                joined_edits.push((
                    first.span.start..second.span.end,
                    [&first.text, between, &second.text].concat(),
                    cost + 1,
                ));
            }
        }
        for (span, text, cost) in joined_edits {
            self.replace_span(span, &text, cost);
        }
    }

    pub(super) fn add(&mut self, line_number: u32, cost: Cost, splices: Vec<Splice>) {
        let index = *self.index_by_splices.entry(splices.clone()).or_insert(self.edits.len());
        match self.edits.get_mut(index) {
            Some(known) => known.cost = known.cost.min(cost),
            None => self.edits.push(Edit { line_number, cost, splices }),
        }
    }

    pub(super) fn replace_span(&mut self, span: Range<usize>, text: &str, cost: Cost) {
        if self.tree.text[span.clone()] != *text {
            let line_number = self.tree.line_number_at(span.start);
            self.add(
                line_number,
                cost,
                vec![Splice { span, position: Position::Instead, text: text.to_owned() }],
            );
        }
    }

    pub(super) fn replace(&mut self, node: Node, text: &str, cost: Cost) {
        if !node.subtree().any(|inner| inner.is(Kind::Block)) {
            self.replace_span(node.span(), text, cost);
        }
    }

    /// Replaces a statement by one that is given without its semicolon.
    pub(super) fn replace_statement(&mut self, statement: Node, code: &str, cost: Cost) {
        self.replace(statement, &self.statement(code), cost);
    }

    /// Puts a new statement after one. Its line is the blank one that follows, if there is one.
    pub(super) fn insert_after(&mut self, statement: Node, code: &str, cost: Cost) {
        let code = self.statement(code);
        if let Some(pass) = statement.later_siblings().next().filter(|next| next.text() == "pass") {
            return self.replace(pass, &code, cost);
        }
        let next_line = self.likeliest_line_after(statement);
        let line_number = if self.has_no_code(next_line) { next_line } else { statement.last_line_number() };
        if let Some(splice) = insertion(statement, Position::After, &code) {
            self.add(line_number, cost + 2 * Cost::from(line_number != next_line), vec![splice]);
        }
    }

    /// The line on which a statement that follows this one is likeliest to be missing.
    fn likeliest_line_after(&self, statement: Node) -> u32 {
        let next_line = statement.last_line_number() + 1;
        let is_blank = |line_number: u32| self.line(line_number) == Some("");
        let mut gap = (next_line..).take_while(|&line_number| self.has_no_code(line_number));
        // A comment that is followed by nothing has lost its statement.
        let after_comment = gap.find(|&line_number| !is_blank(line_number) && is_blank(line_number + 1));
        // Where blank lines part the statements, the first one is such a line.
        let are_parted = [statement.line_number() - 1, next_line, next_line + 1].into_iter().all(is_blank);
        after_comment.map_or(next_line + u32::from(are_parted), |comment_line| comment_line + 1)
    }

    /// Puts a new statement before one. Its line is the blank one that comes before, if there is one.
    pub(super) fn insert_before(&mut self, statement: Node, code: &str, cost: Cost) {
        let code = self.statement(code);
        if let Some(pass) = [statement]
            .into_iter()
            .chain(statement.earlier_siblings().last())
            .find(|node| node.text() == "pass")
        {
            return self.replace(pass, &code, cost);
        }
        let is_after_gap = self.has_no_code(statement.line_number() - 1);
        if let Some(splice) = insertion(statement, Position::Before, &code) {
            self.add(
                statement.line_number() - u32::from(is_after_gap),
                cost + 2 * Cost::from(!is_after_gap),
                vec![splice],
            );
        }
    }

    /// Puts a new statement in a block, once for each place there.
    pub(super) fn insert_in(&mut self, block: Node, code: &str, cost: Cost) {
        if let Some(first) = block.children().next() {
            self.insert_before(first, code, cost);
        }
        for statement in block.children().take_while(|node| !matches!(node.kind(), Kind::Return | Kind::Jump))
        {
            self.insert_after(statement, code, cost);
        }
    }

    /// A line of the source, without the space around it.
    pub(super) fn line(&self, line_number: u32) -> Option<&'a str> {
        self.tree.text.lines().nth((line_number as usize).wrapping_sub(1)).map(str::trim)
    }

    fn has_no_code(&self, line_number: u32) -> bool {
        self.line(line_number).is_some_and(|line| {
            line.is_empty()
                || line == ";"
                || ["//", "/*", if self.is_python() { "#" } else { "{}" }]
                    .iter()
                    .any(|start| line.starts_with(start))
        })
    }

    pub(super) fn is_python(&self) -> bool {
        self.tree.language == Language::Python
    }

    pub(super) fn statement(&self, code: &str) -> String {
        if self.is_python() || code.ends_with(';') { code.to_owned() } else { format!("{code};") }
    }

    pub(super) fn boolean(&self, value: bool) -> &'static str {
        let has_booleans = self.tree.language != Language::C || self.tree.text.contains("stdbool");
        match (self.is_python(), has_booleans) {
            (true, _) => ["False", "True"][usize::from(value)],
            (false, true) => ["false", "true"][usize::from(value)],
            (false, false) => ["0", "1"][usize::from(value)],
        }
    }

    /// The operators for `or` and `and`.
    pub(super) fn or_and(&self) -> [&'static str; 2] {
        if self.is_python() { ["or", "and"] } else { ["||", "&&"] }
    }

    pub(super) fn abs(&self, code: &str) -> String {
        let has_math_object = matches!(self.tree.language, Language::Java | Language::JavaScript);
        format!("{}abs({code})", if has_math_object { "Math." } else { "" })
    }
}

/// The splice that puts `code` on a line of its own beside a statement, if the statement's block has room for more.
pub(super) fn insertion(statement: Node, position: Position, code: &str) -> Option<Splice> {
    let is_python = statement.language() == Language::Python;
    let separator = match statement.indentation() {
        _ if !is_python && !statement.parent().is_some_and(Node::has_braces) => return None,
        _ if position == Position::Before && !is_python && statement.has_statement_label() => return None,
        Some(indentation) => format!("\n{indentation}"),
        None if is_python => return None,
        None => " ".to_owned(),
    };
    let text = if position == Position::Before {
        format!("{code}{separator}")
    } else {
        format!("{separator}{code}")
    };
    Some(Splice { span: statement.span(), position, text })
}

/// The splice that takes a statement out, and leaves its block valid.
pub(super) fn removal(statement: Node) -> Splice {
    let has_neighbours =
        statement.parent().is_some_and(|block| block.has_braces() || block.children().len() > 1);
    let filler = match statement.language() {
        Language::Python if statement.indentation().is_none() || !has_neighbours => "pass",
        _ if has_neighbours => "",
        _ => ";",
    };
    Splice { span: statement.span(), position: Position::Instead, text: filler.to_owned() }
}

/// The text of `node`, with one of its parts replaced.
pub(super) fn text_with(node: Node, part: Range<usize>, replacement: &str) -> String {
    let text = node.tree().text;
    [&text[node.span().start..part.start], replacement, &text[part.end..node.span().end]].concat()
}
