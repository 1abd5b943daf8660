//! Promotions and effects.

use super::Model;
use crate::board::{
    Capture, Cell, CellSet, Directions, Effect, Fate, Figure, Link, Marbles, MoveKind, MoveRule,
    Piece, TakeBack, TakeOne, Victims,
};

impl Model<'_> {
    /// The positions that the effects can make of one just after a part's movement.
    pub(super) fn effects(mut self, rule: &MoveRule) -> Vec<Self> {
        let Some(arrival) = self.part.arrival else { return vec![self] };
        if matches!(rule.kind(), MoveKind::Step | MoveKind::Fly | MoveKind::Jump) {
            self.promote(arrival);
        }
        let may_take_back = matches!(rule.kind(), MoveKind::Place | MoveKind::Lift);
        self.player().effects.iter().fold(vec![self], |positions, effect| {
            let apply = |position: Self| match effect {
                Effect::Capture(capture) => Vec::from_iter(position.struck(capture, arrival)),
                Effect::TakeOne(take) => position.with_one_taken(take, arrival),
                Effect::TakeBack(rules) if may_take_back => position.taken_back(rules, arrival),
                Effect::TakeBack(_) => vec![position],
            };
            positions.into_iter().flat_map(apply).collect()
        })
    }

    fn promote(&mut self, arrival: Cell) {
        let promotion = self.player().promotions.iter().find(|it| it.cells.contains(arrival));
        let piece = &mut self.pieces[arrival.index()];
        if let Some(promotion) = promotion.filter(|_| *piece == Some(Piece::plain(self.mover))) {
            *piece = Some(Piece::new(self.mover, Some(promotion.kind)));
        }
    }

    /// `None` if the marble has enclosed itself.
    fn struck(mut self, capture: &Capture, arrival: Cell) -> Option<Self> {
        let Capture { fate, ref victims, prey, along } = *capture;
        let mut found: Vec<Cell> = match victims {
            Victims::Flanked { length, against } => {
                let links = self.grid().links_in(arrival, along);
                let rows = links.map(|link| self.flanked(link, prey, against.as_ref()));
                rows.filter(|row| length.is_none_or(|it| row.len() == it as usize))
                    .flatten()
                    .collect()
            }
            Victims::Neighbours => self.neighbours(arrival, along).collect(),
            Victims::Enclosed => {
                self.grid().cells().filter(|&cell| self.is_enclosed(cell, along)).collect()
            }
        };
        found.retain(|&cell| self.has(cell, prey) && (fate == Fate::Flip || self.is_free(cell)));
        for cell in found {
            match fate {
                Fate::Take => self.capture(cell),
                Fate::Flip => {
                    self.pieces[cell.index()] = Some(Piece::plain(self.mover));
                    self.part.has_flipped = true;
                }
            }
        }
        let is_suicide = *victims == Victims::Enclosed && self.is_enclosed(arrival, along);
        (!is_suicide).then_some(self)
    }

    /// The row of victims along a link, if it is closed.
    fn flanked(&self, link: &Link, prey: Marbles, against: Option<&CellSet>) -> Vec<Cell> {
        let ray = || self.grid().ray(link);
        let row: Vec<Cell> = ray().take_while(|&cell| self.has(cell, prey)).collect();
        let is_wall =
            |cell: Cell| self.is_empty(cell) && against.is_some_and(|it| it.contains(cell));
        let end = ray().nth(row.len());
        let is_closed = end.is_some_and(|cell| self.has(cell, self.own()) || is_wall(cell));
        if is_closed { row } else { Vec::new() }
    }

    fn is_enclosed(&self, cell: Cell, along: Directions) -> bool {
        let Some(piece) = self.pieces[cell.index()] else { return false };
        let group = self.group(cell, along, |it| self.has(it, Marbles::of_colour(piece.colour())));
        let mut around = group.iter().flat_map(|&it| self.neighbours(it, along.both_ways()));
        !around.any(|next| self.is_empty(next))
    }

    /// Whether a cell is one of so many in a row that pass a test.
    fn is_in_row(
        &self,
        cell: Cell,
        length: u32,
        along: Directions,
        passes: impl Fn(Cell) -> bool,
    ) -> bool {
        let lines = self.grid().links(cell).iter().map(|link| self.grid().line(link));
        let mut rows = lines.filter(|line| line.runs_in(along)).flat_map(|line| line.runs(&passes));
        rows.any(|row| row.len() >= length as usize && row.contains(&cell))
    }

    fn with_one_taken(self, take: &TakeOne, arrival: Cell) -> Vec<Self> {
        let is_in_line = |cell: Cell| {
            let colour = Marbles::of_colour(self.pieces[cell.index()].unwrap().colour());
            self.is_in_row(cell, take.length, self.grid().any(), |it| self.has(it, colour))
        };
        let mut victims = self.cells_with(take.prey);
        victims.retain(|&cell| self.is_free(cell));
        if take.spare_lines && !victims.iter().all(|&cell| is_in_line(cell)) {
            victims.retain(|&cell| !is_in_line(cell));
        }
        if victims.is_empty() || !self.has(arrival, self.own()) || !is_in_line(arrival) {
            return vec![self];
        }
        let without = |cell: Cell| {
            let mut next = self.clone();
            next.capture(cell);
            next
        };
        victims.into_iter().map(without).collect()
    }

    fn taken_back(self, rules: &[TakeBack], arrival: Cell) -> Vec<Self> {
        let is_earned = |rule: &&TakeBack| {
            let counts = |cell: Cell| self.has(cell, self.own()) && rule.cells.contains(cell);
            let mut blocks = self.board.tables().blocks[arrival.index()].iter();
            match rule.after {
                Figure::Square => blocks.any(|block| block.iter().copied().all(counts)),
                Figure::Line { length, along } => self.is_in_row(arrival, length, along, counts),
            }
        };
        let earned = rules.iter().filter(is_earned);
        let made: Vec<Self> = earned.flat_map(|rule| self.pick_up(rule.least, rule.most)).collect();
        if made.is_empty() { vec![self] } else { made }
    }

    /// Each way to pick up so many marbles, one at a time, or else all that can be.
    fn pick_up(&self, least: u32, most: u32) -> Vec<Self> {
        let mut free = self.cells_with(self.own());
        free.retain(|&cell| most > 0 && self.is_free(cell));
        let mut made = Vec::from_iter((least == 0 || free.is_empty()).then(|| self.clone()));
        for cell in free {
            let mut next = self.clone();
            next.pieces[cell.index()] = None;
            next.add_to_hand(1);
            made.extend(next.pick_up(least.saturating_sub(1), most - 1));
        }
        made.sort_by(|one, other| one.pieces.cmp(&other.pieces));
        made.dedup_by(|one, other| one.pieces == other.pieces);
        made
    }
}
