//! Reads a `layout` statement.

use super::Rule;
use super::expect::Block;
use super::node::Node;
use super::reader::LineReader;
use super::tree::{Curves, Family, FreeLine, Layout, Spanned};
use super::values::{
    Read, angle, cell, cells_in, length_in, name_in, number_in, numbers_in, picture_in, point_in,
};

/// `None` if some of its lines are wrong, and have been reported.
pub(super) fn layout(node: &Node, reader: &mut LineReader) -> Read<Option<Layout>> {
    match node.rule {
        Rule::arcs => Ok(arcs(node, reader)),
        Rule::free => Ok(free(node, reader)),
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
            cells.push((cell(line.get(Rule::cell)?)?, point_in(line)?));
        } else {
            lines.push(FreeLine { cells: cells_in(line)?, closed: line.has(Rule::kw_closed) });
        }
        Ok(())
    });
    is_whole.then_some(Layout::Free { cells, lines })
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
    let family = match node.rule {
        Rule::circle => Family::Circle { centre: point_in(node)?, radius: length(0)? },
        Rule::circles => Family::Circles {
            centre: point_in(node)?,
            first: length(0)?,
            last: length(1)?,
            step: length(2)?,
        },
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
