//! Makes the scene of a search's step, a node of its tree, a board that the user has supplied, or a question.

use super::{Scene, SquareSymbol, arrays::Arrays};
use crate::{
    options::ExerciseAnswer,
    puzzle::{Board, Size, Square, SquareSet, clashes, set_bit_positions},
    search::{BoardSetup, Event},
    timeline::{
        AnswerFeedback, CandidateStatus, CurrentLine, LocalSearchDetail, Moment, MomentDetail,
        NodeAppearance, NodeKind, ProgramDetail, Question, QuestionKind, TreeDetail, TreeLayout,
    },
};

impl Scene {
    /// The scene of one step of a search.
    pub(crate) fn of(moment: &Moment) -> Self {
        let mut scene = Self::of_queens(moment.board(), &moment.placed_queens);
        scene.current_line = moment.current_line;
        scene.show_clashes();
        scene.add_event(moment);
        match &moment.detail {
            MomentDetail::Tree(tree) => scene.add_tree_detail(tree, moment.event),
            MomentDetail::LocalSearch(local_search) => {
                scene.add_local_search_detail(local_search, moment.event)
            }
            MomentDetail::Program(program) => scene.add_program_detail(program, moment.event),
        }
        scene
    }

    /// Like [`Self::of`], as the user's options change it.
    pub(crate) fn of_step(moment: &Moment, hide_attacks: bool, shows_arrays: bool) -> Self {
        let scene = if shows_arrays { Self::of(moment).with_arrays(moment) } else { Self::of(moment) };
        if hide_attacks { scene.without_attacks() } else { scene }
    }

    fn add_event(&mut self, moment: &Moment) {
        match moment.event {
            Some(Event::Solution { .. }) if self.is_full_without_attack() => self.mark_solved(),
            // On a wrong step, bold attack lines would hide the one attack that matters.
            Some(Event::Place(square)) if !moment.is_wrong_step() => self.newest_queen = Some(square),
            Some(Event::Reject { square, by: attacker, .. }) => {
                self.marks.push((square, SquareSymbol::RejectedQueen));
                self.add_ray((attacker, square));
            }
            Some(Event::Strike { square, cause: attacked_line }) => {
                self.marks.push((square, SquareSymbol::RejectedQueen));
                let domain = moment.domains().iter().find(|domain| domain.line == attacked_line);
                for index in set_bit_positions(domain.map_or(0, |domain| domain.remaining_mask)) {
                    self.add_ray((self.scan.square(attacked_line, index), square));
                }
            }
            // Annealing has tried a move to `to`, and not made it.
            Some(Event::Refuse { to, .. }) => self.marks.push((to, SquareSymbol::RejectedQueen)),
            _ => {}
        }
    }

    fn add_tree_detail(&mut self, tree: &TreeDetail, event: Option<Event>) {
        self.free_square_counts = tree
            .domains
            .iter()
            .map(|domain| (domain.line, domain.remaining_mask.count_ones() as u8))
            .collect();
        let earlier_struck_squares =
            tree.struck_squares.iter().filter(|&&square| Some(square) != event.and_then(Event::square));
        self.marks
            .extend(earlier_struck_squares.map(|&square| (square, SquareSymbol::RuledOutByArcConsistency)));
        self.marks.extend(tree.current_line_squares.iter().map(|&(square, candidate)| match candidate {
            CandidateStatus::Tried => (square, SquareSymbol::TriedQueen),
            CandidateStatus::RuledOut => (square, SquareSymbol::RuledOutByAttack),
        }));
    }

    fn add_local_search_detail(&mut self, local_search: &LocalSearchDetail, event: Option<Event>) {
        let can_show_number = |square: Square| Some(square) != event.and_then(Event::square);
        self.conflict_counts = local_search
            .square_numbers
            .iter()
            .copied()
            .filter(|&(square, _)| can_show_number(square))
            .collect();
        self.best_moves =
            local_search.best_moves.iter().copied().filter(|&square| can_show_number(square)).collect();
        self.best_moves_improve = local_search.best_moves_improve;
        // Nearly every square of a full board is attacked, so show the numbers instead of shading.
        self.hide_attacks();
    }

    fn add_program_detail(&mut self, program: &ProgramDetail, event: Option<Event>) {
        // The skipped square was free while the queen that has just been removed was on the board, so mark that queen
        // too.
        let removed_queen = match event {
            Some(Event::Remove(square)) if program.skipped_square.is_some() => Some(square),
            _ => None,
        };
        for (square, symbol) in [
            (program.leftover_queen, SquareSymbol::AttackerRing),
            (program.skipped_square, SquareSymbol::SquareInQuestion),
            (removed_queen, SquareSymbol::TriedQueen),
            (program.empty_removal_square, SquareSymbol::RejectedQueen),
        ] {
            if let Some(square) = square
                && !self.marks.contains(&(square, symbol))
            {
                self.marks.push((square, symbol));
            }
        }
        self.off_board_queens.clone_from(&program.off_board_queens);
    }

    /// A puzzle with these queens in addition to its givens, and all attacked squares shaded.
    pub(crate) fn of_queens(board: &BoardSetup, placed_queens: &[Square]) -> Self {
        let givens = board.puzzle().givens();
        let added_queens =
            placed_queens.iter().filter(|&&queen| !givens.contains(queen) && board.size().contains(queen));
        let queens = givens
            .iter()
            .map(|given| (given, SquareSymbol::GivenQueen))
            .chain(added_queens.map(|&queen| (queen, SquareSymbol::Queen)));
        Self { scan: board.scan(), ..Self::new(board.size(), queens.collect(), board.puzzle().blocked()) }
    }

    /// Like [`Self::of_queens`], with the last queen's attacks in bold, or marked as a solution if it is one.
    pub(crate) fn of_placement(board: &BoardSetup, placed_queens: &[Square]) -> Self {
        let mut scene = Self::of_queens(board, placed_queens);
        scene.show_clashes();
        if scene.is_full_without_attack() {
            scene.mark_solved();
        } else {
            scene.newest_queen = placed_queens.last().copied();
        }
        scene
    }

    /// The board at a node of the tree.
    pub(crate) fn of_node(board: &BoardSetup, layout: &TreeLayout, node_index: usize) -> Self {
        let node = layout.nodes[node_index];
        let path_from_root = layout.path_from_root(node_index);
        let mut queens: Vec<Square> = path_from_root.iter().filter_map(|node| node.square).collect();
        let rejected_square = queens.pop_if(|_| node.appearance == NodeAppearance::Rejected);
        let mut scene = Self::of_queens(board, &queens);
        let symbol = if node.kind == NodeKind::RuledOutInParentStep {
            SquareSymbol::RuledOutByAttack
        } else {
            SquareSymbol::RejectedQueen
        };
        scene.marks.extend(rejected_square.map(|square| (square, symbol)));
        if node.appearance == NodeAppearance::Solution {
            scene.mark_solved();
        }
        scene
    }

    /// A board that the user has edited or supplied, on which queens may attack each other.
    pub(crate) fn of_user_board(board: &Board) -> Self {
        Self::of_answer(board, &SquareSet::default())
    }

    /// A submitted board that should have queens on `givens`. A missing given is drawn faded, and all the board's own
    /// queens are drawn with the symbol of a given.
    pub(crate) fn of_answer(&Board { size, ref queens, ref blocked }: &Board, givens: &SquareSet) -> Self {
        let mut scene =
            Self::new(size, queens.iter().map(|queen| (queen, SquareSymbol::GivenQueen)).collect(), blocked);
        scene.show_clashes();
        let missing_givens: Vec<Square> =
            givens.iter().filter(|&given| size.contains(given) && !queens.contains(given)).collect();
        let breaks_puzzle = !missing_givens.is_empty() || queens.iter().any(|queen| blocked.contains(queen));
        scene.marks.extend(missing_givens.into_iter().map(|given| (given, SquareSymbol::AbsentQueen)));
        if scene.is_full_without_attack() && !breaks_puzzle {
            scene.mark_solved();
        }
        scene
    }

    /// The board of a question. Without `feedback`, nothing that would reveal the answer is shown.
    pub(crate) fn of_question(question: &Question, feedback: Option<&AnswerFeedback>) -> Self {
        let moment = &question.moment;
        let mut scene = Self::of_queens(moment.board(), &moment.placed_queens);
        match (question.kind, moment.event) {
            (QuestionKind::Attacker { target }, _) => {
                scene.marks.push((target, SquareSymbol::SquareInQuestion))
            }
            (_, Some(Event::Remove(square))) => scene.marks.push((square, SquareSymbol::TriedQueen)),
            _ => {}
        }
        let Some(feedback) = feedback else { return scene.without_attacks() };
        if let QuestionKind::NextMove { answer } = question.kind {
            scene.current_line = Some(CurrentLine {
                line: question.next_line.line,
                is_dead_end: answer == ExerciseAnswer::Backtrack,
            });
            scene.marks.extend(
                question
                    .next_line
                    .struck_squares
                    .iter()
                    .map(|&square| (square, SquareSymbol::RuledOutByArcConsistency)),
            );
            if let ExerciseAnswer::Square(right_square) = answer {
                scene.marks.push((right_square, SquareSymbol::CorrectSquare));
            }
            if let ExerciseAnswer::Square(wrong_square) = feedback.answer
                && !feedback.is_right
            {
                scene.marks.push((wrong_square, SquareSymbol::RejectedQueen));
            }
        }
        if let Some(ray) = feedback.attack_ray {
            scene.add_ray(ray);
        }
        scene
    }

    /// The same scene with the three arrays of the moment's step, if its search has them.
    pub(crate) fn with_arrays(self, moment: &Moment) -> Self {
        Self { arrays: moment.info.can_show_arrays.then(|| Arrays::of(moment)), ..self }
    }

    /// The same scene without the shading of attacked squares.
    pub(crate) fn without_attacks(mut self) -> Self {
        self.hide_attacks();
        self
    }

    /// Only the queens and the blocked squares, which reveal no answer.
    pub(crate) fn position_only(&self) -> Self {
        let with_plain_symbol = |&(square, symbol): &(Square, SquareSymbol)| {
            (square, if symbol == SquareSymbol::GivenQueen { symbol } else { SquareSymbol::Queen })
        };
        Self {
            size: self.size,
            queens: self.queens.iter().map(with_plain_symbol).collect(),
            marks: self
                .marks
                .iter()
                .copied()
                .filter(|&(_, symbol)| symbol == SquareSymbol::BlockedSquare)
                .collect(),
            ..Self::default()
        }
    }

    /// The same scene with plain queens, which are clearer on a small board.
    pub(crate) fn with_plain_queens(self) -> Self {
        Self {
            queens: self.queens.iter().map(|&(square, _)| (square, SquareSymbol::Queen)).collect(),
            ..self
        }
    }

    fn new(size: Size, queens: Vec<(Square, SquareSymbol)>, blocked: &SquareSet) -> Self {
        Self {
            size,
            attacked_squares: SquareSet::attacked_by(queens.iter().map(|&(square, _)| square), size),
            attackers: queens.iter().map(|&(square, _)| square).collect(),
            marks: blocked.iter().map(|square| (square, SquareSymbol::BlockedSquare)).collect(),
            queens,
            ..Self::default()
        }
    }

    /// Whether the board is solved. Call [`Self::show_clashes`] first, since this relies on the rays that it adds.
    fn is_full_without_attack(&self) -> bool {
        self.queens.len() == usize::from(self.size) && self.rays.is_empty()
    }

    fn hide_attacks(&mut self) {
        self.attacked_squares = SquareSet::default();
        self.attackers.clear();
        self.newest_queen = None;
    }

    fn mark_solved(&mut self) {
        self.is_solved = true;
        self.attackers.clear();
        for (_, symbol) in &mut self.queens {
            *symbol = SquareSymbol::SolutionQueen;
        }
    }

    /// Highlights an attack from the first square to the second.
    fn add_ray(&mut self, ray: (Square, Square)) {
        self.marks.push((ray.0, SquareSymbol::AttackerRing));
        self.rays.push(ray);
    }

    /// Rings the queens that attack each other, and adds a ray for each such pair.
    fn show_clashes(&mut self) {
        /// The most clashes that are drawn. More rays would only hide the board.
        const MAX_RAYS: usize = 128;
        let queens = self.queens.iter().map(|&(square, _)| square);
        let clashing_queens: Vec<Square> =
            queens.filter(|&queen| self.attacked_squares.contains(queen)).collect();
        self.rays.extend(clashes(&clashing_queens).take(MAX_RAYS).map(|(first, second, _)| (first, second)));
        self.marks.extend(clashing_queens.into_iter().map(|queen| (queen, SquareSymbol::AttackerRing)));
    }
}
