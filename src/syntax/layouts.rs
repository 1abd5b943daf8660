//! Reads a `layout` statement.

use super::Rule;
use super::expect::Block;
use super::node::Node;
use super::reader::LineReader;
use super::tree::{Curves, Family, FreeLine, Layout, PointsPicture, Spanned, TilingExtent, Word};
use super::values::{
    Read, angle, cell, cells_in, length_in, name_in, number_in, numbers_in, picture_in, point_in,
    turn_in, word,
};
use super::words::LINE_ENDS;
use crate::diagnostic::Span;

/// `None` if some of its lines are wrong, and have been reported.
pub(super) fn layout(node: &Node, reader: &mut LineReader) -> Read<Option<Layout>> {
    match node.rule {
        Rule::arcs => Ok(arcs(node, reader)),
        Rule::free => Ok(free(node, reader)),
        Rule::points => points(node, reader.source()).map(Some),
        Rule::tiling => tiling(node).map(Some),
        _ => regular(node).map(Some),
    }
}

fn arcs(node: &Node, reader: &mut LineReader) -> Option<Layout> {
    let mut all = Vec::new();
    let is_whole = reader.each_line(node, Block::Arcs, |line| {
        all.push(line.spanning(curves(line)?));
        Ok(())
    });
    is_whole.then_some(Layout::Arcs(all))
}

fn free(node: &Node, reader: &mut LineReader) -> Option<Layout> {
    let mut cells = Vec::new();
    let mut lines = Vec::new();
    let is_whole = reader.each_line(node, Block::Free, |line| {
        if line.rule == Rule::free_cell {
            cells.push((cell(line.get(Rule::cell)?)?, point_in(line, 0)?));
        } else {
            lines.push(free_line(line)?);
        }
        Ok(())
    });
    is_whole.then_some(Layout::Free { cells, lines })
}

pub(super) fn free_line(node: &Node) -> Read<FreeLine> {
    Ok(FreeLine { cells: cells_in(node)?, closed: node.has(Rule::kw_closed) })
}

fn points(node: &Node, source: &str) -> Read<Layout> {
    let picture = picture_in(node).ok_or_else(|| node.unreadable())?;
    let body = picture.body.span;
    let before = source[..body.start].rsplit(LINE_ENDS).next().unwrap_or_default();
    Ok(Layout::Points(PointsPicture {
        lines: lines_of(&picture.body),
        indent: before.trim_start_matches('\u{FEFF}').chars().count(),
        body,
    }))
}

/// Empty ones too, each without its comment.
fn lines_of(body: &Word) -> Vec<Word> {
    let mut lines = Vec::new();
    let mut start = 0;
    for line in body.value.split(LINE_ENDS) {
        let (before, after) = body.value.split_at(start);
        let is_within_line_end = before.ends_with('\r') && after.starts_with('\n');
        if !is_within_line_end {
            let text = line.split('#').next().unwrap_or_default();
            let at = body.span.start + start;
            lines.push(Word::new(text.to_owned(), Span::new(at, at + text.len())));
        }
        start += line.len() + 1;
    }
    lines
}

fn tiling(node: &Node) -> Read<Layout> {
    let extent = match node.find(Rule::size).map(numbers_in).transpose()? {
        Some((across, up)) => TilingExtent::Patches(across, up),
        None => TilingExtent::Radius(number_in(node)?),
    };
    Ok(Layout::Tiling { name: word(node.get(Rule::tiling_name)?), extent })
}

fn regular(node: &Node) -> Read<Layout> {
    let size = |make: fn(_, _) -> Layout| {
        let (across, up) = numbers_in(node.get(Rule::size)?)?;
        Ok(make(across, up))
    };
    match (node.rule, picture_in(node)) {
        (Rule::square, Some(picture)) => Ok(Layout::SquarePicture(picture)),
        (Rule::square, None) => size(Layout::Square),
        (Rule::hex, Some(picture)) => Ok(Layout::HexPicture(picture)),
        (Rule::hex, None) if node.has(Rule::kw_rhombus) => size(Layout::HexRhombus),
        (Rule::hex, None) if node.has(Rule::kw_triangle) => {
            number_in(node).map(Layout::HexTriangle)
        }
        (Rule::hex, None) => number_in(node).map(Layout::Hex),
        (Rule::triangles, _) if node.has(Rule::kw_hexagon) => {
            number_in(node).map(Layout::TrianglesHexagon)
        }
        (Rule::triangles, _) => number_in(node).map(Layout::Triangles),
        _ => size(Layout::Rings),
    }
}

fn curves(node: &Node) -> Read<Curves> {
    let length = |index| length_in(node, index);
    let turn = turn_in(node)?.map_or(0.0, |degrees| degrees.value);
    let family = match node.rule {
        Rule::circle => Family::Circle { centre: point_in(node, 0)?, radius: length(0)? },
        Rule::circles => Family::Circles {
            centre: point_in(node, 0)?,
            first: length(0)?,
            last: length(1)?,
            step: length(2)?,
        },
        Rule::segment => Family::Segment { from: point_in(node, 0)?, to: point_in(node, 1)? },
        Rule::spokes => {
            Family::Spokes { count: number_in(node)?, inner: length(0)?, outer: length(1)?, turn }
        }
        Rule::polygon => Family::Polygon { corners: number_in(node)?, radius: length(0)?, turn },
        Rule::star => {
            let (corners, skip) = numbers_in(node)?;
            Family::Star { corners, radius: length(0)?, skip, turn }
        }
        _ => Family::Rosette { petals: number_in(node)?, distance: length(0)?, radius: length(1)? },
    };
    let sweep = node.find(Rule::sweep).map(sweep).transpose()?;
    Ok(Curves { name: name_in(node)?, family, sweep })
}

fn sweep(node: &Node) -> Read<Spanned<(f64, f64)>> {
    let from = angle(node.nth(Rule::angle, 0)?)?;
    let to = angle(node.nth(Rule::angle, 1)?)?;
    Ok(node.spanning((from.value, to.value)))
}
