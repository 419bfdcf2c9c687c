//! The work of two strategies, as a table and a plot.

use bevy_egui::egui::{Align, Align2, Pos2, Rect, Shape, Ui, pos2, text::LayoutJob, vec2};

use crate::{
    app::{
        command::SetupCommand,
        model::{BoardModel, Model},
        overlay::{
            UiContext,
            theme::{Ink, palette, regular, strong},
            widgets::{caption, card, choice, paragraph, strip},
        },
    },
    options::Finish,
    search::Figures,
    words::{abbreviated, grouped, roughly},
};

/// The most points of one curve.
const POINTS: usize = 200;

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, height: f32) {
    let (model, top) = (cx.model, ui.cursor().top());
    card(ui, |ui| {
        if let Some(finish) = choice(
            ui,
            model.settings.finish,
            &[(Finish::FirstSolution, "To the first solution"), (Finish::End, "To the end")],
        ) {
            cx.send(SetupCommand::Finish(finish));
        }
        table(ui, model);
        match verdict(model) {
            Some(verdict) => paragraph(ui, &verdict, 15.0),
            None => caption(
                ui,
                "The race is paced by squares tested. A look-ahead’s checks count too, though they are not steps.",
            ),
        }
        let area = strip(ui, (height - (ui.cursor().top() - top) - 17.0).clamp(130.0, 340.0));
        plot(ui, model, area);
    });
}

fn name(board: BoardModel) -> &'static str {
    board.moment.setup.strategy().title()
}

fn table(ui: &mut Ui, model: &Model) {
    let lines: [(&str, fn(Figures) -> u64); 4] = [
        ("Squares tested", |f| f.tested),
        ("Queens placed", |f| f.placed),
        ("Steps", |f| f.steps),
        ("Solutions", |f| f.routes),
    ];
    let (palette, area) = (palette(ui), strip(ui, 5.0 * 24.0 + 8.0));
    let (painter, column) = (ui.painter(), (area.width() - 96.0) / 2.0);
    let y = |row: usize| area.top() + 24.0 * row as f32 + 20.0;
    for (row, (label, _)) in lines.iter().enumerate() {
        painter.hline(area.x_range(), y(row) + 12.0, palette.control.stroke(1.0));
        painter.text(
            pos2(area.left(), y(row + 1)),
            Align2::LEFT_CENTER,
            label,
            regular(13.0),
            palette.muted.ink(),
        );
    }
    for ((&board, color), x) in
        model.boards.iter().zip([palette.accent, palette.gold]).zip([area.right() - column, area.right()])
    {
        let mut heading = LayoutJob::simple(
            name(board).into(),
            // The longest word must fit, or it would be broken.
            strong((column / 6.8).floor().clamp(9.0, 13.0)),
            color.ink(),
            column - 2.0,
        );
        heading.halign = Align::RIGHT;
        let heading = painter.layout_job(heading);
        painter.galley(pos2(x, y(0) + 9.0 - heading.size().y), heading, color.ink());
        for (row, (_, figure)) in lines.iter().enumerate() {
            let value = figure(board.moment.figures);
            let text =
                if grouped(value).len() as f32 * 8.0 < column { grouped(value) } else { abbreviated(value) };
            painter.text(
                pos2(x, y(row + 1)),
                Align2::RIGHT_CENTER,
                text,
                if row == 0 { strong(14.0) } else { regular(14.0) },
                palette.text.ink(),
            );
        }
    }
}

fn verdict(model: &Model) -> Option<String> {
    let is_done = |board: &BoardModel| model.playback.has_finished(board.timeline);
    let tested = |board: &BoardModel| board.moment.figures.tested;
    let (ahead, behind) = (
        *model.boards.iter().filter(|board| is_done(board)).min_by_key(|board| tested(board))?,
        &model.boards,
    );
    let behind = *behind.iter().find(|board| board.id != ahead.id)?;
    let local = model.boards.iter().find(|board| !board.moment.setup.strategy().is_tree() && is_done(board));
    Some(match local {
        Some(&local) if !local.moment.is_solution() => {
            format!("{} gave up, which proves nothing.", name(local))
        }
        Some(&local) if model.settings.finish == Finish::End => {
            format!("{} stops at one solution, so it cannot race to the end.", name(local))
        }
        _ if !is_done(&behind) => format!("{} is there, and {} is still going.", name(ahead), name(behind)),
        _ if tested(&ahead) == tested(&behind) => {
            "A dead heat: both tested the same number of squares.".into()
        }
        _ => match tested(&behind) as f64 / tested(&ahead).max(1) as f64 {
            ratio @ 10.0.. => {
                format!("{} wins: the other did {} times the work.", name(ahead), roughly(ratio))
            }
            ratio => format!("{} wins, with {:.1}% of the other’s work.", name(ahead), 100.0 / ratio),
        },
    })
}

/// What each search got for its work: one line solid and one dashed.
fn plot(ui: &Ui, model: &Model, area: Rect) {
    let (palette, painter) = (palette(ui), ui.painter());
    let (gain_name, gain): (_, fn(Figures) -> u64) = if model.settings.finish == Finish::End {
        ("solutions", |f| f.routes)
    } else {
        ("queens placed", |f| f.placed)
    };
    let most = |figure: fn(Figures) -> u64| {
        model.boards.iter().map(|board| figure(board.moment.figures)).max().unwrap_or(0)
    };
    let (most_work, most_gain) = (most(|f| f.tested), most(gain));
    let frame = Rect::from_min_max(area.min + vec2(4.0, 22.0), area.max - vec2(6.0, 20.0));
    painter
        .line(vec![frame.left_top(), frame.left_bottom(), frame.right_bottom()], palette.border.stroke(1.0));
    painter.text(
        area.left_top(),
        Align2::LEFT_TOP,
        format!("↑ {} {gain_name}", grouped(most_gain)),
        regular(12.0),
        palette.muted.ink(),
    );
    painter.text(
        area.right_bottom(),
        Align2::RIGHT_BOTTOM,
        format!("{} squares tested →", grouped(most_work)),
        regular(12.0),
        palette.muted.ink(),
    );

    let place = |figures: Figures| {
        let share = vec2(
            figures.tested as f32 / most_work.max(1) as f32,
            -(gain(figures) as f32) / most_gain.max(1) as f32,
        );
        frame.left_bottom() + share * frame.size()
    };
    for (at, board) in model.boards.iter().enumerate() {
        let (now, checkpoints) = (board.moment.figures, board.timeline.checkpoints());
        let passed =
            &checkpoints[..checkpoints.partition_point(|checkpoint| checkpoint.figures().steps < now.steps)];
        let middle = passed.iter().step_by(passed.len() / POINTS + 1).map(|checkpoint| checkpoint.figures());
        let points: Vec<Pos2> =
            [Figures::default()].into_iter().chain(middle).chain([now]).map(place).collect();
        let color = [palette.accent, palette.gold][at];
        let draw = |points: &[Pos2]| match at {
            0 => _ = painter.line(points.to_vec(), color.stroke(2.0)),
            _ => painter.extend(Shape::dashed_line(points, color.stroke(2.0), 6.0, 4.0)),
        };
        draw(&points);
        painter.circle_filled(place(now), 4.0, color.ink());
        let key = frame.left_top() + vec2(10.0, 8.0 + 16.0 * at as f32);
        draw(&[key, key + vec2(16.0, 0.0)]);
        painter.text(key + vec2(22.0, 0.0), Align2::LEFT_CENTER, name(*board), regular(11.0), color.ink());
    }
}
