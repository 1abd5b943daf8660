//! `move step`: a marble goes along a line, to the next cell or further.
//!
//! An action's cell is where the marble ends. Steps that are listed bearing by bearing have theirs,
//! and those listed marble by marble have one more than the cell that they leave as their extent.

use std::ops::ControlFlow::Continue;

use super::{Footprint, Ground, Mechanics, Precedence, link_rank};
use crate::board::{
    Bits, Cell, Colour, Colours, Distance, Feature, Grid, Link, MoveRule, Step, Traits,
};
use crate::engine::action::Action;
use crate::engine::gesture::{Caption, Gesture, Hand, Manner, Prompt, ends, travels_along};
use crate::engine::lister::{Flow, Lister};
use crate::engine::mover::Mover;
use crate::engine::moves::{Motion, Move};
use crate::engine::notation::Name;
use crate::engine::refusal::{Judge, Refusal};
use crate::engine::words::piece_word;
use crate::engine::{effects, requirements};
use crate::messages::{Message, messages};

messages! {
    enum StepRefusal {
        NotNext { from: Message, to: Message },
        NoLine { from: Message, to: Message },
        Direction { directions: Message },
        Blocked { cell: Message, colour: Message },
        Exactly { found: usize, steps: usize },
        TooShort { found: usize, least: usize },
        TooFar { found: usize, most: usize },
        GoesOn { cell: Message },
        LineCount { found: usize, marbles: usize },
    }
}

#[inline(always)]
fn origin(grid: &Grid, action: Action) -> Cell {
    match action.extent.checked_sub(1) {
        Some(index) => Cell::new(index as usize),
        None => grid
            .link(action.cell, action.bearing ^ 1)
            .and_then(|link| link.next)
            .unwrap_or(action.cell),
    }
}

impl Step {
    /// The least and the most cells that a marble goes along a link.
    #[inline(always)]
    fn span(&self, mover: &Mover, link: &Link) -> (usize, usize) {
        let grid = mover.board.grid();
        let exactly = match self.distance {
            Distance::Range { least, most } => {
                return (least as usize, most.map_or(usize::MAX, |most| most as usize));
            }
            Distance::Furthest => {
                grid.ray(link).take_while(|&cell| mover.position.is_empty(cell)).count()
            }
            Distance::Line => {
                grid.line(link).cells.iter().filter(|&&cell| !mover.position.is_empty(cell)).count()
            }
        };
        (exactly, exactly)
    }

    /// The cells that a marble can get to, whatever stands on them.
    #[inline(always)]
    pub(super) fn reach<const N: usize>(&self, mover: &Mover, from: Cell) -> Bits<N> {
        let grid = mover.board.grid();
        let mut cells = Bits::NONE;
        for link in grid.links_in(from, self.directions) {
            let (least, most) = self.span(mover, link);
            for (passed, cell) in grid.ray(link).take(most).enumerate() {
                cells.insert_if(passed + 1 >= least, cell);
                if mover.position.piece(cell).is_some_and(|piece| !self.over.contains(piece)) {
                    break;
                }
            }
        }
        cells
    }

    /// The steps of some `movable` marbles to an `empty` neighbour, with nothing to follow.
    #[inline(always)]
    fn list_short<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        action: Action,
        movable: Bits<N>,
        empty: Bits<N>,
    ) -> Flow {
        /// So few marbles are sooner asked one by one than bearing by bearing.
        const FEW: u32 = 3;
        let Mover { position, seat, .. } = lister.mover();
        if N == 1
            && position.on_board(seat) <= FEW
            && let Some(neighbours) = lister.board.tables().neighbours.along(self.directions)
        {
            for from in movable.iter() {
                lister.allow(action.by(1 + from), empty & Bits([neighbours[from]; N]))?;
            }
            return Continue(());
        }
        lister.allow_along(action, self.directions, &None, |way| empty & way.after.of(movable))
    }

    /// The steps of some `movable` marbles that go far, capture or have effects.
    #[inline(never)]
    fn list_others<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
        movable: Bits<N>,
        empty: Bits<N>,
    ) -> Flow {
        let mover = lister.mover();
        let prey = mover.endings(rule, mover.position.bits_of(self.onto));
        let forecast = effects::forecast(&mover, rule);
        let landings = [(empty, action), (prey, action.capturing(true))];
        let landings = landings.into_iter().filter(|(cells, _)| !cells.is_empty());
        if self.distance == Distance::ONE {
            for (cells, action) in landings {
                lister.allow_along(action, self.directions, &forecast, |way| {
                    cells & way.after.of(movable)
                })?;
            }
            return Continue(());
        }
        for from in movable.cells() {
            let reach = self.reach(&lister.mover(), from);
            for (cells, action) in landings.clone() {
                lister.allow_arrivals(action.by(1 + from.index()), cells & reach, &forecast)?;
            }
        }
        Continue(())
    }

    /// Why a marble cannot get to a cell, whatever stands there.
    fn refuse_way(&self, judge: &Judge, from: Cell, to: Cell) -> Option<Refusal> {
        let grid = judge.mover.board.grid();
        let distance = |link: &Link| Some(1 + grid.ray(link).position(|cell| cell == to)?);
        let leads_there = |link: &&Link| {
            distance(link).is_some_and(|found| found == 1 || self.distance != Distance::ONE)
        };
        if !grid.links(from).iter().any(|link| leads_there(&link)) {
            let [from, to] = [from, to].map(|cell| judge.cell(cell));
            let reason = match self.distance {
                Distance::ONE => StepRefusal::NotNext { from, to },
                _ => StepRefusal::NoLine { from, to },
            };
            return Some(Refusal::at(1, reason));
        }
        let mut refusals = Vec::new();
        for link in grid.links_in(from, self.directions).filter(leads_there) {
            refusals.push(Refusal::at(3, self.obstacle(judge, link, distance(link)?)?));
        }
        let directions = judge.directions(self.directions);
        Some(
            Refusal::furthest(refusals.into_iter())
                .unwrap_or(Refusal::at(2, StepRefusal::Direction { directions })),
        )
    }

    /// What keeps a marble from going so many cells along a link.
    fn obstacle(&self, judge: &Judge, link: &Link, found: usize) -> Option<StepRefusal> {
        let Mover { board, position, .. } = judge.mover;
        for cell in board.grid().ray(link).take(found - 1) {
            if let Some(piece) = position.piece(cell).filter(|&piece| !self.over.contains(piece)) {
                return Some(StepRefusal::Blocked {
                    cell: judge.cell(cell),
                    colour: piece_word(board, piece),
                });
            }
        }
        let (least, most) = self.span(&judge.mover, link);
        Some(match self.distance {
            _ if (least..=most).contains(&found) => return None,
            // Just past the furthest is a marble, which is the landing's fault.
            Distance::Furthest if found > most => return None,
            Distance::Furthest => {
                StepRefusal::GoesOn { cell: judge.cell(board.grid().ray(link).nth(most - 1)?) }
            }
            Distance::Line => StepRefusal::LineCount { found, marbles: most },
            Distance::Range { .. } if least == most => StepRefusal::Exactly { found, steps: most },
            Distance::Range { .. } if found < least => StepRefusal::TooShort { found, least },
            Distance::Range { .. } => StepRefusal::TooFar { found, most },
        })
    }

    /// The first way in which a marble can go from one cell to another, both included.
    fn path(&self, mover: &Mover, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        let grid = mover.board.grid();
        grid.links_in(from, self.directions).find_map(|link| {
            let (least, most) = self.span(mover, link);
            let found = 1 + grid.ray(link).take(most).position(|cell| cell == to)?;
            let is_passable =
                |cell| mover.position.piece(cell).is_none_or(|it| self.over.contains(it));
            let is_open = found >= least && grid.ray(link).take(found - 1).all(is_passable);
            is_open.then(|| [from].into_iter().chain(grid.ray(link).take(found)).collect())
        })
    }
}

impl Mechanics for Step {
    fn traits(&self, _: Colours, traits: &mut Traits) {
        let Self { distance, over, onto_empty, onto, directions: _ } = *self;
        traits.note(Feature::Slide, distance != Distance::ONE || !over.is_empty());
        traits.note(Feature::StepOnto, !onto.is_empty() || !onto_empty);
        traits.rearranges = true;
        traits.moves_without_adding = true;
        traits.moves_without_taking |= onto_empty;
        traits.strikes |= !onto.is_empty();
        traits.prey = traits.prey.union(onto.colours());
    }

    fn footprint(&self, rule: &MoveRule, seat: Colour, ground: Ground) -> Footprint {
        let mut footprint = Footprint::of_landing(rule, seat, self.onto_empty, self.onto);
        // The longer steps of one marble are listed as one set.
        footprint.is_distinct &= ground.has_single_links || self.distance != Distance::ONE;
        footprint
    }

    fn list<const N: usize>(
        &self,
        lister: &mut Lister<N>,
        rule: &MoveRule,
        action: Action,
    ) -> Flow {
        let mover = lister.mover();
        let movable: Bits<N> = mover.movable(rule);
        if movable.is_empty() {
            return Continue(());
        }
        let empty = if self.onto_empty { mover.endings(rule, mover.empty()) } else { Bits::NONE };
        let is_short = self.distance == Distance::ONE;
        // Most steps are of this kind, and are worth code of their own.
        if is_short && self.onto.is_empty() && mover.board.player(mover.seat).effects.is_empty() {
            return self.list_short(lister, action, movable, empty);
        }
        self.list_others(lister, rule, action, movable, empty)
    }

    #[inline(always)]
    fn motions(&self, mover: &Mover, _: &MoveRule, action: Action, motions: &mut Vec<Motion>) {
        mover.add_landing(origin(mover.board.grid(), action), action.cell, motions);
    }

    fn name(&self, grid: &Grid, actions: &[Action]) -> Name {
        Name::through(&[origin(grid, actions[0]), actions[0].cell])
    }

    fn precedence(&self, grid: &Grid, action: Action) -> Precedence {
        let from = origin(grid, action);
        if action.extent == 0 {
            return [from.index() as u32, link_rank(grid, from, action.bearing), 0, 0];
        }
        let course = |link: &Link| {
            let passed = grid.ray(link).position(|cell| cell == action.cell)?;
            let is_in_range = match self.distance {
                Distance::Range { least, most } => {
                    (least..=most.unwrap_or(u32::MAX)).contains(&(passed as u32 + 1))
                }
                Distance::Furthest | Distance::Line => true,
            };
            let rank = [from.index() as u32, link_rank(grid, from, link.bearing), passed as u32, 0];
            is_in_range.then_some(rank)
        };
        grid.links_in(from, self.directions).find_map(course).unwrap_or_default()
    }

    fn manners(&self, hand: &Hand, rule: &MoveRule, played: &Move) -> Vec<Manner> {
        let (from, to) = ends(played);
        let landing = if !hand.mover.position.is_empty(to) {
            Prompt::StepOnto
        } else if self.distance == Distance::ONE {
            Prompt::StepTo
        } else {
            Prompt::SlideTo
        };
        let path = self.path(&hand.mover, from, to).unwrap_or(vec![from, to]);
        vec![Manner {
            caption: Caption::Step { from: hand.name(from), to: hand.name(to) }.into(),
            travels: travels_along(played, &path, false),
            gestures: vec![Gesture::usual([
                hand.take_up(rule, Prompt::Step).at(from),
                landing.at(to),
            ])],
        }]
    }

    fn refuse(&self, judge: &Judge, rule: &MoveRule) -> Option<Refusal> {
        let &[from, to] = judge.name.as_path()? else { return None };
        if let Some(reason) = judge.not_movable(rule, from) {
            return Some(Refusal::at(0, reason));
        }
        let landing = || {
            let reason = if self.onto.is_empty() {
                judge.filled(to)
            } else {
                judge.bad_landing(to, self.onto_empty, self.onto)
            };
            Some(Refusal::at(4, reason?))
        };
        let refusal = self.refuse_way(judge, from, to).or_else(landing);
        refusal
            .or_else(|| requirements::refuse_ends(judge, rule, from, to))
            .or(Some(Refusal::none()))
    }
}
