//! Which effect has taken or flipped each of a move's victims, and which marbles show why.
//!
//! The engine has decided who the victims are. This only shares them out among the effects.

use crate::board::{
    Board, Capture, Cell, CellSet, Colour, Directions, Effect, Fate, Figure, Grid, Link, Piece,
    Victims,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reason {
    Flanked {
        flips: bool,
    },
    /// Flanked against an empty cell.
    Trapped {
        flips: bool,
    },
    Neighbours {
        flips: bool,
    },
    Enclosed,
    /// A marble of the mover's choice is taken, after a line of this length.
    Line(u32),
    /// Marbles go back to the hand, after a line of this length.
    BackAfterLine(u32),
    BackAfterSquare,
}

impl Reason {
    /// Those for which an effect may act.
    pub fn all_of(effect: &Effect) -> Vec<Self> {
        match effect {
            Effect::Capture(Capture { fate, victims, .. }) => {
                let flips = *fate == Fate::Flip;
                match victims {
                    Victims::Flanked { against: None, .. } => vec![Self::Flanked { flips }],
                    Victims::Flanked { .. } => {
                        vec![Self::Flanked { flips }, Self::Trapped { flips }]
                    }
                    Victims::Neighbours => vec![Self::Neighbours { flips }],
                    Victims::Enclosed => vec![Self::Enclosed],
                }
            }
            Effect::TakeOne(take) => vec![Self::Line(take.length)],
            Effect::TakeBack(rules) => {
                let reason = |after| match after {
                    Figure::Square => Self::BackAfterSquare,
                    Figure::Line { length, .. } => Self::BackAfterLine(length),
                };
                rules.iter().map(|rule| reason(rule.after)).collect()
            }
        }
    }

    pub fn takes_back(self) -> bool {
        matches!(self, Self::BackAfterLine(_) | Self::BackAfterSquare)
    }
}

/// What one effect has done.
#[derive(Clone)]
pub(super) struct Sequel {
    pub reason: Reason,
    pub victims: Vec<Cell>,
    /// The other cells that it has read.
    pub witnesses: Vec<Cell>,
}

/// The moment at which a marble has arrived, and what is known to follow.
pub(super) struct Arrival<'a> {
    pub board: &'a Board,
    pub mover: Colour,
    pub cell: Cell,
    pub marbles: Vec<Option<Piece>>,
    /// The marbles that are taken or flipped without a choice.
    pub struck: CellSet,
    pub chosen: &'a [Cell],
    pub taken_back: &'a [Cell],
}

impl Arrival<'_> {
    /// In the order of the effects.
    pub fn sequels(mut self) -> Vec<Sequel> {
        let mut all = Vec::new();
        for effect in &self.board.player(self.mover).effects {
            let is_flip = matches!(effect, Effect::Capture(Capture { fate: Fate::Flip, .. }));
            for sequel in self.of_effect(effect) {
                for victim in &sequel.victims {
                    self.marbles[victim.index()] = is_flip.then_some(Piece::plain(self.mover));
                }
                if let Reason::Line(_) = sequel.reason {
                    self.chosen = &self.chosen[1..];
                }
                if !sequel.victims.is_empty() {
                    all.push(sequel);
                }
            }
        }
        all
    }

    fn of_effect(&self, effect: &Effect) -> Vec<Sequel> {
        match effect {
            Effect::Capture(capture) => self.of_capture(capture),
            Effect::TakeOne(take) => {
                let Some(&victim) = self.chosen.first() else { return Vec::new() };
                let row = self.row(take.length, self.grid().any(), &self.board.tables().all);
                let reason = Reason::Line(take.length);
                Vec::from_iter(row.map(|witnesses| Sequel {
                    reason,
                    victims: vec![victim],
                    witnesses,
                }))
            }
            Effect::TakeBack(rules) => {
                let count = self.taken_back.len() as u32;
                let in_line = rules.iter().filter(|rule| count <= rule.most).find_map(|rule| {
                    let Figure::Line { length, along } = rule.after else { return None };
                    Some((Reason::BackAfterLine(length), self.row(length, along, &rule.cells)?))
                });
                let (reason, witnesses) = in_line.unwrap_or((Reason::BackAfterSquare, Vec::new()));
                vec![Sequel { reason, victims: self.taken_back.to_vec(), witnesses }]
            }
        }
    }

    fn of_capture(&self, capture: &Capture) -> Vec<Sequel> {
        let flips = capture.fate == Fate::Flip;
        let is_prey = |cell: &Cell| capture.prey.holds(self.marbles[cell.index()]);
        let links = || self.grid().links_in(self.cell, capture.along);
        let sequel = |reason, mut victims: Vec<Cell>, witnesses| {
            victims.retain(|cell| is_prey(cell) && self.struck.contains(*cell));
            victims.sort_unstable();
            victims.dedup();
            Sequel { reason, victims, witnesses }
        };
        match &capture.victims {
            Victims::Neighbours => {
                let neighbours = links().filter_map(|link| link.next).collect();
                vec![sequel(Reason::Neighbours { flips }, neighbours, Vec::new())]
            }
            Victims::Flanked { length, against } => {
                let closed_by = |reason, closes: &dyn Fn(Cell) -> bool| {
                    let (mut victims, mut closers) = (Vec::new(), Vec::new());
                    for link in links() {
                        let row: Vec<Cell> = self.grid().ray(link).take_while(is_prey).collect();
                        let fits = length.map_or(!row.is_empty(), |it| it as usize == row.len());
                        let closer = self.grid().ray(link).nth(row.len());
                        if let Some(closer) = closer.filter(|&cell| fits && closes(cell)) {
                            victims.extend(row);
                            closers.push(closer);
                        }
                    }
                    sequel(reason, victims, closers)
                };
                let is_wall = |cell: Cell| {
                    self.colour(cell).is_none() && against.iter().any(|it| it.contains(cell))
                };
                vec![
                    closed_by(Reason::Flanked { flips }, &|cell| self.is_own(cell)),
                    closed_by(Reason::Trapped { flips }, &is_wall),
                ]
            }
            Victims::Enclosed => {
                let (mut victims, mut walls) = (Vec::new(), Vec::new());
                for cell in self.struck.iter().filter(is_prey) {
                    if !victims.contains(&cell)
                        && let Some(enclosure) = self.enclosure(cell, capture.along)
                    {
                        let is_inside = |other: &&Cell| self.colour(**other) == self.colour(cell);
                        victims.extend(enclosure.iter().filter(is_inside));
                        walls.extend(enclosure);
                    }
                }
                vec![sequel(Reason::Enclosed, victims, walls)]
            }
        }
    }

    /// The group of a marble with its neighbours, unless one of those is empty.
    fn enclosure(&self, seed: Cell, along: Directions) -> Option<Vec<Cell>> {
        let mut is_seen = vec![false; self.grid().len()];
        let mut open = vec![seed];
        let mut cells = Vec::new();
        while let Some(cell) = open.pop() {
            if std::mem::replace(&mut is_seen[cell.index()], true) {
                continue;
            }
            cells.push(cell);
            if Some(self.colour(cell)?) == self.colour(seed) {
                let links = self.grid().links_in(cell, along.both_ways());
                open.extend(links.filter_map(|link| link.next));
            }
        }
        Some(cells)
    }

    /// The mover's marbles in a row through the one that has arrived, if they are enough.
    fn row(&self, length: u32, along: Directions, within: &CellSet) -> Option<Vec<Cell>> {
        let grid = self.grid();
        let counts = |cell: &Cell| self.is_own(*cell) && within.contains(*cell);
        let through = |link: &Link| {
            let both_ways = grid.links(self.cell).iter().filter(|other| other.line == link.line);
            let others = both_ways.flat_map(|link| grid.ray(link).take_while(counts));
            others.chain([self.cell]).collect::<CellSet>()
        };
        let mut rows = grid.links_in(self.cell, along.both_ways()).map(through);
        rows.find(|row| row.len() >= length as usize).map(|row| row.iter().collect())
    }

    fn grid(&self) -> &Grid {
        self.board.grid()
    }

    fn colour(&self, cell: Cell) -> Option<Colour> {
        self.marbles[cell.index()].map(Piece::colour)
    }

    fn is_own(&self, cell: Cell) -> bool {
        self.colour(cell) == Some(self.mover)
    }
}
