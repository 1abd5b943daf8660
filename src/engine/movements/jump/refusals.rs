//! Why a jump or an offer is not legal.

use super::field::{Field, Leap};
use crate::board::{Bits, Cell, Jump, Link, MoveKind, MoveRule};
use crate::engine::refusal::{Illegal, Judge, Refusal};
use crate::engine::requirements;
use crate::engine::words::piece_word;
use crate::messages::{Message, messages};

messages! {
    enum JumpRefusal {
        NoChains,
        Direction { directions: Message },
        NotTwoAway { from: Message, to: Message },
        NoLine { from: Message, to: Message },
        NothingToJump { cell: Message },
        NothingBetween { from: Message, to: Message },
        Several { from: Message, to: Message },
        NotOver { cell: Message, colour: Message },
        Jumped { cell: Message },
        Visited { cell: Message },
        Straight { cell: Message },
        Reverse { cell: Message },
        Tired { cell: Message },
        GoOn { cell: Message },
        Longest { moves: Message },
        UselessOffer { cell: Message },
        NoOfferNow,
    }
}

/// A marble that follows a path for as long as its rule lets it.
pub(super) struct Replay<'r, const N: usize> {
    judge: &'r Judge<'r>,
    jump: &'r Jump,
    field: Field<'r, N>,
    /// With `take last`, the marbles that it has jumped.
    jumped: Bits<N>,
    /// With `no take`, the cells where it has been.
    visited: Bits<N>,
    bearing: Option<u32>,
}

impl<'r, const N: usize> Replay<'r, N> {
    pub fn refuse(judge: &'r Judge, jump: &'r Jump, rule: &MoveRule, path: &[Cell]) -> Refusal {
        let start = path[0];
        let end = path[path.len() - 1];
        if let Some(reason) = judge.not_movable(rule, start) {
            return Refusal::at(0, reason);
        }
        if path.len() > 2 && !jump.chain {
            return Refusal::at(2, JumpRefusal::NoChains);
        }
        let field = Field::new(judge.mover.board, jump, &judge.mover).without(start);
        let mut replay =
            Self { judge, jump, field, jumped: Bits::NONE, visited: Bits::NONE, bearing: None };
        for (done, pair) in path.windows(2).enumerate() {
            replay.visited.insert_if(jump.no_take, pair[0]);
            match replay.leaps(pair[0]).find(|leap| leap.landing == pair[1]) {
                Some(leap) => replay.make(leap),
                None => return replay.refuse_leap(pair[0], pair[1], 4 * done),
            }
        }
        let must_go_on = jump.chain && !jump.may_stop && !jump.no_take;
        let reason = if jump.tired(&judge.mover) == Some(start) {
            JumpRefusal::Tired { cell: judge.cell(start) }
        } else if must_go_on && replay.leaps(end).next().is_some() {
            JumpRefusal::GoOn { cell: judge.cell(end) }
        } else if let Some(refusal) = requirements::refuse_ends(judge, rule, start, end) {
            return refusal;
        } else if jump.longest
            && let Some(moves) = longer(judge, rule, path.len())
        {
            JumpRefusal::Longest { moves }
        } else {
            return Refusal::none();
        };
        Refusal::at(4 * path.len(), reason)
    }

    fn leaps(&self, from: Cell) -> impl Iterator<Item = Leap> + use<N> {
        let visited = self.visited;
        self.field
            .leaps(from, self.bearing)
            .into_iter()
            .filter(move |leap| !visited.contains(leap.landing))
    }

    fn make(&mut self, leap: Leap) {
        self.bearing = Some(leap.bearing);
        if self.jump.take_last {
            self.field.prey = self.field.prey & !Bits::only(leap.over);
            self.jumped.insert(leap.over);
        } else if !self.jump.no_take {
            self.field = self.field.without(leap.over);
        }
    }

    fn refuse_leap(&self, here: Cell, target: Cell, progress: usize) -> Refusal {
        let judge = self.judge;
        let grid = judge.mover.board.grid();
        let from = judge.cell(here);
        let to = judge.cell(target);
        let passed = |link: &Link| {
            let count = grid.ray(link).position(|cell| cell == target)?;
            Some(count).filter(|&count| count == 1 || (count > 1 && self.jump.flying))
        };
        let course = |directions| {
            grid.links_in(here, directions).find_map(|link| Some((link, passed(link)?)))
        };
        let Some((link, count)) = course(self.jump.directions) else {
            return if course(grid.any()).is_some() {
                let directions = judge.directions(self.jump.directions);
                Refusal::at(progress + 2, JumpRefusal::Direction { directions })
            } else if self.jump.flying {
                Refusal::at(progress + 1, JumpRefusal::NoLine { from, to })
            } else {
                Refusal::at(progress + 1, JumpRefusal::NotTwoAway { from, to })
            };
        };
        let between: Vec<Cell> = grid.ray(link).take(count).collect();
        let met: Vec<Cell> =
            between.iter().copied().filter(|&it| !self.field.empty.contains(it)).collect();
        let reason = match (&between[..], &met[..]) {
            (&[over], []) => JumpRefusal::NothingToJump { cell: judge.cell(over) },
            (_, []) => JumpRefusal::NothingBetween { from, to },
            (_, &[over]) => return Refusal::at(progress + 3, self.fault(here, link, over, target)),
            (_, &[first, ..]) if self.jumped.contains(first) => {
                JumpRefusal::Jumped { cell: judge.cell(first) }
            }
            _ => JumpRefusal::Several { from, to },
        };
        Refusal::at(progress + 2, reason)
    }

    /// For a jump in a right direction, over one marble.
    fn fault(&self, here: Cell, link: &Link, over: Cell, target: Cell) -> Message {
        let judge = self.judge;
        let reason = if self.jumped.contains(over) {
            JumpRefusal::Jumped { cell: judge.cell(over) }
        } else if !self.field.prey.contains(over) {
            let colour = piece_word(judge.mover.board, judge.mover.piece(over));
            JumpRefusal::NotOver { cell: judge.cell(over), colour }
        } else if self.jumped.contains(target) {
            JumpRefusal::Jumped { cell: judge.cell(target) }
        } else if !self.field.empty.contains(target) {
            return Illegal::Filled { cell: judge.cell(target) }.into();
        } else if self.jump.may_follow(self.bearing, link.bearing) {
            JumpRefusal::Visited { cell: judge.cell(target) }
        } else if self.jump.straight {
            JumpRefusal::Straight { cell: judge.cell(here) }
        } else {
            JumpRefusal::Reverse { cell: judge.cell(here) }
        };
        reason.into()
    }
}

/// Some legal chains of a rule whose paths have more than so many cells, if there are any.
fn longer(judge: &Judge, rule: &MoveRule, cells: usize) -> Option<Message> {
    let moves = judge.choices(|other| {
        other.played.kind == Some(MoveKind::Jump) && other.played.name.path().len() > cells
    });
    (moves != Message::NONE && (rule.is_compulsory() || !judge.is_compulsory)).then_some(moves)
}

pub(super) fn offer(judge: &Judge) -> Refusal {
    let cell = judge.name.first();
    if !judge.mover.position.turn.may_offer {
        Refusal::at(1, JumpRefusal::NoOfferNow)
    } else if let Some(reason) = judge.filled(cell) {
        Refusal::at(1, reason)
    } else {
        Refusal::at(1, JumpRefusal::UselessOffer { cell: judge.cell(cell) })
    }
}
