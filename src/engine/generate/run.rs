//! `move push`, `move shift` and `move insert`: a run of marbles travels along its line.

use smallvec::SmallVec;

use super::{Flow, Mover};
use crate::board::{Cell, Colour, Edge, Line, Link, MoveKind, Run, Travel};
use crate::engine::moves::{Ban, Motion, Motions, Move, Spot};
use crate::engine::notation::{Name, Way};

/// The rule that stops a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Obstacle {
    NotOwn,
    NoMarble,
    MarbleBehind,
    NotFirstCell,
    OutsideEntry,
    EmptyHand,
    FullRing,
    NoOwnMarble,
    Undo,
    Majority { own: usize, rival: usize, all: usize },
    Outnumber { own: usize, all: usize },
    UpTo { own: usize, most: u32 },
    Length { all: usize, least: u32, most: u32 },
    EdgeStops,
    Keep(Colour),
    TooFar,
    Touches,
    Wrapped,
}

/// A line seen from one of its cells, looking one way.
#[derive(Clone, Copy)]
struct Track<'t> {
    mover: Mover<'t>,
    line: &'t Line,
    link: &'t Link,
    /// A move to imagine made.
    pending: &'t [Motion],
}

impl Track<'_> {
    fn length(&self) -> isize {
        self.line.cells.len() as isize
    }

    /// The place on the line that lies so many cells ahead.
    fn place(&self, offset: isize) -> Option<usize> {
        let place = self.link.place as isize + if self.link.forward { offset } else { -offset };
        match place {
            _ if (0..self.length()).contains(&place) => Some(place as usize),
            _ if self.line.closed => Some(place.rem_euclid(self.length()) as usize),
            _ => None,
        }
    }

    fn cell(&self, offset: isize) -> Option<Cell> {
        self.place(offset).map(|place| self.line.cells[place])
    }

    #[inline]
    fn marble(&self, offset: isize) -> Option<(Spot, Colour)> {
        let cell = self.cell(offset)?;
        let spot = Spot::Cell(cell);
        let colour = match self.pending.iter().find(|motion| motion.to == spot) {
            Some(motion) => motion.colour,
            None => self
                .mover
                .position
                .at(cell)
                .filter(|_| self.pending.iter().all(|motion| motion.from != spot))?,
        };
        Some((spot, colour))
    }
}

/// A run on its way.
pub(in crate::engine) struct Convoy<'c> {
    track: Track<'c>,
    rule: &'c Run,
    /// Where each marble came from, last marble first.
    marbles: SmallVec<[(Spot, Colour); 16]>,
    dropped: SmallVec<[(Spot, Colour); 8]>,
    /// How far along the track the last marble is.
    rear: isize,
    travelled: usize,
    own_at_start: usize,
    has_wrapped: bool,
}

impl<'c> Convoy<'c> {
    /// The run that begins at a link's cell and would travel along the link.
    #[inline(always)]
    pub fn new(mover: &Mover<'c>, rule: &'c Run, link: &'c Link) -> Result<Self, Obstacle> {
        let convoy = Self::on(
            Track { mover: *mover, line: mover.board.grid().line(link), link, pending: &[] },
            rule,
        )?;
        if mover.position.turn.ban.is_some_and(|ban| convoy.undoes(ban)) {
            Err(Obstacle::Undo)
        } else {
            Ok(convoy)
        }
    }

    // Inlined so that a convoy is built in place: copying it showed in the profile of Abalone.
    #[inline(always)]
    fn on(track: Track<'c>, rule: &'c Run) -> Result<Self, Obstacle> {
        let seat = track.mover.seat;
        let last = track.marble(0).map(|(_, colour)| colour);
        let is_insert = rule.kind == MoveKind::Insert;
        let may_enter = |cell: Cell| rule.from.as_ref().is_none_or(|from| from.contains(cell));
        match rule.kind {
            MoveKind::Push if last != Some(seat) => return Err(Obstacle::NotOwn),
            MoveKind::Shift if last.is_none() => return Err(Obstacle::NoMarble),
            MoveKind::Insert if track.cell(-1).is_some() => return Err(Obstacle::NotFirstCell),
            MoveKind::Insert if !track.cell(0).is_some_and(may_enter) => {
                return Err(Obstacle::OutsideEntry);
            }
            MoveKind::Insert if !track.mover.has_marble_in_hand() => {
                return Err(Obstacle::EmptyHand);
            }
            _ if (rule.free_behind || rule.kind == MoveKind::Shift)
                && track.marble(-1).is_some() =>
            {
                return Err(Obstacle::MarbleBehind);
            }
            _ => {}
        }
        let mut convoy = Self {
            track,
            rule,
            marbles: SmallVec::new(),
            dropped: SmallVec::new(),
            rear: -isize::from(is_insert),
            travelled: 0,
            own_at_start: 0,
            has_wrapped: false,
        };
        if is_insert {
            convoy.marbles.push((Spot::Hand, seat));
        }
        convoy.gather();
        convoy.own_at_start = convoy.own();
        if track.line.closed && convoy.marbles.len() == track.line.cells.len() {
            Err(Obstacle::FullRing)
        } else {
            Ok(convoy)
        }
    }

    fn own(&self) -> usize {
        self.marbles.iter().filter(|(_, colour)| *colour == self.track.mover.seat).count()
    }

    /// How far along the track the cell in front of the run is.
    fn front(&self) -> isize {
        self.rear + self.marbles.len() as isize
    }

    fn marble_ahead(&self) -> Option<(Spot, Colour)> {
        // Once round a closed line, the run meets only cells that it has left.
        if self.front() < self.track.length() { self.track.marble(self.front()) } else { None }
    }

    fn gather(&mut self) {
        while let Some(marble) = self.marble_ahead() {
            self.marbles.push(marble);
        }
    }

    fn undoes(&self, ban: Ban) -> bool {
        let Track { link, mover, line, .. } = self.track;
        let was_moved = |place: usize| {
            (place + line.cells.len() - usize::from(ban.first)) % line.cells.len()
                < ban.length.into()
        };
        self.rule.no_undo
            && ban.line == link.line
            && ban.forward != link.forward
            && ban.by != mover.seat
            && (self.rear..self.front())
                .filter_map(|offset| self.track.place(offset))
                .any(was_moved)
    }

    /// Moves the run one more cell.
    pub fn advance(&mut self) -> Result<(), Obstacle> {
        if self.travelled > 0 {
            self.go_on()?;
        }
        self.check_marbles()?;
        let at_end = self.track.place(self.front()).is_none();
        match (self.rule.edge, self.marbles.last()) {
            (Edge::Stops, _) if at_end => return Err(Obstacle::EdgeStops),
            (Edge::Drops, Some(&(_, colour))) if at_end && self.rule.keep.contains(colour) => {
                return Err(Obstacle::Keep(colour));
            }
            (Edge::Drops, _) if at_end => self.dropped.extend(self.marbles.pop()),
            (Edge::Wraps, _) if at_end => {
                self.marbles.rotate_right(1);
                self.has_wrapped = true;
            }
            _ => {}
        }
        self.rear += isize::from(!self.has_wrapped);
        self.travelled += 1;
        Ok(())
    }

    fn go_on(&mut self) -> Result<(), Obstacle> {
        let most = match self.rule.travel {
            Travel::One => 1,
            Travel::Own => self.own_at_start,
            Travel::Any => usize::MAX,
        };
        if self.travelled >= most.min(self.track.line.cells.len() - 1) {
            Err(Obstacle::TooFar)
        } else if self.has_wrapped {
            Err(Obstacle::Wrapped)
        } else if self.marble_ahead().is_some() && !self.rule.gather {
            Err(Obstacle::Touches)
        } else {
            self.gather();
            Ok(())
        }
    }

    fn check_marbles(&self) -> Result<(), Obstacle> {
        let (rule, mover) = (self.rule, &self.track.mover);
        let colours = self.marbles.iter().map(|(_, colour)| *colour);
        let (own, all) = (self.own(), self.marbles.len());
        if own == 0 {
            return Err(Obstacle::NoOwnMarble);
        }
        if let Some((least, most)) =
            rule.length.filter(|&(least, most)| all < least as usize || all > most as usize)
        {
            return Err(Obstacle::Length { all, least, most });
        }
        if let Some(most) = rule.up_to.filter(|&most| own > most as usize) {
            return Err(Obstacle::UpTo { own, most });
        }
        if rule.majority && own * 2 <= all {
            let (_, rival) = mover.strengths(colours.clone());
            if own <= rival {
                return Err(Obstacle::Majority { own, rival, all });
            }
        }
        if rule.outnumber
            && (own * 2 <= all || colours.take(own).any(|colour| colour != mover.seat))
        {
            return Err(Obstacle::Outnumber { own, all });
        }
        Ok(())
    }

    fn to_move(&self) -> Move {
        let Track { mover, link, line, .. } = self.track;
        let mut motions = Motions::new();
        for (offset, &(from, colour)) in (self.rear..).zip(&self.marbles) {
            motions.extend(self.track.cell(offset).map(|cell| Motion {
                from,
                to: Spot::Cell(cell),
                colour,
            }));
        }
        motions.extend(self.dropped.iter().map(|&(from, colour)| Motion {
            from,
            to: Spot::Taken,
            colour,
        }));
        let (cell, way) = (line.cells[usize::from(link.place)], Way::of(link));
        let name = match self.rule.kind {
            MoveKind::Insert => Name::insert(cell, way),
            _ => Name::run(cell, way, self.travelled),
        };
        let drops_another = self.dropped.iter().any(|(_, colour)| *colour != mover.seat);
        Move {
            kind: self.rule.kind,
            name,
            ban: self.ban(&motions),
            motions,
            again: self.rule.again && drops_another && !mover.board.is_puzzle(),
        }
    }

    /// A ban that would forbid nothing is no part of the position, and is left out.
    fn ban(&self, motions: &[Motion]) -> Option<Ban> {
        let Track { mover, link, line, .. } = self.track;
        if !mover.board.tables().has_no_undo || !self.dropped.is_empty() {
            return None;
        }
        let first = self.track.place(if link.forward { self.rear } else { self.front() - 1 })?;
        let ban = Ban {
            line: link.line,
            forward: link.forward,
            first: first as u16,
            length: self.marbles.len() as u16,
            by: mover.seat,
        };
        let heading = line.heading_when(!link.forward);
        let forbids = |seat: Colour, rule: &Run| {
            (0..line.cells.len()).any(|place| {
                let link = &Link { place: place as u16, forward: !link.forward, heading, ..*link };
                let reply = Convoy::on(
                    Track { mover: Mover { seat, ..mover }, line, link, pending: motions },
                    rule,
                );
                reply.is_ok_and(|mut reply| reply.undoes(ban) && reply.advance().is_ok())
            })
        };
        let mut opponents =
            mover.board.enemies(mover.seat).difference(mover.position.turn.out).iter();
        let is_felt = opponents.any(|seat| {
            mover.board.player(seat).runs().any(|rule| {
                rule.no_undo && rule.directions.contains(heading) && forbids(seat, rule)
            })
        });
        is_felt.then_some(ban)
    }
}

pub(super) fn generate(mover: &Mover, rule: &Run, visit: &mut dyn FnMut(Move) -> Flow) -> Flow {
    let grid = mover.board.grid();
    let needs_room_behind = rule.free_behind || rule.kind == MoveKind::Shift;
    for cell in grid.cells() {
        let may_begin = match rule.kind {
            MoveKind::Push => mover.owns(cell),
            MoveKind::Shift => !mover.position.is_empty(cell),
            _ => true,
        };
        if !may_begin {
            continue;
        }
        let links = grid.links(cell);
        for (index, link) in
            links.iter().enumerate().filter(|(_, link)| rule.directions.contains(link.heading))
        {
            // Most links fail on the cell behind, which the opposite link gives at once.
            let is_blocked = |behind: Cell| {
                rule.kind == MoveKind::Insert
                    || (needs_room_behind && !mover.position.is_empty(behind))
            };
            if links[index ^ 1].next.is_some_and(is_blocked) {
                continue;
            }
            let Ok(mut convoy) = Convoy::new(mover, rule, link) else { continue };
            while convoy.advance().is_ok() {
                visit(convoy.to_move())?;
            }
        }
    }
    Ok(())
}
