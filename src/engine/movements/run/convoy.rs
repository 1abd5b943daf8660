//! One run of marbles on its way along a line, cell by cell, with all the options that can stop it.

use crate::board::{
    Cell, Colour, Colours, Edge, Line, Link, MoveKind, MoveRule, Piece, Run, Travel,
};
use crate::engine::mover::Mover;
use crate::engine::moves::{Ban, Motion, Spot};

/// The rule that stops a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    NotOwn,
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
    Keep(Piece),
    TooFar,
    Touches,
    Wrapped,
}

/// A line seen from one of its cells, looking one way.
#[derive(Clone, Copy)]
pub(super) struct Track<'t> {
    mover: Mover<'t>,
    line: &'t Line,
    /// The line's place in the grid.
    number: u32,
    place: isize,
    /// 1 forward, -1 backward.
    sense: isize,
}

impl<'t> Track<'t> {
    #[inline(always)]
    pub fn new(mover: Mover<'t>, link: &Link) -> Self {
        let line = mover.board.grid().line(link);
        let sense = if link.forward { 1 } else { -1 };
        Self { mover, line, number: link.line, place: link.place as isize, sense }
    }

    #[inline(always)]
    fn length(&self) -> isize {
        self.line.cells.len() as isize
    }

    /// The place on the line that lies so many cells ahead.
    #[inline(always)]
    fn place(&self, offset: isize) -> Option<usize> {
        let place = self.place + self.sense * offset;
        if (0..self.length()).contains(&place) {
            Some(place as usize)
        } else if self.line.closed {
            Some(place.rem_euclid(self.length()) as usize)
        } else {
            None
        }
    }

    #[inline(always)]
    fn cell(&self, offset: isize) -> Option<Cell> {
        self.place(offset).map(|place| self.line.cells[place])
    }

    #[inline(always)]
    fn colour(&self, offset: isize) -> Option<Colour> {
        self.mover.position.at(self.cell(offset)?)
    }
}

/// The position is not touched: the run is the first `count` marbles that stand on its track.
pub(super) struct Convoy<'c> {
    track: Track<'c>,
    run: &'c Run,
    enemies: Colours,
    count: usize,
    own: usize,
    /// How many are other players'.
    rivals: usize,
    /// How many of the mover's stand together at the back.
    own_behind: usize,
    /// How many more have fallen off the end.
    dropped: usize,
    /// How far along the track the last marble is.
    rear: isize,
    travelled: usize,
    own_at_start: usize,
    has_wrapped: bool,
}

impl<'c> Convoy<'c> {
    /// The run that a rule lets begin at the start of a track.
    #[inline(always)]
    pub fn begin(track: Track<'c>, rule: &MoveRule, run: &'c Run) -> Result<Self, Obstacle> {
        let convoy = Self::begin_despite_ban(track, rule, run)?;
        match track.mover.position.turn.ban {
            Some(ban) if convoy.undoes(ban) => Err(Obstacle::Undo),
            _ => Ok(convoy),
        }
    }

    #[inline(always)]
    pub fn begin_despite_ban(
        track: Track<'c>,
        rule: &MoveRule,
        run: &'c Run,
    ) -> Result<Self, Obstacle> {
        let last = track.cell(0).and_then(|cell| track.mover.position.piece(cell));
        match run.kind {
            MoveKind::Push if !rule.movers(track.mover.seat).holds(last) => {
                return Err(Obstacle::NotOwn);
            }
            MoveKind::Shift if last.is_none() => return Err(Obstacle::NotOwn),
            MoveKind::Insert if track.cell(-1).is_some() => return Err(Obstacle::NotFirstCell),
            _ => {}
        }
        if !track.cell(0).is_some_and(|cell| rule.may_begin_at(cell)) {
            return Err(Obstacle::OutsideEntry);
        }
        if run.kind == MoveKind::Insert && !track.mover.has_marble_in_hand() {
            return Err(Obstacle::EmptyHand);
        }
        if run.needs_room_behind() && track.colour(-1).is_some() {
            return Err(Obstacle::MarbleBehind);
        }
        let convoy = Self::on(track, run);
        if track.line.closed && convoy.count == track.line.cells.len() {
            return Err(Obstacle::FullRing);
        }
        Ok(convoy)
    }

    /// The run at the start of a track, which must be one that may begin.
    #[inline(always)]
    pub fn on(track: Track<'c>, run: &'c Run) -> Self {
        let inserted = usize::from(run.kind == MoveKind::Insert);
        let mut convoy = Self {
            track,
            run,
            enemies: track.mover.board.enemies(track.mover.seat),
            count: inserted,
            own: inserted,
            rivals: 0,
            own_behind: inserted,
            dropped: 0,
            rear: -(inserted as isize),
            travelled: 0,
            own_at_start: 0,
            has_wrapped: false,
        };
        convoy.gather();
        convoy.own_at_start = convoy.own;
        convoy
    }

    #[inline(always)]
    fn is_rival(&self, colour: Colour) -> bool {
        self.enemies.contains(colour)
    }

    /// The most marbles that one other player has in the run.
    #[inline(always)]
    fn strongest_rival(&self) -> usize {
        if self.track.mover.board.seats().len() <= 2 {
            return self.rivals;
        }
        let count = |seat| self.colours().filter(|&colour| colour == seat).count();
        self.track.mover.strengths(count).1
    }

    /// Where each marble came from, last marble first, and then those that were dropped.
    #[inline(always)]
    fn marbles(&self) -> impl Iterator<Item = (Spot, Piece)> + use<'c> {
        let track = self.track;
        let is_insert = self.run.kind == MoveKind::Insert;
        let inserted = is_insert.then_some((Spot::Hand, track.mover.plain_piece()));
        let standing = (0..track.length()).filter_map(move |offset| {
            let cell = track.cell(offset)?;
            Some((Spot::Cell(cell), track.mover.position.piece(cell)?))
        });
        inserted.into_iter().chain(standing).take(self.count + self.dropped)
    }

    #[inline(always)]
    fn colours(&self) -> impl Iterator<Item = Colour> + use<'c> {
        self.marbles().take(self.count).map(|(_, piece)| piece.colour())
    }

    /// How far along the track the cell in front of the run is.
    #[inline(always)]
    fn front(&self) -> isize {
        self.rear + self.count as isize
    }

    #[inline(always)]
    fn marble_ahead(&self) -> Option<Colour> {
        // Once round a closed line, the run meets only cells that it has left.
        if self.front() < self.track.length() { self.track.colour(self.front()) } else { None }
    }

    #[inline(always)]
    fn gather(&mut self) {
        let Track { mover, line, place, sense, .. } = self.track;
        let mut place = place + sense * self.front();
        if line.closed {
            while let Some(colour) = self.marble_ahead() {
                self.take_on(colour);
            }
            return;
        }
        // A place before the line's start is a huge number.
        while let Some(colour) =
            line.cells.get(place as usize).and_then(|&it| mover.position.at(it))
        {
            self.take_on(colour);
            place += sense;
        }
    }

    #[inline(always)]
    fn take_on(&mut self, colour: Colour) {
        let is_own = colour == self.track.mover.seat;
        self.own_behind += usize::from(is_own & (self.own_behind == self.count));
        self.own += usize::from(is_own);
        self.rivals += usize::from(self.is_rival(colour));
        self.count += 1;
    }

    #[inline(always)]
    pub fn undoes(&self, ban: Ban) -> bool {
        let track = &self.track;
        let length = track.line.cells.len();
        let was_moved =
            |place: usize| (place + length - usize::from(ban.first)) % length < ban.length.into();
        self.run.no_undo
            && ban.line == track.number
            && ban.forward != (track.sense > 0)
            && ban.by != track.mover.seat
            && (self.rear..self.front()).filter_map(|offset| track.place(offset)).any(was_moved)
    }

    /// Moves the run one more cell, if it may.
    #[inline(always)]
    pub fn advance(&mut self) -> Result<(), Obstacle> {
        if self.travelled > 0 {
            self.check_journey()?;
            self.gather();
        }
        self.check_marbles()?;
        if self.is_at_end() {
            match (self.run.edge, self.marbles().take(self.count).last().map(|(_, piece)| piece)) {
                (Edge::Stops, _) => return Err(Obstacle::EdgeStops),
                (Edge::Drops, Some(piece)) if self.run.keep.contains(piece) => {
                    return Err(Obstacle::Keep(piece));
                }
                (Edge::Drops, Some(piece)) => {
                    let colour = piece.colour();
                    self.own -= usize::from(colour == self.track.mover.seat);
                    self.rivals -= usize::from(self.is_rival(colour));
                }
                (Edge::Drops, None) | (Edge::Wraps, _) => {}
            }
        }
        self.step();
        Ok(())
    }

    /// Moves the run as far as it is known that it may go.
    #[inline(always)]
    pub fn travel(&mut self, distance: u32) {
        self.step();
        for _ in 1..distance {
            self.gather();
            self.step();
        }
    }

    pub fn has_dropped(&self) -> bool {
        self.dropped > 0
    }

    #[inline(always)]
    fn is_at_end(&self) -> bool {
        self.track.place(self.front()).is_none()
    }

    #[inline(always)]
    fn step(&mut self) {
        if self.is_at_end() && self.run.edge == Edge::Wraps {
            self.has_wrapped = true;
        } else if self.is_at_end() {
            self.count -= 1;
            self.dropped += 1;
        }
        self.rear += isize::from(!self.has_wrapped);
        self.travelled += 1;
    }

    #[inline(always)]
    fn check_journey(&self) -> Result<(), Obstacle> {
        let most = match self.run.travel {
            Travel::One => 1,
            Travel::Own => self.own_at_start,
            Travel::Any => usize::MAX,
        };
        if self.travelled >= most.min(self.track.line.cells.len() - 1) {
            Err(Obstacle::TooFar)
        } else if self.has_wrapped {
            Err(Obstacle::Wrapped)
        } else if self.marble_ahead().is_some() && !self.run.gather {
            Err(Obstacle::Touches)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn check_marbles(&self) -> Result<(), Obstacle> {
        let Self { run, own, count: all, .. } = *self;
        if own == 0 {
            return Err(Obstacle::NoOwnMarble);
        }
        if let Some((least, most)) = run.length
            && !(least as usize..=most as usize).contains(&all)
        {
            return Err(Obstacle::Length { all, least, most });
        }
        if let Some(most) = run.up_to
            && own > most as usize
        {
            return Err(Obstacle::UpTo { own, most });
        }
        if run.majority && own <= self.rivals {
            let rival = self.strongest_rival();
            if own <= rival {
                return Err(Obstacle::Majority { own, rival, all });
            }
        }
        if run.outnumber && (own * 2 <= all || self.own_behind < own) {
            return Err(Obstacle::Outnumber { own, all });
        }
        Ok(())
    }

    /// The marbles that stay on the board come first, last marble first; then the dropped ones, in
    /// the order in which they fell.
    #[inline(always)]
    pub fn add_motions(&self, motions: &mut Vec<Motion>) {
        let first = motions.len();
        for (from, piece) in self.marbles() {
            motions.push(Motion::new(from, Spot::Taken, piece));
        }
        let (staying, dropped) = motions[first..].split_at_mut(self.count);
        dropped.reverse();
        if self.has_wrapped {
            staying.rotate_right(1);
        }
        for (offset, motion) in (self.rear..).zip(staying) {
            motion.to = self.track.cell(offset).map_or(Spot::Taken, Spot::Cell);
        }
    }
}
