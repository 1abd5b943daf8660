//! The rules that a peg puzzle may have. Each field of a design is named here, so that a new one
//! does not compile until somebody has said whether the proofs still hold with it.

use crate::board::{
    Board, Colour, Condition, Design, Directions, Feature, Goal, MoveKind, Piece, Player,
};

/// Without a chain, every jump is a longest one.
const ALLOWED: [Feature; 4] =
    [Feature::Move(MoveKind::Jump), Feature::Fresh, Feature::Compulsory, Feature::Longest];

pub(super) struct PegRules<'d> {
    pub directions: Directions,
    pub fresh: bool,
    pub wins: &'d [Goal],
}

impl<'d> PegRules<'d> {
    pub fn of(board: &'d Board) -> Option<Self> {
        let Design {
            players,
            colours,
            draw_after: None,
            // The puzzle is made from the grid and from a position past its setup.
            grid: _,
            start: _,
            first: _,
            last_starts: _,
            // These are among the features.
            kinds: _,
            swap: _,
            // These have no part in a game of jumps.
            grooves: _,
            title: _,
            about: _,
            translations: _,
            author: _,
            variant: _,
            regions: _,
            labels: _,
            claims: _,
            print: _,
        } = board.design()
        else {
            return None;
        };
        let ([player], [_]) = (&players[..], &colours[..]) else { return None };
        let Player {
            moves,
            wins,
            losses,
            setup: _,
            // No jump uses the hand, and no score solves a puzzle.
            supply: _,
            score: _,
            // These are among the features.
            must_take: _,
            promotions: _,
            effects: _,
            // The rules have these worked in.
            facing: _,
            regions: _,
        } = player;
        if !board.only_uses(&ALLOWED) || !losses.iter().all(|goal| *goal == [Condition::Stuck]) {
            return None;
        }
        let first = moves.first()?;
        let fresh = first.as_jump()?.fresh;
        let mut directions = Directions::NONE;
        for rule in moves {
            let jump = rule.as_jump()?;
            let is_alike = jump.fresh == fresh && rule.is_compulsory() == first.is_compulsory();
            if !is_alike || !jump.over.contains(Piece::plain(Colour::new(0))) {
                return None;
            }
            directions = directions.union(jump.directions);
        }
        Some(Self { directions, fresh, wins })
    }
}
