//! What a pass of the batch counter works on.

/// The boards in one pass: enough to hide its set-up, and few enough for the busy depths to stay in cache.
pub(super) const BATCH: usize = 256;
/// A stack holds less than a batch, gains up to a batch, and leaves room for a vector's overhang.
pub(super) const ROOM: usize = 2 * BATCH + 8;

/// The boards waiting at one depth. Masks are as seen from that depth's line.
pub(super) struct Stack<Word> {
    pub indices: [Word; ROOM],
    pub rising: [Word; ROOM],
    pub falling: [Word; ROOM],
    /// The squares not yet tried; never empty.
    pub free: [Word; ROOM],
    pub len: usize,
}

/// The line that children are checked against.
#[derive(Clone, Copy)]
pub(super) struct NextLine {
    /// Its distance from the parents' line.
    pub gap: u8,
    /// Its squares that nothing outside the count attacks or blocks.
    pub free: u64,
}
