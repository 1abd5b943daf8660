//! Goes through a player's rules: tier by tier, rule by rule, and part by part.

use std::ops::ControlFlow::{self, Continue};

use super::{Demand, Flow, Lister, Quota, Stop, Task};
use crate::board::{Item, MoveKind, MoveRule, MustTake, Overlap, Tier};
use crate::engine::action::{Action, Deed};
use crate::engine::movements::{Mechanics, setup, with_movement};
use crate::engine::{effects, requirements};

impl<'l, const N: usize> Lister<'l, N> {
    #[inline(never)]
    pub(super) fn everything(&mut self) -> Flow {
        let turn = &self.position.turn;
        let seat = turn.to_move;
        if turn.in_setup {
            return setup::list(self);
        }
        if let Some(midturn) = turn.midturn {
            let rule = self.board.player(seat).moves[midturn.rule as usize].part(midturn.part);
            self.quota = Quota::AtLeast(midturn.owed.into());
            self.list.owed = midturn.owed.into();
            return self.later_part(rule, midturn.rule, midturn.part);
        }
        let may_swap = turn.may_swap();
        let tiers = &self.board.tables().agendas[seat.index()].tiers;
        if self.order.wants_any {
            // Whichever tier has the legal moves, a move of any shows that there are some.
            tiers.iter().rev().try_for_each(|tier| self.rules(&tier.items, 0))?;
        } else if self.order.by_parts && self.board.has_parts() {
            if let Some(Demand { tier, owed }) = self.demand(tiers)? {
                self.rules(&tier.items, owed)?;
            }
        } else {
            self.first_tier(tiers)?;
        }
        if may_swap {
            self.list.push_one(None, Action::new(Deed::Swap));
        }
        self.check_room()
    }

    #[inline(always)]
    fn first_tier(&mut self, tiers: &[Tier]) -> Flow {
        for tier in tiers {
            let Some(owed) = self.owed_in(tier)? else { continue };
            self.rules(&tier.items, owed)?;
            if !self.list.is_empty() {
                break;
            }
        }
        Continue(())
    }

    /// What each move of a tier must capture, unless that shows that it has none.
    #[inline(always)]
    fn owed_in(&mut self, tier: &Tier) -> ControlFlow<Stop, Option<u32>> {
        match tier.must_take {
            None => Continue(Some(0)),
            Some(MustTake::Some) => Continue(Some(1)),
            Some(MustTake::Most) => self.most_taken(tier),
        }
    }

    #[inline(never)]
    fn most_taken(&mut self, tier: &Tier) -> ControlFlow<Stop, Option<u32>> {
        let by_parts = std::mem::take(&mut self.order.by_parts);
        self.quota = Quota::Measuring(0);
        self.items(&tier.items)?;
        self.order.by_parts = by_parts;
        let (Quota::Measuring(most) | Quota::AtLeast(most)) = self.quota;
        Continue((most > 0).then_some(most))
    }

    pub(super) fn demand<'b>(
        &mut self,
        tiers: &'b [Tier],
    ) -> ControlFlow<Stop, Option<Demand<'b>>> {
        for (place, tier) in tiers.iter().enumerate() {
            let Some(owed) = self.owed_in(tier)? else { continue };
            let is_free = place + 1 == tiers.len() && owed == 0 && !tier.is_compulsory;
            if is_free || self.is_possible(|lister| lister.rules(&tier.items, owed))? {
                return Continue(Some(Demand { tier, owed }));
            }
        }
        Continue(None)
    }

    #[inline(always)]
    pub(super) fn rules(&mut self, items: &[Item], owed: u32) -> Flow {
        self.quota = Quota::AtLeast(owed);
        self.list.owed = owed;
        self.items(items)
    }

    fn items(&mut self, items: &[Item]) -> Flow {
        let rules = &self.board.player(self.position.turn.to_move).moves;
        for item in items {
            if item.needs.is_some_and(|marbles| self.position.bits_of::<N>(marbles).is_empty()) {
                continue;
            }
            let rule = &rules[item.rule as usize];
            if self.position.turn.offered.is_some() && rule.kind() != MoveKind::Jump {
                continue;
            }
            let is_paid = |owed| owed <= u32::from(item.always_takes);
            let is_free = matches!(self.quota, Quota::AtLeast(owed) if is_paid(owed));
            if item.is_plain && is_free && self.order.target.is_none() {
                let first_motion = self.list.motions.len();
                let task = Task { rule: Some(rule), number: item.rule, ..Task::default() };
                self.task = Task { ends_freely: true, first_motion, ..task };
            } else if !self.begin_item(item, rules) {
                continue;
            }
            self.movement(rule)?;
        }
        Continue(())
    }

    /// Says whether the rule may add any turns now.
    #[inline(never)]
    fn begin_item(&mut self, item: &Item, rules: &'l [MoveRule]) -> bool {
        let rule = &rules[item.rule as usize];
        let is_open = |&rule: &u32| requirements::is_open(&self.mover(), &rules[rule as usize]);
        if !is_open(&item.rule) || (self.order.merges && item.wider.iter().any(is_open)) {
            return false;
        }
        let is_merged = match &item.overlap {
            Overlap::Never => false,
            Overlap::While(others) => others.iter().any(is_open),
            Overlap::Always => !(self.order.by_parts && rule.then.is_some()),
        };
        self.begin(rule, item.rule, 0, is_merged, item.always_takes);
        true
    }

    #[inline(never)]
    pub(super) fn later_part(&mut self, rule: &'l MoveRule, number: u32, part: u8) -> Flow {
        if !requirements::is_open(&self.mover(), rule) {
            return Continue(());
        }
        self.begin(rule, number, part, !self.order.by_parts, false);
        self.movement(rule)
    }

    #[inline(always)]
    fn begin(
        &mut self,
        rule: &'l MoveRule,
        number: u32,
        part: u8,
        is_merged: bool,
        always_takes: bool,
    ) {
        let is_last = rule.then.is_none();
        let stops_here = !is_last && self.order.by_parts;
        let owes = match self.quota {
            Quota::AtLeast(owed) => owed > u32::from(always_takes) && !stops_here,
            Quota::Measuring(_) => true,
        };
        let may_fail =
            rule.requirements.capturing && !effects::foresees_captures(&self.mover(), rule);
        let is_judged = owes || may_fail || self.order.target.is_some();
        self.task = Task {
            rule: Some(rule),
            number,
            part,
            is_tried: is_judged || (is_merged && self.order.merges) || !(is_last || stops_here),
            ends_freely: is_last && !is_judged && self.position.turn.out == self.out,
            first_motion: self.list.motions.len(),
            arrival: None,
        };
    }

    #[inline(always)]
    fn movement(&mut self, rule: &MoveRule) -> Flow {
        let action = self.choice(Deed::Move(self.task.number));
        with_movement!(rule, |movement| movement.list(self, rule, action))
    }

    /// Whether the other player could take the marble that has just been offered.
    pub fn is_answerable(&mut self) -> ControlFlow<Stop, bool> {
        let turn = self.position.turn;
        let Some(opponent) = self.board.enemies(turn.to_move).iter().next() else {
            return Continue(false);
        };
        self.position.turn.to_move = opponent;
        self.position.turn.is_first = false;
        let answer = self.is_possible(Self::everything);
        self.position.turn = turn;
        answer
    }
}
