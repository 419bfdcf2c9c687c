use super::Figures;

/// The state of a tree search, in few bytes.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    pub(super) path: Box<[u8]>,
    pub(super) latest: Option<u8>,
    pub(super) struck: u16,
    pub(super) figures: Figures,
    pub(super) nodes_per_depth: Box<[u64]>,
}

impl Checkpoint {
    /// The work done up to here.
    pub fn figures(&self) -> Figures {
        self.figures
    }

    /// Adds it to a message for another module of the same build.
    pub(crate) fn write(&self, words: &mut Vec<u64>) {
        let Figures { steps, tested, placed, removed, moved, routes } = self.figures;
        let (latest, lengths) =
            (self.latest.map_or(u64::MAX, u64::from), [self.path.len(), self.nodes_per_depth.len()]);
        words.extend([steps, tested, placed, removed, moved, routes, latest, self.struck.into()]);
        words.extend(lengths.map(|length| length as u64));
        words.extend(
            self.path.iter().map(|&index| u64::from(index)).chain(self.nodes_per_depth.iter().copied()),
        );
    }

    /// Takes the next one off the front of such a message.
    pub(crate) fn read(words: &mut &[u64]) -> Option<Self> {
        let &[steps, tested, placed, removed, moved, routes, latest, struck, depth, height] =
            words.split_off(..10)?
        else {
            return None;
        };
        Some(Self {
            path: words.split_off(..depth as usize)?.iter().map(|&index| index as u8).collect(),
            latest: latest.try_into().ok(),
            struck: struck as u16,
            figures: Figures { steps, tested, placed, removed, moved, routes },
            nodes_per_depth: words.split_off(..height as usize)?.into(),
        })
    }
}
