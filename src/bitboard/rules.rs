//! The rules that a filling game may have. Each field of a design is named here, so that a new one
//! does not compile until somebody has said whether the fast paths can play it.

use rustc_hash::FxHashSet;

use crate::board::{
    Board, CellSet, Condition, Design, Directions, Feature, Goal, MoveKind, Player, Setup,
};

/// A swap changes nothing on the board, and is left to whoever uses the plan.
const ALLOWED: [Feature; 3] =
    [Feature::Move(MoveKind::Roll), Feature::Move(MoveKind::Place), Feature::Swap];

/// A goal that is one `line` condition.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct LineGoal {
    pub length: u32,
    pub exactly: bool,
    pub along: Directions,
}

/// What all the players have in common.
#[derive(Default)]
pub(super) struct Rules {
    /// `None` if no move rolls.
    pub roll_from: Option<CellSet>,
    pub place_in: CellSet,
    /// Where anybody may set a marble down before play.
    pub setup_in: CellSet,
    pub wins: FxHashSet<LineGoal>,
    pub losses: FxHashSet<LineGoal>,
}

impl Rules {
    pub fn of(board: &Board) -> Option<Self> {
        let Design {
            grid,
            players,
            // The plan is made from these.
            grooves: _,
            start: _,
            colours: _,
            // These are read from each position, which must be past its setup.
            first: _,
            last_starts: _,
            draw_after: _,
            // These are among the features.
            kinds: _,
            swap: _,
            // These have no part in play.
            title: _,
            about: _,
            translations: _,
            author: _,
            variant: _,
            regions: _,
            labels: _,
            claims: _,
            print: _,
        } = board.design();
        let [first, _, others @ ..] = &players[..] else { return None };
        // Of three or more, one who loses would leave the others playing.
        let loss_ends_game = first.losses.is_empty() || others.is_empty();
        if grid.floors() > 1 || !board.only_uses(&ALLOWED) || !loss_ends_game {
            return None;
        }
        let mut rules = Self::default();
        for player in players {
            let Player {
                moves,
                wins,
                losses,
                score,
                setup,
                // Hands are read from each position.
                supply: _,
                // These are among the features.
                must_take: _,
                promotions: _,
                effects: _,
                // The rules have these worked in.
                facing: _,
                regions: _,
            } = player;
            let is_alike = *moves == first.moves && *wins == first.wins && *losses == first.losses;
            if !is_alike || score.is_some() {
                return None;
            }
            if let Some(Setup { cells, count: _ }) = setup {
                rules.setup_in = rules.setup_in.union(cells);
            }
        }
        for rule in &first.moves {
            let cells = rule.beginnings(&board.tables().all);
            if rule.kind() == MoveKind::Roll {
                rules.roll_from = Some(cells.union(&rules.roll_from.unwrap_or_default()));
            } else {
                rules.place_in = rules.place_in.union(&cells);
            }
        }
        rules.wins = first.wins.iter().map(line_goal).collect::<Option<_>>()?;
        rules.losses = first.losses.iter().map(line_goal).collect::<Option<_>>()?;
        Some(rules)
    }
}

fn line_goal(goal: &Goal) -> Option<LineGoal> {
    let [Condition::Line { length, exactly, along }] = goal[..] else { return None };
    Some(LineGoal { length, exactly, along })
}
