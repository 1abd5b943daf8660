//! A design to wire types.

mod conditions;
mod moves;
mod names;
mod players;

use super::scalars::{CellName, Paint, VariantName, Whole, Word};
use super::versions;
use super::wire::{self, Heading};
use crate::board::{
    Colour, ColourInfo, Design, Frame, KindInfo, Label, Line, Piece, Site, Translation,
};
use names::Names;

pub(super) fn board_file(design: &Design) -> wire::BoardFile {
    let names = Names(design);
    let print = &design.print;
    let seats = (0..).map(Colour::new).zip(&design.players);
    let start = design.pieces().map(|piece| names.start(piece));
    let mut file = wire::BoardFile {
        format: super::FORMAT.to_owned(),
        version: Whole(1),
        title: design.title.clone(),
        about: design.about.clone(),
        translations: Vec::new(),
        author: design.author.clone(),
        variant: Vec::new(),
        layout: design.grid.tiling().into(),
        frame: design.grid.frame().map(frame),
        cells: design.grid.sites().iter().map(|site| names.site(site)).collect(),
        lines: design.grid.lines().iter().map(|line| names.line(line)).collect(),
        grooves: design.grooves.iter().map(|groove| names.cells(groove.iter().copied())).collect(),
        regions: design.regions.iter().map(|region| names.region(region)).collect(),
        labels: design.labels.iter().map(|label| names.label(label)).collect(),
        colours: design.colours.iter().map(colour_info).collect(),
        kinds: design.kinds.iter().map(kind_info).collect(),
        players: seats.map(|(seat, player)| names.player(seat, player)).collect(),
        start: start.filter(|marbles| !marbles.cells.is_empty()).collect(),
        first: (design.first.index() > 0).then(|| names.colour(design.first)),
        last_starts: design.last_starts,
        swap: design.swap,
        draw_after: design.draw_after.map(Whole),
        claims: design.claims.iter().map(|&claim| names.claim(claim)).collect(),
        print: wire::Print {
            paper: [print.paper.width, print.paper.height],
            landscape: print.landscape,
            pitch: print.pitch,
            marble: print.marble,
            copies: Whole(print.copies),
            overlay: print.overlay,
            chequered: print.chequered,
            points: print.points,
            no_names: !print.names,
        },
    };
    // Readers of version 1 refuse these two, and no game needs them.
    if versions::novelty(&file).is_some() {
        file.version = Whole(2);
        file.translations = design.translations.iter().map(translation).collect();
        file.variant = design.variant.iter().cloned().map(VariantName).collect();
    }
    file
}

fn translation(Translation { language, title, about }: &Translation) -> wire::Translation {
    wire::Translation { language: (*language).into(), title: title.clone(), about: about.clone() }
}

fn frame(Frame { columns, rows, wrap }: Frame) -> wire::Frame {
    wire::Frame {
        columns: Whole(columns),
        rows: Whole(rows),
        wrap_east_west: wrap.east_west,
        wrap_north_south: wrap.north_south,
    }
}

fn colour_info(colour: &ColourInfo) -> wire::Colour {
    wire::Colour {
        name: Word(colour.name.clone()),
        symbol: Word(colour.symbol.clone()),
        paint: Paint(colour.paint.to_string()),
    }
}

fn kind_info(KindInfo { name, symbol }: &KindInfo) -> wire::Kind {
    wire::Kind { name: Word(name.clone()), symbol: Word(symbol.clone()) }
}

impl Names<'_> {
    fn label(&self, label: &Label) -> wire::Label {
        wire::Label { text: label.text.clone(), cells: self.cells(label.cells.iter()) }
    }

    fn start(&self, piece: Piece) -> wire::Start {
        let cells = self.0.grid.cells().filter(|cell| self.0.start[cell.index()] == Some(piece));
        wire::Start {
            colour: self.colour(piece.colour()),
            kind: piece.kind().map(|kind| self.kind(kind)),
            cells: self.cells(cells),
        }
    }

    fn site(&self, site: &Site) -> wire::Cell {
        wire::Cell {
            name: CellName(site.name.to_string()),
            at: [site.at.x, site.at.y],
            shape: site.shape.into(),
            corners: site.corners.iter().map(|at| wire::Corner([at.x, at.y])).collect(),
            rank: site.rank.map(Whole),
            rests_on: site.rests_on.map(|below| below.map(|cell| self.cell(cell))),
        }
    }

    fn line(&self, line: &Line) -> wire::Line {
        wire::Line {
            heading: Heading::new(line.heading),
            cells: self.cells(line.cells.iter().copied()),
            closed: line.closed,
            bend: line.bend.map(|bend| wire::Bend {
                centre: [bend.centre.x, bend.centre.y],
                clockwise: bend.clockwise,
            }),
            name: line.name.as_deref().map(Into::into),
            added: line.added,
        }
    }
}
