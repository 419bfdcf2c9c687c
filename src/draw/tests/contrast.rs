use crate::{
    Named,
    draw::{Shape, SquareSymbol, Theme},
};

#[test]
fn text_has_enough_contrast_in_both_themes() {
    for theme in Theme::ALL {
        let p = theme.palette();
        let surfaces = [
            p.background,
            p.panel,
            p.control,
            p.hover,
            p.accent_background,
            p.gold_background,
            p.danger_background,
        ];
        let mut pairs: Vec<_> = [p.text, p.muted, p.accent, p.gold, p.danger]
            .iter()
            .flat_map(|&ink| surfaces.map(|s| (ink, s)))
            .collect();
        pairs.extend([
            (p.on_accent, p.accent),
            (p.queen, p.solved_gold),
            (p.faint_mark, p.free_squares[0]),
            (p.faint_mark, p.free_squares[1]),
        ]);
        for (ink, surface) in pairs {
            assert!(
                ink.contrast(surface) >= 4.5,
                "{theme:?}: {ink:?} on {surface:?} is {}",
                ink.contrast(surface)
            );
        }
    }
}

#[test]
fn every_mark_shows_on_free_and_attacked_squares_in_both_themes() {
    for (theme, stamp) in
        Theme::ALL.iter().flat_map(|theme| SquareSymbol::ALL.iter().map(move |stamp| (theme, stamp)))
    {
        let palette = theme.palette();
        let ink = |shape: &Shape| match *shape {
            Shape::FilledRect(_, ink) | Shape::Fill(_, ink) | Shape::Stroke(_, ink, _) => Some(ink),
            _ => None,
        };
        let inks: Vec<_> = stamp.drawing(palette).shapes.iter().filter_map(ink).collect();
        for square in palette.free_squares.into_iter().chain(palette.attacked_squares) {
            let best = inks.iter().map(|ink| ink.contrast(square)).fold(0.0, f32::max);
            assert!(best >= 3.0, "{theme:?}: {stamp:?} on {square:?} is {best}");
        }
    }
}
