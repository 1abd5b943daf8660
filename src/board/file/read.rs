//! Wire types to a design. Every name is looked up here, so no index can be out of range.

use super::faults::{Damage, damaged};
use super::scalars::{self, VariantName, Whole, Word};
use super::versions;
use super::wire::{self, Heading, Side};
use crate::board::{
    Bend, Cell, CellName, CellSet, Claim, Colour, ColourInfo, Colours, Condition, Design,
    Directions, Effect, Fly, Frame, Goal, Grid, Jump, Label, Lift, Line, MoveKind, MoveRule,
    Movement, NamedRegion, Paint, Paper, Place, Player, Print, Requirements, Roll, Rotation, Run,
    Score, Setup, Sidestep, Site, Step, TakeBack, Tiling, Tint, Translation, Walk, Wrap,
};
use crate::diagnostic::Diagnostic;
use crate::geometry::Point;
use crate::messages::Message;
use crate::text;

type Read<T> = Result<T, Diagnostic>;

fn each<W, T, C: FromIterator<T>>(items: &[W], read: impl Fn(&W) -> Read<T>) -> Read<C> {
    items.iter().map(read).collect()
}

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
        players: each(&file.players, |player| names.player(player))?,
        start,
        first: file.first.as_ref().map_or(Ok(Colour::new(0)), |name| names.colour(name))?,
        last_starts: file.last_starts,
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

/// The file's cells and colours, in which its other parts are looked up.
struct Names {
    tiling: Tiling,
    /// Those that a rule may have.
    directions: Directions,
    cells: Vec<CellName>,
    colours: Vec<String>,
    players: usize,
}

impl Names {
    fn new(file: &wire::BoardFile) -> Read<Self> {
        let cells: Vec<CellName> = each(&file.cells, |cell| {
            CellName::parse(&cell.name.0)
                .ok_or_else(|| damaged(Damage::BadCellName { name: Message::quoted(&cell.name.0) }))
        })?;
        if let Some(pair) = cells.windows(2).find(|pair| pair[0] >= pair[1]) {
            return Err(damaged(Damage::CellOrder { cell: Message::verbatim(pair[1]) }));
        }
        let colours: Vec<String> =
            file.colours.iter().map(|colour| colour.name.0.clone()).collect();
        let folded: Vec<String> = colours.iter().map(|name| text::fold(name)).collect();
        if (1..folded.len()).any(|index| folded[..index].contains(&folded[index])) {
            return Err(damaged(Damage::SameName));
        }
        let seats = file.players.iter().map(|player| &player.colour.0);
        if !seats.eq(colours.iter().take(file.players.len())) {
            return Err(damaged(Damage::ColourOrder));
        }
        let tiling = Tiling::from(file.layout);
        let along_added = file.lines.iter().filter(|line| line.added).map(|_| None).collect();
        let directions = tiling.any().union(along_added);
        Ok(Self { tiling, directions, cells, colours, players: file.players.len() })
    }

    fn cell(&self, scalars::CellName(name): &scalars::CellName) -> Read<Cell> {
        let index = CellName::parse(name).and_then(|name| self.cells.binary_search(&name).ok());
        index
            .map(Cell::new)
            .ok_or_else(|| damaged(Damage::UnknownCell { name: Message::quoted(name) }))
    }

    fn cells<C: FromIterator<Cell>>(&self, names: &[scalars::CellName]) -> Read<C> {
        each(names, |name| self.cell(name))
    }

    fn or_all(&self, names: Option<&wire::Cells>) -> Read<CellSet> {
        match names {
            Some(names) => self.cells(names),
            None => Ok((0..self.cells.len()).map(Cell::new).collect()),
        }
    }

    fn colour(&self, Word(name): &Word) -> Read<Colour> {
        let index = self.colours.iter().position(|known| known == name);
        index
            .map(Colour::new)
            .ok_or_else(|| damaged(Damage::UnknownColour { name: Message::quoted(name) }))
    }

    fn colours(&self, names: &[Word]) -> Read<Colours> {
        each(names, |name| self.colour(name))
    }

    fn directions(&self, headings: &[Heading]) -> Read<Directions> {
        let directions: Directions = headings.iter().map(|heading| heading.direction()).collect();
        if directions.is_empty() || !directions.difference(self.directions).is_empty() {
            return Err(damaged(Damage::Direction));
        }
        Ok(directions)
    }

    fn start(&self, groups: &[wire::Marbles]) -> Read<Vec<Option<Colour>>> {
        let mut start = vec![None; self.cells.len()];
        for marbles in groups {
            let colour = self.colour(&marbles.colour)?;
            for name in &marbles.cells {
                let index = self.cell(name)?.index();
                if start[index].replace(colour).is_some() {
                    let cell = Message::verbatim(self.cells[index]);
                    return Err(damaged(Damage::TwoMarbles { cell }));
                }
            }
        }
        Ok(start)
    }

    fn region(&self, region: &wire::Region) -> Read<NamedRegion> {
        let bad_paint = || damaged(Damage::BadColour { name: Message::quoted(&region.name) });
        let tint = match (&region.paint, region.unmarked) {
            (None, false) => Tint::Automatic,
            (None, true) => Tint::Unmarked,
            (Some(css), false) => Tint::Paint(Paint::parse(&css.0).ok_or_else(bad_paint)?),
            (Some(_), true) => return Err(bad_paint()),
        };
        Ok(NamedRegion { name: region.name.clone(), cells: self.cells(&region.cells)?, tint })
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

    fn player(&self, player: &wire::Player) -> Read<Player> {
        let goal = |goal: &Vec<wire::Condition>| -> Read<Goal> {
            each(goal, |condition| self.condition(condition))
        };
        let setup = |setup: &wire::Setup| {
            Read::Ok(Setup { count: setup.count.0, cells: self.or_all(setup.cells.as_ref())? })
        };
        let score = |score: &wire::Score| {
            Read::Ok(Score {
                furthest: score.furthest.map(Side::direction),
                cells: self.or_all(score.cells.as_ref())?,
            })
        };
        let take_backs: Vec<TakeBack> = each(&player.take_back, |rule| {
            let cells = self.or_all(rule.cells.as_ref())?;
            Ok(TakeBack { least: rule.least.0, most: rule.most.0, cells })
        })?;
        Ok(Player {
            supply: player.supply.map(Whole::get),
            setup: player.setup.as_ref().map(setup).transpose()?,
            moves: each(&player.moves, |rule| self.move_rule(rule))?,
            effects: if take_backs.is_empty() {
                vec![]
            } else {
                vec![Effect::TakeBack(take_backs)]
            },
            wins: each(&player.win, goal)?,
            losses: each(&player.lose, goal)?,
            score: player.score.as_ref().map(score).transpose()?,
        })
    }

    fn move_rule(&self, rule: &wire::Move) -> Read<MoveRule> {
        let from = match rule {
            wire::Move::Roll { from } | wire::Move::Place { cells: from } => from.as_ref(),
            wire::Move::Insert(run) => run.from.as_ref(),
            _ => None,
        };
        let requirements = Requirements {
            from: from.map(|from| self.cells(from)).transpose()?,
            compulsory: matches!(rule, wire::Move::Jump { compulsory: true, .. }),
        };
        Ok(MoveRule::new(self.movement(rule)?).requiring(requirements, self.cells.len()))
    }

    fn movement(&self, rule: &wire::Move) -> Read<Movement> {
        Ok(match *rule {
            wire::Move::Roll { from: _ } => Movement::Roll(Roll),
            wire::Move::Place { cells: _ } => Movement::Place(Place),
            wire::Move::Lift {} => Movement::Lift(Lift),
            wire::Move::Step { ref directions } => {
                Movement::Step(Step { directions: self.directions(directions)? })
            }
            wire::Move::Jump { ref directions, ref over, chain, longest, fresh, offer, .. } => {
                let directions = self.directions(directions)?;
                let over = self.colours(over)?;
                Movement::Jump(Jump { directions, over, chain, longest, fresh, offer })
            }
            wire::Move::Push(ref run) => self.run(MoveKind::Push, run)?,
            wire::Move::Shift(ref run) => self.run(MoveKind::Shift, run)?,
            wire::Move::Insert(ref run) => self.run(MoveKind::Insert, run)?,
            wire::Move::Sidestep { ref directions, up_to } => Movement::Sidestep(Sidestep {
                directions: self.directions(directions)?,
                up_to: up_to.map(Whole::get),
            }),
            wire::Move::Turn { majority } => Movement::Turn(Rotation { majority }),
            wire::Move::Fly { ref walk, onto_empty, ref onto } => {
                let read = |walk: &wire::Walk| {
                    let directions = self.directions(&walk.directions)?;
                    Read::Ok(Walk { directions, steps: walk.steps.0 })
                };
                let walk = walk.as_ref().map(read).transpose()?;
                Movement::Fly(Fly { walk, onto_empty, onto: self.colours(onto)? })
            }
        })
    }

    fn run(&self, kind: MoveKind, run: &wire::Run) -> Read<Movement> {
        if run.from.is_some() && kind != MoveKind::Insert {
            return Err(damaged(Damage::StrayFrom { kind: kind.name() }));
        }
        Ok(Movement::Run(Run {
            kind,
            directions: self.directions(&run.directions)?,
            majority: run.majority,
            outnumber: run.outnumber,
            up_to: run.up_to.map(Whole::get),
            length: run.length.map(|[least, most]| (least.0, most.0)),
            free_behind: run.free_behind,
            edge: run.edge.into(),
            keep: self.colours(&run.keep)?,
            no_undo: run.no_undo,
            travel: run.distance.into(),
            gather: run.gather,
            again: run.again,
        }))
    }

    fn condition(&self, condition: &wire::Condition) -> Read<Condition> {
        use wire::Condition as Wire;
        Ok(match *condition {
            Wire::Line { length, exactly, ref along } => {
                Condition::Line { length: length.0, exactly, along: self.directions(along)? }
            }
            Wire::Fill { ref cells } => Condition::Fill(self.cells(cells)?),
            Wire::Reach { ref cells } => Condition::Reach(self.cells(cells)?),
            Wire::Surround { ref colours } => Condition::Surround(self.colours(colours)?),
            Wire::Taken { count, ref colours } => {
                Condition::Taken { count: count.0, colours: self.colours(colours)? }
            }
            Wire::Fewer { count, ref colours } => {
                Condition::Fewer { count: count.0, colours: self.colours(colours)? }
            }
            Wire::Beyond { side, ref colours } => {
                Condition::Beyond { side: side.direction(), colours: self.colours(colours)? }
            }
            Wire::Left { count, ref cells } => {
                Condition::Left { count: count.0, cells: self.or_all(cells.as_ref())? }
            }
            Wire::Stuck {} => Condition::Stuck,
        })
    }

    fn claim(&self, claim: &wire::Claim) -> Read<Claim> {
        let seat = |name: &Word| match self.colour(name)? {
            seat if seat.index() < self.players => Ok(seat),
            _ => Err(damaged(Damage::ClaimOnNeutral { name: Message::quoted(&name.0) })),
        };
        Ok(match claim {
            wire::Claim::Wins { player } => Claim::Wins(seat(player)?),
            wire::Claim::Draw {} => Claim::Draw,
            wire::Claim::CanWin { player } => Claim::CanWin(seat(player)?),
            wire::Claim::CannotWin { player } => Claim::CannotWin(seat(player)?),
            wire::Claim::Solvable {} => Claim::Solvable,
            wire::Claim::Unsolvable {} => Claim::Unsolvable,
        })
    }
}
