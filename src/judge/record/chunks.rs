//! An append-only list that is cheap to clone.

use std::{ops::Index, sync::Arc};

const CHUNK_LENGTH: usize = 4096;

/// A list whose clones share their chunks, so that a log can be displayed while it grows.
#[derive(Clone, Debug)]
pub(super) struct ChunkedList<T> {
    chunks: Vec<Arc<Vec<T>>>,
    len: usize,
}

impl<T> Default for ChunkedList<T> {
    fn default() -> Self {
        Self { chunks: Vec::new(), len: 0 }
    }
}

impl<T: Clone> ChunkedList<T> {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Appends `item` and returns its index.
    pub(super) fn push(&mut self, item: T) -> usize {
        if self.len.is_multiple_of(CHUNK_LENGTH) {
            self.chunks.push(Arc::default());
        }
        Arc::make_mut(&mut self.chunks[self.len / CHUNK_LENGTH]).push(item);
        self.len += 1;
        self.len - 1
    }

    pub(super) fn get_mut(&mut self, index: usize) -> &mut T {
        &mut Arc::make_mut(&mut self.chunks[index / CHUNK_LENGTH])[index % CHUNK_LENGTH]
    }

    /// Like `slice::partition_point`.
    pub(super) fn partition_point(&self, predicate: impl Fn(&T) -> bool) -> usize {
        let chunk_index = self.chunks.partition_point(|chunk| chunk.last().is_some_and(&predicate));
        self.chunks
            .get(chunk_index)
            .map_or(self.len, |chunk| chunk_index * CHUNK_LENGTH + chunk.partition_point(predicate))
    }
}

impl<T> Index<usize> for ChunkedList<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.chunks[index / CHUNK_LENGTH][index % CHUNK_LENGTH]
    }
}
