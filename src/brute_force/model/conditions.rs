//! Conditions and scores.

use super::Model;
use crate::board::{Cell, Colour, Condition, Direction, Directions, Marbles, MoveKind, Score};

impl<'b> Model<'b> {
    /// `stuck` never does.
    pub fn holds(&self, seat: Colour, condition: &Condition) -> bool {
        self.holds_of(seat, Marbles::of_colour(seat), condition)
    }

    fn holds_of(&self, seat: Colour, own: Marbles, condition: &Condition) -> bool {
        let grid = self.grid();
        let edge = &self.board.tables().edge;
        let is_own = |cell: Cell| self.has(cell, own);
        match *condition {
            Condition::Line { length, exactly, along } => {
                let lines = grid.lines().iter().filter(|line| line.runs_in(along));
                let mut rows = lines.flat_map(|line| line.runs(is_own)).map(|row| row.len() as u32);
                rows.any(|row| if exactly { row == length } else { row >= length })
            }
            Condition::Fill(ref cells) => cells.iter().all(is_own),
            Condition::Reach(ref cells) => cells.iter().any(is_own),
            Condition::Surround(marbles) => self.cells_with(marbles).into_iter().any(|cell| {
                let guards = || self.neighbours(cell, grid.orthogonal());
                !edge.contains(cell) && guards().next().is_some() && guards().all(is_own)
            }),
            Condition::Taken { count, marbles } => self.taken_by(seat, marbles) >= count as usize,
            Condition::Fewer { count, marbles } => self.in_play(marbles) < count.into(),
            Condition::Beyond { side, marbles } => {
                self.foremost(self.cells_with(own), side)
                    > self.foremost(self.cells_with(marbles), side)
            }
            Condition::Left { count, ref cells } => {
                let filled = || grid.cells().filter(|&cell| !self.is_empty(cell));
                filled().count() == count as usize && filled().all(|cell| cells.contains(cell))
            }
            Condition::Connect { count, ref regions, along } => {
                self.groups(along, is_own).iter().any(|group| {
                    let touched = regions.iter().filter(|it| group.iter().any(|&c| it.contains(c)));
                    touched.count() >= count as usize
                })
            }
            Condition::OneGroup { along } => self.groups(along, is_own).len() == 1,
            Condition::Ring => grid.cells().any(|cell| {
                let reached = self.group(cell, grid.any(), |it| it == cell || !is_own(it));
                !reached.iter().any(|&it| edge.contains(it))
            }),
            Condition::Shape(ref pattern) => {
                pattern.placements(grid).any(|cells| cells.into_iter().all(is_own))
            }
            Condition::HandEmpty => self.hands[seat.index()] == Some(0),
            Condition::FirstMove => self.is_first_move,
            Condition::With(marbles, ref inner) => self.holds_of(seat, marbles, inner),
            Condition::Not(ref inner) => !self.holds_of(seat, own, inner),
            Condition::Stuck => false,
        }
    }

    pub fn score(&self, seat: Colour) -> usize {
        let own = Marbles::of_colour(seat);
        let mut marbles = self.cells_with(own);
        match self.board.player(seat).score {
            None => 0,
            Some(Score::Most(ref cells)) => {
                marbles.iter().filter(|&&it| cells.contains(it)).count()
            }
            Some(Score::Furthest { side, ref cells }) => {
                marbles.retain(|&cell| cells.contains(cell));
                self.foremost(marbles, side).map_or(0, usize::from)
            }
            Some(Score::Taken) => self.taken_by(seat, self.board.enemies(seat).into()),
            Some(Score::LargestGroup { along }) => self
                .groups(along, |cell| self.has(cell, own))
                .iter()
                .map(Vec::len)
                .max()
                .unwrap_or(0),
            Some(Score::Territory) => marbles.len() + self.territory(seat),
        }
    }

    fn territory(&self, seat: Colour) -> usize {
        let along = self.grid().orthogonal();
        let borders = |area: &[Cell], marbles: Marbles| {
            area.iter().flat_map(|&it| self.neighbours(it, along)).any(|it| self.has(it, marbles))
        };
        let is_theirs = |area: &&Vec<Cell>| {
            borders(area, Marbles::of_colour(seat))
                && !borders(area, self.board.enemies(seat).into())
        };
        self.groups(along, |cell| self.is_empty(cell)).iter().filter(is_theirs).map(Vec::len).sum()
    }

    /// On the board and in hand.
    fn in_play(&self, marbles: Marbles) -> u64 {
        let in_hand = |seat: Colour| {
            let is_endless = self.board.player(seat).parts().any(|rule| {
                matches!(rule.kind(), MoveKind::Roll | MoveKind::Place | MoveKind::Insert)
                    && rule.neutral.is_none()
            });
            self.hands[seat.index()].unwrap_or(if is_endless { u64::MAX } else { 0 })
        };
        let holders = self.board.seats().filter(|&seat| marbles.plain_colours().contains(seat));
        holders.map(in_hand).fold(self.cells_with(marbles).len() as u64, u64::saturating_add)
    }

    fn foremost(&self, cells: Vec<Cell>, side: Direction) -> Option<u16> {
        cells.into_iter().map(|cell| self.board.tables().depth(self.grid(), cell, side)).max()
    }

    pub(super) fn neighbours(
        &self,
        cell: Cell,
        along: Directions,
    ) -> impl Iterator<Item = Cell> + use<'b> {
        self.grid().links_in(cell, along).filter_map(|link| link.next)
    }

    /// A cell, and those that pass a test and are joined to it by steps either way.
    pub(super) fn group(
        &self,
        first: Cell,
        along: Directions,
        passes: impl Fn(Cell) -> bool,
    ) -> Vec<Cell> {
        let mut group = vec![first];
        let mut done = 0;
        while let Some(&cell) = group.get(done) {
            for next in self.neighbours(cell, along.both_ways()) {
                if passes(next) && !group.contains(&next) {
                    group.push(next);
                }
            }
            done += 1;
        }
        group
    }

    fn groups(&self, along: Directions, passes: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
        let mut groups: Vec<Vec<Cell>> = Vec::new();
        for cell in self.grid().cells().filter(|&cell| passes(cell)) {
            if !groups.iter().any(|group| group.contains(&cell)) {
                groups.push(self.group(cell, along, &passes));
            }
        }
        groups
    }
}
