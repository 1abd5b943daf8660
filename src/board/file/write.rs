//! A design to wire types.

use super::scalars::{CellName, Paint, VariantName, Whole, Word};
use super::versions;
use super::wire::{self, Heading, Side};
use crate::board::{
    Cell, CellSet, Claim, Colour, ColourInfo, Colours, Condition, Design, Directions, Fly, Frame,
    Goal, Jump, Label, Lift, Line, MoveKind, MoveRule, Movement, NamedRegion, Pieces, Place,
    Player, Requirements, Roll, Rotation, Run, Sidestep, Site, Step, TakeBack, Tint, Translation,
    Walk,
};

pub(super) fn board_file(design: &Design) -> wire::BoardFile {
    let names = Names(design);
    let print = &design.print;
    let colours = (0..design.colours.len()).map(Colour::new);
    let seats = colours.clone().zip(&design.players);
    let start = colours.map(|colour| names.start(colour));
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
        players: seats.map(|(seat, player)| names.player(seat, player)).collect(),
        start: start.filter(|marbles| !marbles.cells.is_empty()).collect(),
        first: (design.first.index() > 0).then(|| names.colour(design.first)),
        last_starts: design.last_starts,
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

fn headings(directions: Directions) -> Vec<Heading> {
    directions.iter().map(Heading::new).collect()
}

/// Writes the parts of a design, with names in place of its indexes.
struct Names<'d>(&'d Design);

impl Names<'_> {
    fn cell(&self, cell: Cell) -> CellName {
        CellName(self.0.grid.name(cell).to_string())
    }

    fn cells(&self, cells: impl Iterator<Item = Cell>) -> wire::Cells {
        cells.map(|cell| self.cell(cell)).collect()
    }

    fn unless_all(&self, cells: &CellSet) -> Option<wire::Cells> {
        (cells.len() < self.0.grid.len()).then(|| self.cells(cells.iter()))
    }

    fn colour(&self, colour: Colour) -> Word {
        Word(self.0.colours[colour.index()].name.clone())
    }

    fn colours(&self, colours: Colours) -> Vec<Word> {
        colours.iter().map(|colour| self.colour(colour)).collect()
    }

    fn region(&self, region: &NamedRegion) -> wire::Region {
        wire::Region {
            name: region.name.clone(),
            cells: self.cells(region.cells.iter()),
            paint: match region.tint {
                Tint::Paint(paint) => Some(Paint(paint.to_string())),
                Tint::Automatic | Tint::Unmarked => None,
            },
            unmarked: region.tint == Tint::Unmarked,
        }
    }

    fn label(&self, label: &Label) -> wire::Label {
        wire::Label { text: label.text.clone(), cells: self.cells(label.cells.iter()) }
    }

    fn start(&self, colour: Colour) -> wire::Marbles {
        let cells = self.0.grid.cells().filter(|cell| self.0.start[cell.index()] == Some(colour));
        wire::Marbles { colour: self.colour(colour), cells: self.cells(cells) }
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

    fn player(&self, seat: Colour, player: &Player) -> wire::Player {
        let goal = |goal: &Goal| goal.iter().map(|condition| self.condition(condition)).collect();
        wire::Player {
            colour: self.colour(seat),
            supply: player.supply.map(Whole),
            setup: player.setup.as_ref().map(|setup| wire::Setup {
                count: Whole(setup.count),
                cells: self.unless_all(&setup.cells),
            }),
            moves: player.moves.iter().map(|rule| self.move_rule(rule)).collect(),
            take_back: player.take_backs().iter().map(|rule| self.take_back(rule)).collect(),
            win: player.wins.iter().map(goal).collect(),
            lose: player.losses.iter().map(goal).collect(),
            score: player.score.as_ref().map(|score| wire::Score {
                furthest: score.furthest.map(Side::new),
                cells: self.unless_all(&score.cells),
            }),
        }
    }

    fn take_back(&self, rule: &TakeBack) -> wire::TakeBack {
        let TakeBack { least, most, ref cells } = *rule;
        wire::TakeBack { least: Whole(least), most: Whole(most), cells: self.unless_all(cells) }
    }

    fn move_rule(&self, rule: &MoveRule) -> wire::Move {
        let MoveRule { movement, requirements, pieces: Pieces::Own } = rule;
        let Requirements { ref from, compulsory } = *requirements;
        let from = from.as_ref().map(|from| self.cells(from.iter()));
        match *movement {
            Movement::Roll(Roll) => wire::Move::Roll { from },
            Movement::Place(Place) => wire::Move::Place { cells: from },
            Movement::Lift(Lift) => wire::Move::Lift {},
            Movement::Step(Step { directions }) => {
                wire::Move::Step { directions: headings(directions) }
            }
            Movement::Jump(Jump { directions, over, chain, longest, fresh, offer }) => {
                let directions = headings(directions);
                let over = self.colours(over);
                wire::Move::Jump { directions, over, chain, compulsory, longest, fresh, offer }
            }
            Movement::Run(ref run) => match run.kind {
                MoveKind::Push => wire::Move::Push(self.run(run, from)),
                MoveKind::Shift => wire::Move::Shift(self.run(run, from)),
                _ => wire::Move::Insert(self.run(run, from)),
            },
            Movement::Sidestep(Sidestep { directions, up_to }) => {
                wire::Move::Sidestep { directions: headings(directions), up_to: up_to.map(Whole) }
            }
            Movement::Turn(Rotation { majority }) => wire::Move::Turn { majority },
            Movement::Fly(Fly { walk, onto_empty, onto }) => {
                let walk = walk.map(|Walk { directions, steps }| wire::Walk {
                    directions: headings(directions),
                    steps: Whole(steps),
                });
                wire::Move::Fly { walk, onto_empty, onto: self.colours(onto) }
            }
        }
    }

    fn run(&self, run: &Run, from: Option<wire::Cells>) -> wire::Run {
        wire::Run {
            directions: headings(run.directions),
            from,
            majority: run.majority,
            outnumber: run.outnumber,
            up_to: run.up_to.map(Whole),
            length: run.length.map(|(least, most)| [Whole(least), Whole(most)]),
            free_behind: run.free_behind,
            edge: run.edge.into(),
            keep: self.colours(run.keep),
            no_undo: run.no_undo,
            distance: run.travel.into(),
            gather: run.gather,
            again: run.again,
        }
    }

    fn condition(&self, condition: &Condition) -> wire::Condition {
        use wire::Condition as Wire;
        match *condition {
            Condition::Line { length, exactly, along } => {
                Wire::Line { length: Whole(length), exactly, along: headings(along) }
            }
            Condition::Fill(ref cells) => Wire::Fill { cells: self.cells(cells.iter()) },
            Condition::Reach(ref cells) => Wire::Reach { cells: self.cells(cells.iter()) },
            Condition::Surround(colours) => Wire::Surround { colours: self.colours(colours) },
            Condition::Taken { count, colours } => {
                Wire::Taken { count: Whole(count), colours: self.colours(colours) }
            }
            Condition::Fewer { count, colours } => {
                Wire::Fewer { count: Whole(count), colours: self.colours(colours) }
            }
            Condition::Beyond { side, colours } => {
                Wire::Beyond { side: Side::new(side), colours: self.colours(colours) }
            }
            Condition::Left { count, ref cells } => {
                Wire::Left { count: Whole(count), cells: self.unless_all(cells) }
            }
            Condition::Stuck => Wire::Stuck {},
        }
    }

    fn claim(&self, claim: Claim) -> wire::Claim {
        match claim {
            Claim::Wins(seat) => wire::Claim::Wins { player: self.colour(seat) },
            Claim::Draw => wire::Claim::Draw {},
            Claim::CanWin(seat) => wire::Claim::CanWin { player: self.colour(seat) },
            Claim::CannotWin(seat) => wire::Claim::CannotWin { player: self.colour(seat) },
            Claim::Solvable => wire::Claim::Solvable {},
            Claim::Unsolvable => wire::Claim::Unsolvable {},
        }
    }
}
