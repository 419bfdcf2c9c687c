//! A syntax tree, and the ways to get from one of its nodes to others.

use std::ops::Range;

use super::kind::Kind;
use crate::options::Language;

pub(super) struct NodeData {
    pub kind: Kind,
    /// The node's bytes in the source.
    pub span: Range<usize>,
    pub label_span: Range<usize>,
    pub line_number: u32,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// A node's descendants are the nodes from this one up to itself.
    pub first_descendant: usize,
}

pub(in crate::judge) struct SyntaxTree<'a> {
    pub language: Language,
    pub text: &'a str,
    /// Each node comes after its children, so the root is the last.
    pub(super) nodes: Vec<NodeData>,
}

impl<'a> SyntaxTree<'a> {
    /// Every node, each after its children.
    pub(in crate::judge) fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> + Clone {
        (0..self.nodes.len()).map(|id| Node::new(self, id))
    }

    pub(in crate::judge) fn nodes_of(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> + Clone {
        self.nodes().filter(move |node| node.is(kind))
    }

    pub(in crate::judge) fn node(&self, id: usize) -> Option<Node<'_>> {
        (id < self.nodes.len()).then(|| Node::new(self, id))
    }

    pub(in crate::judge) fn root(&self) -> Node<'_> {
        Node::new(self, self.nodes.len() - 1)
    }

    /// The number of the source line that has the byte at `offset`.
    pub(in crate::judge) fn line_number_at(&self, offset: usize) -> u32 {
        self.text[..offset].matches('\n').count() as u32 + 1
    }
}

/// A reference to one node.
#[derive(Clone, Copy)]
pub(in crate::judge) struct Node<'a> {
    tree: &'a SyntaxTree<'a>,
    /// The same text always gives a node the same id.
    pub id: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'a> Node<'a> {
    fn new(tree: &'a SyntaxTree<'a>, id: usize) -> Self {
        Self { tree, id }
    }

    fn data(self) -> &'a NodeData {
        &self.tree.nodes[self.id]
    }

    pub(in crate::judge) fn tree(self) -> &'a SyntaxTree<'a> {
        self.tree
    }

    pub(in crate::judge) fn language(self) -> Language {
        self.tree.language
    }

    pub(in crate::judge) fn kind(self) -> Kind {
        self.data().kind
    }

    pub(in crate::judge) fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub(in crate::judge) fn span(self) -> Range<usize> {
        self.data().span.clone()
    }

    pub(in crate::judge) fn text(self) -> &'a str {
        &self.tree.text[self.span()]
    }

    pub(in crate::judge) fn label_span(self) -> Range<usize> {
        self.data().label_span.clone()
    }

    /// The node's operator or name. [`Kind`] says which.
    pub(in crate::judge) fn label(self) -> &'a str {
        &self.tree.text[self.label_span()]
    }

    /// The number of the source line on which the node starts.
    pub(in crate::judge) fn line_number(self) -> u32 {
        self.data().line_number
    }

    pub(in crate::judge) fn last_line_number(self) -> u32 {
        self.line_number() + self.text().matches('\n').count() as u32
    }

    pub(in crate::judge) fn parent(self) -> Option<Self> {
        Some(Self::new(self.tree, self.data().parent?))
    }

    pub(in crate::judge) fn has_parent(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.is(kind))
    }

    pub(in crate::judge) fn children(
        self,
    ) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        self.data().children.iter().map(move |&id| Self::new(self.tree, id))
    }

    /// The child at a position that every node of this kind has.
    pub(in crate::judge) fn child(self, position: usize) -> Self {
        Self::new(self.tree, self.data().children[position])
    }

    pub(in crate::judge) fn last_child(self) -> Option<Self> {
        self.children().next_back()
    }

    /// The nodes around this one, from the nearest.
    pub(in crate::judge) fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// All the nodes inside this one, and lastly itself.
    pub(in crate::judge) fn subtree(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.data().first_descendant..=self.id).map(move |id| Self::new(self.tree, id))
    }

    /// Whether `other` is this node or inside it.
    pub(in crate::judge) fn contains(self, other: Self) -> bool {
        (self.data().first_descendant..=self.id).contains(&other.id)
    }

    /// The children of this node's parent that come after it.
    pub(in crate::judge) fn later_siblings(self) -> impl Iterator<Item = Self> + Clone {
        self.parent().into_iter().flat_map(Self::children).skip_while(move |node| *node != self).skip(1)
    }

    /// The children of this node's parent that come before it.
    pub(in crate::judge) fn earlier_siblings(self) -> impl Iterator<Item = Self> + Clone {
        self.parent().into_iter().flat_map(Self::children).take_while(move |node| *node != self)
    }
}
