//! Movements of several marbles in a row: push, shift, insert and sidestep.

use super::Model;
use crate::board::{Cell, Direction, Edge, Link, MoveKind, MoveRule, Piece, Run, Sidestep};

impl Model<'_> {
    pub(super) fn runs(&self, rule: &MoveRule, run: &Run) -> Vec<Self> {
        let from = |back: Cell| {
            let links = self.grid().links_in(back, run.directions);
            links.filter_map(move |link| self.advanced(rule, run, back, link))
        };
        self.grid().cells().flat_map(from).collect()
    }

    /// The position after the run that begins at a cell has gone one cell along a link.
    fn advanced(&self, rule: &MoveRule, run: &Run, back: Cell, link: &Link) -> Option<Self> {
        let line = self.grid().line(link);
        let behind = line.ahead(link.place.into(), !link.forward, 1);
        let track: Vec<Cell> = std::iter::once(back).chain(self.grid().ray(link)).collect();
        let mut marbles: Vec<Piece> =
            track.iter().map_while(|it| self.pieces[it.index()]).collect();
        let filled = marbles.len();
        let is_insert = run.kind == MoveKind::Insert;
        if is_insert {
            marbles.insert(0, Piece::plain(self.mover));
        }
        let has_room_behind = behind.is_none_or(|cell| self.is_empty(cell));
        let may_begin = match run.kind {
            MoveKind::Insert => !line.closed && behind.is_none() && rule.may_begin_at(back),
            MoveKind::Push => self.is_mover(rule, back) && (has_room_behind || !run.free_behind),
            _ => has_room_behind && self.count_of(&marbles, self.own()) > 0,
        };
        if !may_begin || !self.suits(run, &marbles) {
            return None;
        }

        let mut next = self.next();
        track[..filled].iter().for_each(|cell| next.pieces[cell.index()] = None);
        for (cell, &piece) in track.iter().skip(usize::from(!is_insert)).zip(&marbles) {
            next.pieces[cell.index()] = Some(piece);
        }
        next.add_to_hand(if is_insert { -1 } else { 0 });
        let front = *marbles.last()?;
        match run.edge {
            _ if filled < track.len() => {}
            _ if line.closed => return None,
            Edge::Stops => return None,
            Edge::Drops if run.keep.contains(front) => return None,
            Edge::Drops => {
                next.taken.push((self.mover, front));
                next.part.earns_again = run.again && front.colour() != self.mover;
            }
            Edge::Wraps => next.pieces[back.index()] = Some(front),
        }
        Some(next)
    }

    /// Whether a run's marbles, from the back, are what its options ask for.
    fn suits(&self, run: &Run, marbles: &[Piece]) -> bool {
        let own = self.count_of(marbles, self.own());
        let are_behind = self.count_of(&marbles[..own], self.own()) == own;
        let size = marbles.len() as u32;
        (!run.majority || self.has_majority(marbles))
            && (!run.outnumber || (are_behind && marbles.len() - own < own))
            && run.up_to.is_none_or(|most| own <= most as usize)
            && run.length.is_none_or(|(least, most)| (least..=most).contains(&size))
    }

    pub(super) fn sidesteps(&self, sidestep: &Sidestep) -> Vec<Self> {
        let grid = self.grid();
        let mut made = Vec::new();
        for first in self.cells_with(self.own()) {
            for link in grid.links_in(first, sidestep.directions) {
                let Some(heading) = link.heading else { continue };
                let others = grid.ray(link).take_while(|&cell| self.has(cell, self.own()));
                let most = sidestep.up_to.map_or(usize::MAX, |most| most as usize);
                let row: Vec<Cell> = std::iter::once(first).chain(others).take(most).collect();
                let is_sideways = |way: &Direction| ![heading, heading.opposite()].contains(way);
                for way in sidestep.directions.iter().flatten().filter(is_sideways) {
                    made.extend((2..=row.len()).filter_map(|size| self.aside(&row[..size], way)));
                }
            }
        }
        made
    }

    fn aside(&self, row: &[Cell], way: Direction) -> Option<Self> {
        let mut next = self.next();
        for &from in row {
            let to = self.grid().neighbour(from, way).filter(|&to| self.is_empty(to))?;
            next.pieces.swap(from.index(), to.index());
        }
        Some(next)
    }
}
