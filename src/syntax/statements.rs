//! Reads the statements that describe the board itself.

use super::error::{self, Place};
use super::node::Node;
use super::tree::{
    Claim, Curves, Drawing, Family, FreeLine, Image, ImageKind, Layer, Layout, Member, PrintOption, RegionBody,
    Spanned, Statement, Topic,
};
use super::values::{
    Read, angle, cell, cells_in, corners, inside, length_in, name_in, number_in, numbers_in, picture_in, point_in,
    region_in, string_in, word, words,
};
use super::{Rule, rules};
use crate::board::Paper;
use crate::diagnostic::{Code, Diagnostic};

/// Explaining a line takes several parses, and a file with more mistakes is hardly a board.
const MOST_EXPLAINED: usize = 500;

pub(super) fn read(node: &Node, diagnostics: &mut Vec<Diagnostic>) -> Spanned<Statement> {
    if node.rule == Rule::bad_statement && diagnostics.len() >= MOST_EXPLAINED {
        diagnostics.push(node.unreadable());
        return node.spanning(Statement::Broken(Topic::Unknown));
    }
    let statement = statement(node, diagnostics).unwrap_or_else(|diagnostic| {
        diagnostics.push(diagnostic);
        Statement::Broken(error::topic(node.text))
    });
    node.spanning(statement)
}

fn statement(node: &Node, diagnostics: &mut Vec<Diagnostic>) -> Read<Statement> {
    Ok(match node.rule {
        Rule::bad_statement => return Err(error::explain(node, Place::File)),
        Rule::title => Statement::Title(string_in(node)?.value),
        Rule::about => Statement::About(string_in(node)?.value),
        Rule::author => Statement::Author(string_in(node)?.value),
        Rule::layout => {
            let reported = diagnostics.len();
            let layout = layout(node.part(1)?, diagnostics)?;
            if diagnostics.len() > reported { Statement::Broken(Topic::Layout) } else { Statement::Layout(layout) }
        }
        Rule::floors => Statement::Floors(number_in(node)?),
        Rule::remove => Statement::Remove(region_in(node)?),
        Rule::named_region => Statement::Region(
            name_in(node)?,
            match picture_in(node) {
                Some(picture) => RegionBody::Picture(picture),
                None => RegionBody::Areas(region_in(node)?),
            },
        ),
        Rule::arrows | Rule::groove | Rule::grooves | Rule::slope | Rule::start => Statement::Drawing(drawing(node)?),
        Rule::mirror | Rule::rotate | Rule::copy => Statement::Drawing(Drawing::Image(image(node)?)),
        Rule::players => Statement::Players(members(node)?),
        Rule::neutral => Statement::Neutrals(members(node)?),
        Rule::colour => Statement::Colour { name: name_in(node)?, paint: string_in(node)? },
        Rule::player_block => Statement::Player { name: name_in(node)?, rules: rules::block(node, diagnostics) },
        Rule::draw_after => Statement::DrawAfter(number_in(node)?),
        Rule::claim => Statement::Claim(claim(node)),
        Rule::print => {
            let options = node.parts.iter().skip(1).filter(|part| part.rule != Rule::comma);
            Statement::Print(options.map(print_option).collect::<Read<_>>()?)
        }
        _ => Statement::Rule(rules::rule(node)?),
    })
}

fn layout(node: &Node, diagnostics: &mut Vec<Diagnostic>) -> Read<Layout> {
    let size = |make: fn(_, _) -> Layout| {
        let (across, up) = numbers_in(node.get(Rule::size)?)?;
        Ok(make(across, up))
    };
    match (node.rule, picture_in(node)) {
        (Rule::square, Some(picture)) => Ok(Layout::SquarePicture(picture)),
        (Rule::square, None) => size(Layout::Square),
        (Rule::hex, Some(picture)) => Ok(Layout::HexPicture(picture)),
        (Rule::hex, None) if node.has(Rule::kw_rhombus) => size(Layout::HexRhombus),
        (Rule::hex, None) if node.has(Rule::kw_triangle) => number_in(node).map(Layout::HexTriangle),
        (Rule::hex, None) => number_in(node).map(Layout::Hex),
        (Rule::triangles, _) if node.has(Rule::kw_hexagon) => number_in(node).map(Layout::TrianglesHexagon),
        (Rule::triangles, _) => number_in(node).map(Layout::Triangles),
        (Rule::rings, _) => size(Layout::Rings),
        (Rule::arcs, _) => {
            let mut all = Vec::new();
            each_line(node, Place::Arcs, diagnostics, |line| {
                all.push(line.spanning(curves(line)?));
                Ok(())
            });
            Ok(Layout::Arcs(all))
        }
        _ => {
            let (mut cells, mut lines) = (Vec::new(), Vec::new());
            each_line(node, Place::Free, diagnostics, |line| {
                if line.rule == Rule::free_cell {
                    cells.push((cell(line.get(Rule::cell)?)?, point_in(line)?));
                } else {
                    lines.push(FreeLine { cells: cells_in(line)?, closed: line.has(Rule::kw_closed) });
                }
                Ok(())
            });
            Ok(Layout::Free { cells, lines })
        }
    }
}

/// Reads each line between a block's braces, going on past a bad one.
pub(super) fn each_line(
    block: &Node,
    place: Place,
    diagnostics: &mut Vec<Diagnostic>,
    mut read: impl FnMut(&Node) -> Read<()>,
) {
    let body = block.parts.iter().skip_while(|part| part.rule != Rule::open).skip(1);
    for line in body.filter(|part| part.rule != Rule::close) {
        let outcome = match line.rule {
            Rule::bad_line if diagnostics.len() >= MOST_EXPLAINED => Err(line.unreadable()),
            Rule::bad_line => Err(error::explain(line, place)),
            _ => read(line),
        };
        diagnostics.extend(outcome.err());
    }
}

fn curves(node: &Node) -> Read<Curves> {
    let length = |index| length_in(node, index);
    let family = match node.rule {
        Rule::circle => Family::Circle { centre: point_in(node)?, radius: length(0)? },
        Rule::circles => {
            Family::Circles { centre: point_in(node)?, first: length(0)?, last: length(1)?, step: length(2)? }
        }
        _ => Family::Rosette { petals: number_in(node)?, distance: length(0)?, radius: length(1)? },
    };
    let sweep = node.find(Rule::sweep).map(|sweep| {
        let degrees = |index| Read::Ok(angle(sweep.nth(Rule::angle, index)?)?.value);
        Read::Ok(sweep.spanning((degrees(0)?, degrees(1)?)))
    });
    Ok(Curves { name: name_in(node)?, family, sweep: sweep.transpose()? })
}

fn drawing(node: &Node) -> Read<Drawing> {
    let direction = || node.get(Rule::direction).map(word);
    let region = inside(node)?;
    Ok(match (node.rule, picture_in(node)) {
        (Rule::arrows, Some(picture)) => Drawing::ArrowPicture(picture),
        (Rule::arrows, None) => Drawing::Arrows { direction: direction()?, region },
        (Rule::groove, _) => Drawing::Groove(cells_in(node)?),
        (Rule::grooves, _) => Drawing::Grooves { directions: words(node, Rule::direction), region },
        (Rule::slope, _) => Drawing::Slope { slope: direction()?, lines: words(node, Rule::name), region },
        (_, Some(picture)) => Drawing::StartPicture(picture),
        (_, None) => Drawing::Start { colour: name_in(node)?, region: region.ok_or_else(|| node.unreadable())? },
    })
}

fn image(node: &Node) -> Read<Image> {
    let layer = match node.part(1)?.rule {
        Rule::kw_arrows => Layer::Arrows,
        Rule::kw_grooves => Layer::Grooves,
        _ => Layer::Start,
    };
    let kind = match node.part(2)?.rule {
        Rule::kw_left_right => ImageKind::LeftRight,
        Rule::kw_top_bottom => ImageKind::TopBottom,
        Rule::kw_diagonal => ImageKind::Diagonal,
        Rule::number => ImageKind::Rotate(number_in(node)?),
        _ => ImageKind::Copy {
            from: corners(node.nth(Rule::range, 0)?)?,
            to: corners(node.nth(Rule::range, 1)?)?,
            degrees: turn_in(node)?,
        },
    };
    Ok(Image { layer, kind, next_player: node.find(Rule::next_player).map(|part| part.span) })
}

fn turn_in(copy: &Node) -> Read<Option<Spanned<f64>>> {
    if let Some(second) = copy.all(Rule::turn).nth(1) {
        let help = "Add the two angles together, in one `turn`.";
        return Err(Diagnostic::new(Code::SaidTwice, "`turn` is said twice", help).at(second.span));
    }
    let degrees = |turn: &Node| match turn.find(Rule::angle) {
        Some(part) => angle(part),
        None => number_in(turn).map(|number| Spanned::new(f64::from(number.value), number.span)),
    };
    copy.find(Rule::turn).map(degrees).transpose()
}

fn members(node: &Node) -> Read<Vec<Member>> {
    node.all(Rule::member)
        .map(|member| Ok(Member { name: name_in(member)?, symbol: member.find(Rule::symbol).map(word) }))
        .collect()
}

fn claim(node: &Node) -> Claim {
    match node.find(Rule::name).map(word) {
        Some(player) if node.has(Rule::kw_can) => Claim::CanWin(player),
        Some(player) if node.has(Rule::kw_cannot) => Claim::CannotWin(player),
        Some(player) => Claim::Wins(player),
        None if node.has(Rule::kw_draw) => Claim::Draw,
        None if node.has(Rule::kw_solvable) => Claim::Solvable,
        None => Claim::Unsolvable,
    }
}

fn print_option(node: &Node) -> Read<Spanned<PrintOption>> {
    Ok(node.spanning(match node.rule {
        Rule::kw_overlay => PrintOption::Overlay,
        Rule::kw_landscape => PrintOption::Landscape(true),
        Rule::kw_portrait => PrintOption::Landscape(false),
        Rule::pitch => PrintOption::Pitch(length_in(node, 0)?),
        Rule::marble => PrintOption::Marble(length_in(node, 0)?),
        Rule::copies => PrintOption::Copies(number_in(node)?),
        Rule::paper_size => PrintOption::Paper(
            Paper::custom(length_in(node, 0)?.value, length_in(node, 1)?.value).map_err(|error| error.at(node.span))?,
        ),
        _ => PrintOption::Paper(Paper::named(node.text).ok_or_else(|| node.unreadable())?),
    }))
}
