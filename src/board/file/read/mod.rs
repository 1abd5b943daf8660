//! Wire types to a design. Every name is looked up here, so no index can be out of range.

mod conditions;
mod moves;
mod names;
mod players;

use super::faults::{Damage, damaged};
use super::scalars::{VariantName, Whole};
use super::{versions, wire};
use crate::board::{
    Bend, Colour, ColourInfo, Design, Frame, Grid, KindInfo, Label, Line, Paint, Paper, Piece,
    Print, Site, Translation, Wrap,
};
use crate::geometry::Point;
use crate::messages::Message;
use names::{Names, Read, each};

pub(super) fn design(file: wire::BoardFile) -> Read<Design> {
    check_sizes(&file)?;
    if let Some(name) = versions::novelty(&file).filter(|_| file.version.get() == 1) {
        return Err(damaged(Damage::TooNew { name }));
    }
    if let Some(VariantName(name)) = file.variant.iter().find(|name| !name.is_valid()) {
        return Err(damaged(Damage::BadVariant { name: Message::quoted(name) }));
    }
    let names = Names::new(&file)?;
    let sites = each(&file.cells, |cell| names.site(cell))?;
    let lines = each(&file.lines, |line| names.line(line))?;
    let start = names.start(&file.start)?;
    let [width, height] = file.print.paper;
    Ok(Design {
        grid: Grid::new(names.tiling, sites, lines).framed(file.frame.as_ref().map(frame)),
        grooves: each(&file.grooves, |groove| names.cells(groove))?,
        regions: each(&file.regions, |region| names.region(region))?,
        labels: each(&file.labels, |label| {
            Ok(Label { text: label.text.clone(), cells: names.cells(&label.cells)? })
        })?,
        colours: each(&file.colours, colour_info)?,
        kinds: each(&file.kinds, kind_info)?,
        players: each(&file.players, |player| names.player(player))?,
        start,
        first: file.first.as_ref().map_or(Ok(Colour::new(0)), |name| names.colour(&name.0))?,
        last_starts: file.last_starts,
        swap: file.swap,
        draw_after: file.draw_after.map(Whole::get),
        claims: each(&file.claims, |claim| names.claim(claim))?,
        print: Print {
            paper: Paper::custom(width, height).map_err(|fault| damaged(fault.cause().clone()))?,
            landscape: file.print.landscape,
            pitch: file.print.pitch,
            marble: file.print.marble,
            copies: file.print.copies.0,
            overlay: file.print.overlay,
            chequered: file.print.chequered,
            points: file.print.points,
            names: !file.print.no_names,
        },
        title: file.title,
        about: file.about,
        translations: file.translations.into_iter().map(translation).collect(),
        author: file.author,
        variant: file.variant.into_iter().map(|VariantName(name)| name).collect(),
    })
}

fn translation(wire::Translation { language, title, about }: wire::Translation) -> Translation {
    Translation { language: language.into(), title, about }
}

fn frame(frame: &wire::Frame) -> Frame {
    let wrap = Wrap { east_west: frame.wrap_east_west, north_south: frame.wrap_north_south };
    Frame { columns: frame.columns.0, rows: frame.rows.0, wrap }
}

fn check_sizes(file: &wire::BoardFile) -> Read<()> {
    if file.cells.is_empty() || file.players.is_empty() {
        return Err(damaged(Damage::Empty));
    }
    if file.lines.iter().any(|line| line.cells.len() > file.cells.len()) {
        return Err(damaged(Damage::LongLine));
    }
    Ok(())
}

fn colour_info(colour: &wire::Colour) -> Read<ColourInfo> {
    match Paint::parse(&colour.paint.0) {
        Some(paint) if colour.name.is_valid() && colour.symbol.is_valid() => {
            Ok(ColourInfo { name: colour.name.0.clone(), symbol: colour.symbol.0.clone(), paint })
        }
        _ => Err(damaged(Damage::BadColour { name: Message::quoted(&colour.name.0) })),
    }
}

fn kind_info(wire::Kind { name, symbol }: &wire::Kind) -> Read<KindInfo> {
    if !name.is_valid() || !symbol.is_valid() {
        return Err(damaged(Damage::BadKind { name: Message::quoted(&name.0) }));
    }
    Ok(KindInfo { name: name.0.clone(), symbol: symbol.0.clone() })
}

impl Names {
    fn start(&self, groups: &[wire::Start]) -> Read<Vec<Option<Piece>>> {
        let mut start = vec![None; self.cells.len()];
        for marbles in groups {
            let kind = marbles.kind.as_ref().map(|kind| kind.0.as_str());
            let piece = self.piece(&marbles.colour.0, kind)?;
            for name in &marbles.cells {
                let index = self.cell(name)?.index();
                if start[index].replace(piece).is_some() {
                    let cell = Message::verbatim(self.cells[index]);
                    return Err(damaged(Damage::TwoMarbles { cell }));
                }
            }
        }
        Ok(start)
    }

    fn site(&self, cell: &wire::Cell) -> Read<Site> {
        let below = |[a, b, c, d]: &[_; 4]| {
            Read::Ok([self.cell(a)?, self.cell(b)?, self.cell(c)?, self.cell(d)?])
        };
        Ok(Site {
            name: self.cells[self.cell(&cell.name)?.index()],
            at: Point::new(cell.at[0], cell.at[1]),
            shape: cell.shape.into(),
            corners: cell.corners.iter().map(|&wire::Corner([x, y])| Point::new(x, y)).collect(),
            rests_on: cell.rests_on.as_ref().map(below).transpose()?,
            rank: cell.rank.map(Whole::get),
        })
    }

    fn line(&self, line: &wire::Line) -> Read<Line> {
        Ok(Line {
            cells: self.cells(&line.cells)?,
            closed: line.closed,
            heading: line.heading.direction(),
            bend: line.bend.as_ref().map(|bend| Bend {
                centre: Point::new(bend.centre[0], bend.centre[1]),
                clockwise: bend.clockwise,
            }),
            name: line.name.as_deref().map(Into::into),
            added: line.added,
        })
    }
}
