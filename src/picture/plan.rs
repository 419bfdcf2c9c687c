//! What an export will hold. Whatever can be wrong with a picture is found here, before anything is painted.

use super::{ExportError, FileFormat, Request, View, board::Sheet, tree};
use crate::{
    lesson::{Moment, TreeLayout, Unfolding},
    scene::Drawing,
    search::{Index, RouteFormat, Search},
    words::{counted, grouped, roughly},
};

const MAX_PIXELS: f32 = 12e6;

/// A request that has been found to be within every limit.
pub struct Plan {
    pub(super) request: Request,
    pub(super) index: Index,
    pub(super) contents: Contents,
}

pub(super) enum Contents {
    Boards(Vec<Moment>),
    Tree(Drawing),
    Routes(RouteFormat),
}

impl Plan {
    /// `search` is at the request's step, or has finished short of it.
    pub fn new(request: Request, search: Search) -> Result<Self, ExportError> {
        let index = Index::new(search.clone());
        request.check(&index)?;
        let contents = match (request.route_format(), search.as_tree()) {
            _ if search.step() < request.step => return Err(ExportError(search.past_the_end(request.step))),
            (Some(format), _) => Contents::Routes(format),
            (_, Some(tree)) if request.view == View::Tree => {
                let unfolding = Unfolding { all: true, pruned: request.style.pruned, ..Unfolding::default() };
                let layout = TreeLayout::new(tree, &unfolding);
                if layout.is_cut_short {
                    return Err(ExportError::tree_too_large());
                }
                let drawing = tree::drawing(&layout, search.setup(), request.style);
                if request.format == FileFormat::Png && drawing.width * drawing.height > MAX_PIXELS {
                    let most = roughly(MAX_PIXELS.into());
                    return Err(ExportError(format!("a PNG holds at most {most} pixels; use SVG")));
                }
                Contents::Tree(drawing)
            }
            _ => Contents::Boards(boards(request, search)?),
        };
        Ok(Self { request, index, contents })
    }

    /// What a GIF or a strip holds: `32 boards, steps 0 to 31`.
    pub fn range_summary(&self) -> Option<String> {
        let (Contents::Boards(moments), Some(_)) = (&self.contents, self.request.most_boards()) else {
            return None;
        };
        let (first, last) = (moments.first()?, moments.last()?);
        let boards = counted(moments.len() as u64, "board");
        let mut summary = format!("{boards}, steps {} to {}", grouped(first.step), grouped(last.step));
        if self.request.format == FileFormat::Gif {
            let rate = self.request.style.frame_rate;
            let stay = |moment: &Moment| u64::from(rate.centiseconds(moment.is_solution() || moment == last));
            let length = match moments.iter().map(stay).sum::<u64>().div_ceil(100) {
                seconds @ ..120 => counted(seconds, "second"),
                seconds => counted(seconds / 60, "minute"),
            };
            summary += &format!(", {rate} a second, {length} in all");
        }
        if self.request.to.is_none() && !last.is_solution() && !last.is_last {
            summary += "; the next solution lies beyond what fits";
        }
        Some(summary)
    }
}

/// The boards of the range, which starts where `search` is. With no end given, it stops at the next solution or when
/// the file is full.
fn boards(request: Request, mut search: Search) -> Result<Vec<Moment>, ExportError> {
    let mut moments = vec![Moment::of(&search)];
    let Some(most) = request.most_boards() else { return Ok(moments) };
    let fits = |&boards: &usize| {
        request.format != FileFormat::Png
            || Sheet::new(search.setup().size(), boards, request.style).pixels() <= MAX_PIXELS
    };
    let most = (1..=most).rev().find(fits).unwrap_or(1);
    while Some(search.step()) != request.to && search.forward() {
        if request.style.skip_rejections && search.is_at_rejection() && Some(search.step()) != request.to {
            continue;
        }
        if moments.len() == most {
            let kind = if request.format == FileFormat::Gif { "a GIF" } else { "this strip" };
            let (most, last) = (counted(most as u64, "board"), grouped(moments[most - 1].step));
            let cause = format!("{kind} holds at most {most}; end it at step {last} or sooner");
            return if request.to.is_some() { Err(ExportError(cause)) } else { Ok(moments) };
        }
        moments.push(Moment::of(&search));
        if request.to.is_none() && search.is_at_solution() {
            break;
        }
    }
    match request.to.filter(|&to| to > search.step()) {
        Some(to) => Err(ExportError(search.past_the_end(to))),
        None => Ok(moments),
    }
}
