//! The rules that a peg puzzle may have. Each field of a design is named here, so that a new one
//! does not compile until somebody has said whether the proofs still hold with it.

use crate::board::{Colour, Condition, Design, Directions, Goal, Jump, MoveRule, Player};

pub(super) struct PegRules<'d> {
    pub directions: Directions,
    pub fresh: bool,
    pub wins: &'d [Goal],
}

impl<'d> PegRules<'d> {
    pub fn of(design: &'d Design) -> Option<Self> {
        let Design {
            players,
            colours,
            draw_after: None,
            // The puzzle is made from the grid and from a position past its setup.
            grid: _,
            start: _,
            last_starts: _,
            // These have no part in a game of jumps.
            grooves: _,
            title: _,
            about: _,
            author: _,
            regions: _,
            claims: _,
            print: _,
        } = design
        else {
            return None;
        };
        let ([player], [_]) = (&players[..], &colours[..]) else { return None };
        // No jump uses the hand or earns a take-back, and no score solves a puzzle.
        let Player { moves, wins, losses, supply: _, take_backs: _, score: _, setup: _ } = player;
        if !losses.iter().all(|goal| *goal == [Condition::Stuck]) {
            return None;
        }
        let Some(MoveRule::Jump(first)) = moves.first() else { return None };
        let mut rules = Self { directions: Directions::NONE, fresh: first.fresh, wins };
        for rule in moves {
            // Without a chain, every jump is a longest one.
            let MoveRule::Jump(Jump {
                directions,
                over,
                fresh,
                compulsory,
                chain: false,
                offer: false,
                longest: _,
            }) = *rule
            else {
                return None;
            };
            if !over.contains(Colour::new(0))
                || fresh != first.fresh
                || compulsory != first.compulsory
            {
                return None;
            }
            rules.directions = rules.directions.union(directions);
        }
        Some(rules)
    }
}
