//! The movements, with the requirements that speak of their cells.

use super::Model;
use crate::board::{
    Cell, Colours, Distance, Fly, Link, Marbles, MoveRule, Movement, Piece, Pieces, Rotation, Step,
};

impl Model<'_> {
    /// The positions just after a part's movement.
    pub(super) fn movements(&self, rule: &MoveRule) -> Vec<Self> {
        if rule.kind().uses_hand() && rule.neutral.is_none() && !self.has_marble_in_hand() {
            return Vec::new();
        }
        let entries = || {
            let cells = self.grid().cells();
            cells.filter(|&cell| self.is_empty(cell) && rule.may_begin_at(cell))
        };
        let set_down = |cells: Vec<Cell>| {
            let allowed = cells.into_iter().filter(|&cell| self.has_company(rule, cell));
            allowed.map(|cell| self.set_down(rule, cell)).collect()
        };
        match &rule.movement {
            Movement::Place(_) => set_down(entries().filter(|&it| self.is_supported(it)).collect()),
            Movement::Roll(_) => set_down(entries().flat_map(|cell| self.rests(cell)).collect()),
            Movement::Lift(_) => self.lifts(),
            Movement::Step(step) => self.of_marbles(rule, |from| {
                self.step_ends(step, from).map(|to| self.moved(from, to)).collect()
            }),
            Movement::Fly(fly) => self.of_marbles(rule, |from| {
                self.flight_ends(fly, from).map(|to| self.moved(from, to)).collect()
            }),
            Movement::Spread(spread) => self.of_marbles(rule, |from| {
                self.step_ends(&spread.as_step(), from).map(|to| self.set_down(rule, to)).collect()
            }),
            Movement::Jump(jump) => self.of_marbles(rule, |from| self.chains(jump, from)),
            Movement::Run(run) => self.runs(rule, run),
            Movement::Sidestep(sidestep) => self.sidesteps(sidestep),
            Movement::Turn(rotation) => {
                self.grid().cells().flat_map(|centre| self.rotations(rotation, centre)).collect()
            }
        }
    }

    /// Whether the marble on a cell may begin a `step`, `fly`, `spread`, `jump` or `push`.
    pub(super) fn is_mover(&self, rule: &MoveRule, cell: Cell) -> bool {
        let Some(piece) = self.pieces[cell.index()] else { return false };
        match rule.pieces {
            Pieces::Own => piece == Piece::plain(self.mover),
            Pieces::Kind(kind) => piece == Piece::new(self.mover, Some(kind)),
            Pieces::With(marbles) => marbles.contains(piece),
            Pieces::Same => self.part.arrival == Some(cell),
        }
    }

    /// The movements of each marble that may begin one.
    fn of_marbles(&self, rule: &MoveRule, from: impl Fn(Cell) -> Vec<Self>) -> Vec<Self> {
        let may_begin = |&cell: &Cell| {
            self.is_mover(rule, cell) && rule.may_begin_at(cell) && self.has_company(rule, cell)
        };
        let made = self.grid().cells().filter(may_begin).flat_map(from);
        made.filter(|made| rule.may_end_at(made.part.arrival.unwrap())).collect()
    }

    fn has_company(&self, rule: &MoveRule, cell: Cell) -> bool {
        rule.requirements.beside.iter().all(|beside| {
            self.neighbours(cell, beside.along).any(|next| self.has(next, beside.marbles))
        })
    }

    fn set_down(&self, rule: &MoveRule, cell: Cell) -> Self {
        let mut next = self.next();
        next.add_to_hand(if rule.neutral.is_some() { 0 } else { -1 });
        next.pieces[cell.index()] = Some(Piece::plain(rule.neutral.unwrap_or(self.mover)));
        next.part.arrival = Some(cell);
        next
    }

    fn moved(&self, from: Cell, to: Cell) -> Self {
        let mut next = self.next();
        next.capture(to);
        next.pieces.swap(from.index(), to.index());
        next.part.arrival = Some(to);
        next
    }

    fn is_supported(&self, cell: Cell) -> bool {
        self.below(cell).all(|below| !self.is_empty(below))
    }

    /// Where a marble comes to rest, for each groove through the cell that it is put on.
    fn rests(&self, entry: Cell) -> Vec<Cell> {
        let rest_in = |groove: &Vec<Cell>| {
            let below = groove.iter().copied().skip_while(|&cell| cell != entry);
            below.take_while(|&cell| self.is_empty(cell)).last()
        };
        let rests: Vec<Cell> = self.board.design().grooves.iter().filter_map(rest_in).collect();
        if rests.is_empty() { vec![entry] } else { rests }
    }

    fn lifts(&self) -> Vec<Self> {
        let grid = self.grid();
        let mut lifts = Vec::new();
        for from in self.cells_with(self.own()).into_iter().filter(|&cell| self.is_free(cell)) {
            let is_higher = |&to: &Cell| grid.name(to).floor > grid.name(from).floor;
            for to in grid.cells().filter(is_higher).filter(|&to| self.is_empty(to)) {
                let lifted = self.moved(from, to);
                if lifted.is_supported(to) && self.has_marble_in_hand() {
                    lifts.push(lifted);
                }
            }
        }
        lifts
    }

    fn can_land(&self, cell: Cell, onto_empty: bool, onto: Marbles) -> bool {
        if self.is_empty(cell) { onto_empty } else { self.has(cell, onto) }
    }

    fn step_ends(&self, step: &Step, from: Cell) -> impl Iterator<Item = Cell> {
        let grid = self.grid();
        let along = move |link: &Link| {
            let ray: Vec<Cell> = grid.ray(link).collect();
            let marbles = grid.line(link).cells.iter().filter(|&&it| !self.is_empty(it)).count();
            let room = ray.iter().take_while(|&&cell| self.is_empty(cell)).count();
            let is_the_distance = |cells: usize| match step.distance {
                Distance::Range { least, most } => {
                    (least..=most.unwrap_or(u32::MAX)).contains(&(cells as u32))
                }
                Distance::Furthest => cells == room,
                Distance::Line => cells == marbles,
            };
            let can_pass = |&cell: &Cell| self.is_empty(cell) || self.has(cell, step.over);
            let is_open = |&cells: &usize| ray[..cells - 1].iter().all(can_pass);
            let distances = (1..=ray.len()).filter(|&cells| is_the_distance(cells)).filter(is_open);
            distances.map(|cells| ray[cells - 1]).collect::<Vec<_>>()
        };
        let ends = grid.links_in(from, step.directions).flat_map(along);
        ends.filter(|&to| self.can_land(to, step.onto_empty, step.onto))
    }

    fn flight_ends(&self, fly: &Fly, from: Cell) -> impl Iterator<Item = Cell> {
        let mut ends: Vec<Cell> = self.grid().cells().filter(|&cell| cell != from).collect();
        if let Some(walk) = fly.walk {
            let mut further = std::mem::replace(&mut ends, vec![from]);
            for _ in 0..walk.steps {
                let is_next = |&cell: &Cell| {
                    ends.iter()
                        .any(|&end| self.neighbours(end, walk.directions).any(|it| it == cell))
                };
                let (next, rest) = further.iter().copied().partition(is_next);
                (ends, further) = (next, rest);
            }
        }
        ends.into_iter().filter(|&to| self.can_land(to, fly.onto_empty, fly.onto))
    }

    fn rotations(&self, rotation: &Rotation, centre: Cell) -> Vec<Self> {
        let ring = &self.board.tables().rings[centre.index()];
        let marbles: Vec<Piece> =
            ring.iter().filter_map(|cell| self.pieces[cell.index()]).collect();
        let may_turn = match &rotation.around {
            Some(centres) => centres.contains(centre),
            None => self.is_empty(centre) && self.count_of(&marbles, self.own()) > 0,
        };
        if !may_turn || (rotation.majority && !self.has_majority(&marbles)) {
            return Vec::new();
        }
        let is_allowed = |&steps: &usize| {
            rotation.by.is_none_or(|by| [steps, ring.len() - steps].contains(&(by as usize)))
        };
        let turned = |steps: usize| {
            let mut next = self.next();
            for (place, cell) in ring.iter().enumerate() {
                next.pieces[ring[(place + steps) % ring.len()].index()] = self.pieces[cell.index()];
            }
            next
        };
        (1..ring.len()).filter(is_allowed).map(turned).collect()
    }

    pub(super) fn count_of(&self, pieces: &[Piece], marbles: Marbles) -> usize {
        pieces.iter().filter(|&&piece| marbles.contains(piece)).count()
    }

    pub(super) fn has_majority(&self, pieces: &[Piece]) -> bool {
        let count = |colour| self.count_of(pieces, Colours::only(colour).into());
        self.board.enemies(self.mover).iter().all(|enemy| count(enemy) < count(self.mover))
    }
}
