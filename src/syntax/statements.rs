//! Reads the statements that describe the board itself.

use super::error::Explainer;
use super::expect::Place;
use super::node::Node;
use super::tree::{
    self, Claim, Curves, Drawing, Family, FreeLine, Image, ImageKind, Layer, Layout, Member,
    PrintOption, RegionBody, Spanned, Statement, Topic,
};
use super::values::{
    Read, angle, cell, cells_in, corners, inside, length_in, name_in, number_in, numbers_in,
    picture_in, point_in, region_in, string_in, word, words,
};
use super::{Rule, forms, rules};
use crate::board::Paper;
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;

pub(super) struct Reader<'r> {
    explainer: Explainer<'r>,
    diagnostics: &'r mut Vec<Diagnostic>,
}

impl<'r> Reader<'r> {
    pub fn new(source: &'r str, statements: &[Node], diagnostics: &'r mut Vec<Diagnostic>) -> Self {
        Self { explainer: Explainer::new(source, statements), diagnostics }
    }

    pub fn read(&mut self, node: &Node) -> Spanned<Statement> {
        let statement = self.line(node, Place::File, statement);
        node.spanning(statement.unwrap_or_else(|| Statement::Broken(self.topic(node))))
    }

    fn topic(&self, broken: &Node) -> Topic {
        if self.is_full() { Topic::Layout } else { forms::topic(broken.text) }
    }

    fn is_full(&self) -> bool {
        self.diagnostics.len() > limits::MISTAKES
    }

    /// Reads one line, or reports why it cannot be read.
    fn line<T>(
        &mut self,
        line: &Node,
        place: Place,
        read: impl FnOnce(&Node, &mut Self) -> Read<T>,
    ) -> Option<T> {
        if self.is_full() {
            return None;
        }
        let fault = match line.rule {
            Rule::bad_statement | Rule::bad_line => Some(self.explainer.explain(line, place)),
            Rule::player_block | Rule::layout => None,
            _ => self.explainer.misplaced_word(line, place),
        };
        let outcome = fault.map_or_else(|| read(line, self), Err);
        outcome.map_err(|fault| self.report(fault)).ok()
    }

    fn report(&mut self, fault: Diagnostic) {
        let has_room = self.diagnostics.len() < limits::MISTAKES;
        self.diagnostics.push(if has_room { fault } else { fault.as_one_too_many() });
    }

    /// Reads each line between a block's braces, going on past a bad one. Says whether all were good.
    fn each_line(
        &mut self,
        block: &Node,
        place: Place,
        mut read: impl FnMut(&Node) -> Read<()>,
    ) -> bool {
        let body = block.parts.iter().skip_while(|part| part.rule != Rule::open).skip(1);
        let mut is_whole = true;
        for line in body.filter(|part| part.rule != Rule::close) {
            is_whole &= self.line(line, place, |line, _| read(line)).is_some();
        }
        is_whole
    }
}

fn player_rules(block: &Node, reader: &mut Reader) -> Vec<Spanned<tree::Rule>> {
    let mut rules = Vec::new();
    let is_whole = reader.each_line(block, Place::Player, |line| {
        rules.push(line.spanning(rules::rule(line)?));
        Ok(())
    });
    if !is_whole {
        rules.push(block.spanning(tree::Rule::Broken));
    }
    rules
}

fn statement(node: &Node, reader: &mut Reader) -> Read<Statement> {
    Ok(match node.rule {
        Rule::title => Statement::Title(string_in(node)?.value),
        Rule::about => Statement::About(string_in(node)?.value),
        Rule::author => Statement::Author(string_in(node)?.value),
        Rule::layout => layout(node.part(1)?, reader)?
            .map_or(Statement::Broken(Topic::Layout), Statement::Layout),
        Rule::floors => Statement::Floors(number_in(node)?),
        Rule::remove => Statement::Remove(region_in(node)?),
        Rule::named_region => Statement::Region(
            name_in(node)?,
            match picture_in(node) {
                Some(picture) => RegionBody::Picture(picture),
                None => RegionBody::Areas(region_in(node)?),
            },
        ),
        Rule::arrows | Rule::groove | Rule::grooves | Rule::slope | Rule::start => {
            Statement::Drawing(drawing(node)?)
        }
        Rule::mirror | Rule::rotate | Rule::copy => {
            Statement::Drawing(Drawing::Image(image(node)?))
        }
        Rule::players => Statement::Players(members(node)?),
        Rule::neutral => Statement::Neutrals(members(node)?),
        Rule::colour => Statement::Colour { name: name_in(node)?, paint: string_in(node)? },
        Rule::player_block => {
            Statement::Player { name: name_in(node)?, rules: player_rules(node, reader) }
        }
        Rule::draw_after => Statement::DrawAfter(number_in(node)?),
        Rule::claim => Statement::Claim(claim(node)),
        Rule::print => {
            let options = node.parts.iter().skip(1).filter(|part| part.rule != Rule::comma);
            Statement::Print(options.map(print_option).collect::<Read<_>>()?)
        }
        _ => Statement::Rule(rules::rule(node)?),
    })
}

/// `None` if some of its lines are wrong, and have been reported.
fn layout(node: &Node, reader: &mut Reader) -> Read<Option<Layout>> {
    match node.rule {
        Rule::arcs => {
            let mut all = Vec::new();
            let is_whole = reader.each_line(node, Place::Arcs, |line| {
                all.push(line.spanning(curves(line)?));
                Ok(())
            });
            Ok(is_whole.then_some(Layout::Arcs(all)))
        }
        Rule::free => {
            let (mut cells, mut lines) = (Vec::new(), Vec::new());
            let is_whole = reader.each_line(node, Place::Free, |line| {
                if line.rule == Rule::free_cell {
                    cells.push((cell(line.get(Rule::cell)?)?, point_in(line)?));
                } else {
                    lines.push(FreeLine {
                        cells: cells_in(line)?,
                        closed: line.has(Rule::kw_closed),
                    });
                }
                Ok(())
            });
            Ok(is_whole.then_some(Layout::Free { cells, lines }))
        }
        _ => layout_of_rows(node).map(Some),
    }
}

fn layout_of_rows(node: &Node) -> Read<Layout> {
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
        (Rule::slope, _) => {
            Drawing::Slope { slope: direction()?, lines: words(node, Rule::name), region }
        }
        (_, Some(picture)) => Drawing::StartPicture(picture),
        (_, None) => Drawing::Start {
            colour: name_in(node)?,
            region: region.ok_or_else(|| node.unreadable())?,
        },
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
        .map(|member| {
            Ok(Member { name: name_in(member)?, symbol: member.find(Rule::symbol).map(word) })
        })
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
            Paper::custom(length_in(node, 0)?.value, length_in(node, 1)?.value)
                .map_err(|error| error.at(node.span))?,
        ),
        _ => PrintOption::Paper(Paper::named(node.text).ok_or_else(|| node.unreadable())?),
    }))
}
