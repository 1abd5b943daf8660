//! Why a jump or an offer is not legal.

use crate::board::{Cell, Jump, MoveKind, MoveRule};
use crate::engine::mover::Mover;
use crate::engine::position::Position;
use crate::engine::refusal::{Illegal, Judge, Refusal};
use crate::messages::{Message, messages};

messages! {
    enum JumpRefusal {
        NoChains,
        Direction { directions: Message },
        NotTwoAway { from: Message, to: Message },
        NothingToJump { cell: Message },
        NotOver { cell: Message, colour: Message },
        Tired { cell: Message },
        GoOn { cell: Message },
        Longest { moves: Message },
        NotNow,
        UselessOffer { cell: Message },
        NoOfferNow,
    }
}

impl Jump {
    pub(super) fn refuse_path(&self, judge: &Judge, rule: &MoveRule, path: &[Cell]) -> Refusal {
        if let Some(reason) = judge.not_own(path[0]) {
            return Refusal::at(0, reason);
        }
        if path.len() > 2 && !self.chain {
            return Refusal::at(2, JumpRefusal::NoChains);
        }
        let board = judge.mover.board;
        let mut position = judge.mover.position.clone();
        let done = self.replay(board, &mut position, path).len();
        let here = path[done];
        if let Some(&target) = path.get(done + 1) {
            return self.refuse_hop(judge, &position, [here, target], 4 * done);
        }
        let reason = if self.tired(&judge.mover) == Some(path[0]) {
            JumpRefusal::Tired { cell: judge.cell(path[0]) }
        } else if self.chain && self.can_go_on(&Mover::new(board, &position), here) {
            JumpRefusal::GoOn { cell: judge.cell(here) }
        } else if self.longest && (rule.is_compulsory() || !judge.is_forced) {
            JumpRefusal::Longest {
                moves: judge.choices(|other| other.played.kind == MoveKind::Jump),
            }
        } else {
            return Refusal::otherwise(JumpRefusal::NotNow);
        };
        Refusal::at(4 * path.len(), reason)
    }

    /// For a jump that is not possible in `position`, which the jumps before it have led to.
    fn refuse_hop(
        &self,
        judge: &Judge,
        position: &Position,
        [here, target]: [Cell; 2],
        progress: usize,
    ) -> Refusal {
        let board = judge.mover.board;
        let over = |directions| {
            let mut links = board.grid().links_in(here, directions);
            links.find(|link| link.beyond == Some(target))?.next
        };
        let Some(over) = over(self.directions) else {
            return if over(board.grid().any()).is_some() {
                let directions = judge.directions(self.directions);
                Refusal::at(progress + 2, JumpRefusal::Direction { directions })
            } else {
                let reason =
                    JumpRefusal::NotTwoAway { from: judge.cell(here), to: judge.cell(target) };
                Refusal::at(progress + 1, reason)
            };
        };
        let cell = judge.cell(over);
        let reason: Message = match position.at(over) {
            None => JumpRefusal::NothingToJump { cell }.into(),
            Some(colour) if !self.over.contains(colour) => {
                JumpRefusal::NotOver { cell, colour: board.colour_word(colour) }.into()
            }
            Some(_) => Illegal::Filled { cell: judge.cell(target) }.into(),
        };
        Refusal::at(progress + 2, reason)
    }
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
