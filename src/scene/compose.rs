//! From what is known to what is shown.

use super::{Band, Scene, Stamp};
use crate::{
    lesson::{Answer, Ask, Moment, Question, Verdict},
    puzzle::{Board, Size, Square, SquareSet, bits, clashes},
    search::{Event, Kind, Setup},
};

impl Scene {
    /// A step of a search.
    pub fn of(moment: &Moment) -> Self {
        let mut scene = Self::of_queens(&moment.setup, &moment.placed);
        if moment.is_solution() {
            scene.celebrate();
        } else if moment.setup.strategy().is_tree() {
            scene.show_tree_step(moment);
        } else {
            scene.show_local_step(moment);
        }
        scene
    }

    /// A puzzle with some queens beside its givens, and the squares that they all attack.
    pub fn of_queens(setup: &Setup, placed: &[Square]) -> Self {
        let givens = setup.puzzle().givens();
        let others = placed.iter().filter(|&&queen| !givens.contains(queen));
        let queens = givens
            .iter()
            .map(|given| (given, Stamp::Given))
            .chain(others.map(|&queen| (queen, Stamp::Queen)));
        let board = Self::board(setup.size(), queens.collect(), setup.puzzle().blocked());
        Self { scan: setup.scan(), slides: !setup.strategy().is_tree(), ..board }
    }

    /// A board that is being edited, on which queens may clash.
    pub fn of_draft(&Board { size, ref queens, ref blocked }: &Board) -> Self {
        let mut scene =
            Self::board(size, queens.iter().map(|queen| (queen, Stamp::Given)).collect(), blocked);
        scene.show_clashes();
        if scene.rays.is_empty() && queens.len() == usize::from(size) {
            scene.celebrate();
        }
        scene
    }

    /// A question. Until it has its verdict, nothing shows that would give the answer away.
    pub fn of_question(question: &Question, verdict: Option<&Verdict>) -> Self {
        let moment = &question.moment;
        let mut scene = Self::of_queens(&moment.setup, &moment.placed);
        match (question.ask, moment.event) {
            (Ask::Attacker { of }, _) => scene.marks.push((of, Stamp::Target)),
            (_, Some(Event::Remove(square))) => scene.marks.push((square, Stamp::Explored)),
            _ => {}
        }
        let Some(verdict) = verdict else { return scene.without_attacks() };
        if let Ask::NextMove { answer } = question.ask {
            scene.band = Some(Band { line: moment.node().line(), is_dead: answer == Answer::GoBack });
            if let Answer::Square(right) = answer {
                scene.marks.push((right, Stamp::Hint));
            }
            if let (Answer::Square(wrong), false) = (verdict.answer, verdict.is_right) {
                scene.marks.push((wrong, Stamp::Ghost));
            }
        }
        verdict.ray.into_iter().for_each(|ray| scene.add_ray(ray));
        scene
    }

    /// The same scene without the shading of attacked squares.
    pub fn without_attacks(self) -> Self {
        Self { attacked: SquareSet::default(), ..self }
    }

    /// The same scene with plain queens, which read better on a small board.
    pub fn uncrowned(self) -> Self {
        Self { queens: self.queens.iter().map(|&(square, _)| (square, Stamp::Queen)).collect(), ..self }
    }

    fn board(size: Size, queens: Vec<(Square, Stamp)>, blocked: &SquareSet) -> Self {
        Self {
            size,
            attacked: SquareSet::attacked_by(queens.iter().map(|&(square, _)| square), size),
            marks: blocked.iter().map(|square| (square, Stamp::Blocked)).collect(),
            queens,
            ..Self::default()
        }
    }

    fn celebrate(&mut self) {
        self.is_solved = true;
        self.queens.iter_mut().for_each(|(_, stamp)| *stamp = Stamp::Crowned);
    }

    fn add_ray(&mut self, ray: (Square, Square)) {
        self.marks.push((ray.0, Stamp::Ring));
        self.rays.push(ray);
    }

    fn show_clashes(&mut self) {
        /// Beyond this, rays hide the board and tell nothing.
        const MOST_RAYS: usize = 128;
        let squares: Vec<Square> = self.queens.iter().map(|&(square, _)| square).collect();
        self.rays.extend(clashes(&squares).take(MOST_RAYS).map(|(first, second, _)| (first, second)));
        let clashing = squares.into_iter().filter(|&queen| self.attacked.contains(queen));
        self.marks.extend(clashing.map(|queen| (queen, Stamp::Ring)));
    }

    fn show_tree_step(&mut self, moment: &Moment) {
        if moment.is_last && !matches!(moment.event, Some(Event::DeadEnd { .. })) {
            return;
        }
        let (rules, node, scan) = (moment.rules(), moment.node(), self.scan);
        if moment.setup.strategy().looks_ahead() {
            self.free_counts =
                rules.open_lines(&node).map(|(line, free)| (line, free.count_ones() as u8)).collect();
        }
        // The node whose line is being worked on, and how many of that line's squares have had their turn.
        let (working, tried) = match moment.event {
            Some(Event::Place(square)) => {
                (rules.node_with(&moment.placed[..moment.placed.len() - 1]), scan.index_of(square))
            }
            Some(Event::Remove(square)) => (node, scan.index_of(square) + 1),
            Some(Event::Reject { square, by, .. }) => {
                self.marks.push((square, Stamp::Ghost));
                self.add_ray((by, square));
                (node, scan.index_of(square))
            }
            _ => (node, 0),
        };
        let is_dead = match working.kind {
            Kind::Branch(_) => false,
            Kind::DeadEnd(_) if moment.event.is_some() => true,
            _ => return,
        };
        let line = working.line();
        self.band = Some(Band { line, is_dead });
        for index in bits(rules.allowed(line)) {
            let stamp = match working.free >> index & 1 == 1 {
                true if index < tried => Stamp::Explored,
                false if index < tried || !rules.shows_tests() => Stamp::Cross,
                _ => continue,
            };
            self.marks.push((scan.square(line, index), stamp));
        }
    }

    fn show_local_step(&mut self, moment: &Moment) {
        /// On larger boards the numbers would be too small to read, so only the current line has them.
        const LARGEST_NUMBERED: u8 = 24;
        let (scan, queens) = (self.scan, moment.queens());
        self.band = moment
            .event
            .and_then(Event::square)
            .map(|square| Band { line: scan.line_of(square), is_dead: false });
        self.show_clashes();
        // Nearly every square is attacked here, so the counts say more than shading would.
        self.attacked = SquareSet::default();
        for square in self.size.squares().filter(|_| !queens.is_empty()) {
            let line = scan.line_of(square);
            let is_shown =
                self.size.get() <= LARGEST_NUMBERED || self.band.is_some_and(|band| band.line == line);
            if is_shown && !queens.contains(&square) && !moment.setup.puzzle().blocked().contains(square) {
                // The line's own queen would move there, so it does not count.
                let attacks =
                    |queen: &&Square| scan.line_of(**queen) != line && queen.attacks(square).is_some();
                self.conflicts.push((square, queens.iter().filter(attacks).count() as u8));
            }
        }
    }
}
