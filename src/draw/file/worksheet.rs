//! Draws a worksheet on A4 pages: questions about a search, or the answers to them.

use super::{Style, glyphs, paper::A4_SIZE};
use crate::{
    draw::scene::{Anchor, BoardArt, Drawing, Font, Point, Scene},
    options::ExerciseAnswer,
    search::Setup,
    text::{Message, message},
    timeline::{Question, QuestionKind},
};

const PAGE_SIZE: [f32; 2] = A4_SIZE;
const MARGIN: f32 = 42.0;
/// The distance from the top of a page to the instructions.
const INSTRUCTIONS_TOP: f32 = 76.0;
const FONT: Font = Font::Regular(10.0);
const TEXT_LINE_HEIGHT: f32 = 13.0;
/// The largest board size at which two questions fit side by side.
const MAX_SIZE_IN_TWO_COLUMNS: u8 = 14;

pub(super) struct Worksheet<'a> {
    pub setup: &'a Setup,
    /// Distinguishes this sheet from others on the same search, for example `Seed 3`.
    pub label: Message,
    pub questions: &'a [Question],
    pub is_answer_sheet: bool,
    pub style: Style,
}

impl Worksheet<'_> {
    /// One drawing per page if `is_paged`, or else one drawing with the pages stacked vertically.
    pub(super) fn pages(&self, is_paged: bool) -> Vec<Drawing> {
        let (column_count, row_count) =
            if self.setup.size().get() <= MAX_SIZE_IN_TWO_COLUMNS { (2, 3) } else { (1, 2) };
        let instructions = self.style.wording.text(&self.instructions());
        let instruction_line_count = glyphs::wrap(&instructions, FONT, PAGE_SIZE[0] - 2.0 * MARGIN).len();
        let header_height = INSTRUCTIONS_TOP + TEXT_LINE_HEIGHT * instruction_line_count as f32 + 7.0;
        let cell_size = [
            (PAGE_SIZE[0] - 2.0 * MARGIN) / column_count as f32,
            (PAGE_SIZE[1] - header_height - MARGIN) / row_count as f32,
        ];
        let page_count = self.questions.len().div_ceil(column_count * row_count);
        let mut pages = Vec::new();
        for (page_index, questions) in self.questions.chunks(column_count * row_count).enumerate() {
            if is_paged || page_index == 0 {
                let height = PAGE_SIZE[1] * if is_paged { 1.0 } else { page_count as f32 };
                pages.push(Drawing::with_background(
                    self.style.wording,
                    [PAGE_SIZE[0], height],
                    self.style.palette().panel,
                ));
            }
            let last_page_index = pages.len() - 1;
            let top = if is_paged { 0.0 } else { PAGE_SIZE[1] * page_index as f32 };
            let footer =
                message!("worksheet-footer", count = page_count, label = &self.label, page = page_index + 1);
            self.draw_header_and_footer(&mut pages[last_page_index], top, &footer);
            for (index, question) in questions.iter().enumerate() {
                let corner = [
                    MARGIN + cell_size[0] * (index % column_count) as f32,
                    top + header_height + cell_size[1] * (index / column_count) as f32,
                ];
                self.draw_question(
                    &mut pages[last_page_index],
                    page_index * column_count * row_count + index + 1,
                    question,
                    corner,
                    cell_size,
                );
            }
        }
        pages
    }

    fn instructions(&self) -> Message {
        let introduction = message!("worksheet-introduction");
        Message::sentences([introduction, Question::instructions_for(self.setup)])
    }

    fn draw_header_and_footer(&self, drawing: &mut Drawing, top: f32, footer: &Message) {
        let setup = self.setup;
        let palette = self.style.palette();
        let right = PAGE_SIZE[0] - MARGIN;
        let title = message!("worksheet-title", search = setup.strategy().title(), size = setup.size());
        drawing.text(&title, [MARGIN, top + 50.0], Font::Strong(17.0), Anchor::Start, palette.text);
        if self.is_answer_sheet {
            drawing.text(
                &message!("worksheet-answers"),
                [right, top + 50.0],
                Font::Strong(17.0),
                Anchor::End,
                palette.text,
            );
        } else {
            drawing.text(
                &message!("worksheet-name"),
                [right - 176.0, top + 52.0],
                FONT,
                Anchor::End,
                palette.muted,
            );
            drawing.line(&[[right - 170.0, top + 57.0], [right, top + 57.0]], palette.muted, 0.6);
        }
        self.draw_paragraph(drawing, &self.instructions(), [MARGIN, top + INSTRUCTIONS_TOP], right - MARGIN);
        drawing.text(
            footer,
            [right, top + PAGE_SIZE[1] - 28.0],
            Font::Regular(8.0),
            Anchor::End,
            palette.muted,
        );
    }

    fn draw_question(
        &self,
        drawing: &mut Drawing,
        number: usize,
        question: &Question,
        [x, y]: Point,
        cell_size: [f32; 2],
    ) {
        let palette = self.style.palette();
        let size = self.setup.size();

        let feedback = self.is_answer_sheet.then(|| question.grade(ExerciseAnswer::AnswerRevealed));
        let scene = Scene::of_question(question, feedback.as_ref()).without_attacks();
        // A large board has its text beside it, and a small one below it.
        let has_text_beside = size.get() > MAX_SIZE_IN_TWO_COLUMNS;
        let board_side = cell_size[1] - if has_text_beside { 34.0 } else { 90.0 };
        let board_art = BoardArt {
            scene: &scene,
            palette,
            corner: [x + 44.0, y + 18.0],
            square_side: board_side / f32::from(size.get()),
        };
        drawing.text(
            &message!("worksheet-question-number", number),
            [x, y + 8.0],
            Font::Strong(12.0),
            Anchor::Start,
            palette.text,
        );
        board_art.draw_board(drawing);
        drawing.stroke_rect(
            [board_art.corner[0], board_art.corner[1], board_side, board_side],
            palette.muted,
            0.8,
        );
        board_art.draw_labels(drawing, 0.68);

        let [left, top] =
            if has_text_beside { [x + board_side + 66.0, y + 24.0] } else { [x, y + board_side + 36.0] };
        let text_width = if has_text_beside { cell_size[0] - board_side - 66.0 } else { cell_size[0] - 20.0 };
        let Some(feedback) = feedback else {
            let answer_underline_y =
                self.draw_paragraph(drawing, &question.prompt(), [left, top], text_width) + 12.0;
            return drawing.line(
                &[[left, answer_underline_y], [left + text_width, answer_underline_y]],
                palette.muted,
                0.6,
            );
        };
        drawing.text(&right_answer(question), [left, top], Font::Strong(11.0), Anchor::Start, palette.text);
        let step_sentence = message!("worksheet-step", step = question.moment.step());
        self.draw_paragraph(
            drawing,
            &Message::sentences([feedback.explanation, step_sentence]),
            [left, top + TEXT_LINE_HEIGHT],
            text_width,
        );
    }

    /// Draws wrapped text, and returns the y of the next line of text.
    fn draw_paragraph(
        &self,
        drawing: &mut Drawing,
        text: &Message,
        [x, mut y]: Point,
        text_width: f32,
    ) -> f32 {
        for text_line in glyphs::wrap(&self.style.wording.text(text), FONT, text_width) {
            drawing.raw_text(text_line, [x, y], FONT, Anchor::Start, self.style.palette().text);
            y += TEXT_LINE_HEIGHT;
        }
        y
    }
}

fn right_answer(question: &Question) -> Message {
    let size = question.moment.size();
    match question.kind {
        QuestionKind::NextMove { answer: ExerciseAnswer::Square(square) } => {
            Message::verbatim(square.to_coordinate(size))
        }
        QuestionKind::NextMove { .. } => message!("worksheet-go-back"),
        QuestionKind::Attacker { target } => {
            let attackers =
                question.moment.queens().into_iter().filter(|queen| queen.attacks(target).is_some());
            Message::alternatives(attackers.map(|queen| queen.to_coordinate(size)))
        }
    }
}
