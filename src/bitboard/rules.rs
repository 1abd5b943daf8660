//! The rules that a filling game may have. Each field of a design is named here, so that a new one
//! does not compile until somebody has said whether the fast paths can play it.

#![deny(clippy::wildcard_enum_match_arm)]

use rustc_hash::FxHashSet;

use crate::board::{CellSet, Condition, Design, Directions, Goal, MoveRule, Player, Setup};

/// What all the players have in common.
#[derive(Default)]
pub(super) struct Rules {
    /// `None` if no move rolls.
    pub roll_from: Option<CellSet>,
    pub place_in: CellSet,
    /// Where anybody may set a marble down before play.
    pub setup_in: CellSet,
    pub lines: FxHashSet<(u32, Directions)>,
}

impl Rules {
    pub fn of(design: &Design) -> Option<Self> {
        let Design {
            grid,
            players,
            // The plan is made from these.
            grooves: _,
            start: _,
            colours: _,
            // These are read from each position, which must be past its setup.
            last_starts: _,
            draw_after: _,
            // These have no part in play.
            title: _,
            about: _,
            author: _,
            regions: _,
            claims: _,
            print: _,
        } = design;
        let first = players.first().filter(|_| players.len() > 1 && grid.floors() == 1)?;
        let mut rules = Self::default();
        for player in players {
            // Hands are read from each position.
            let Player { moves, wins, losses, take_backs, score, setup, supply: _ } = player;
            let is_plain = losses.is_empty() && take_backs.is_empty() && score.is_none();
            if !is_plain || *moves != first.moves || *wins != first.wins {
                return None;
            }
            if let Some(Setup { cells, count: _ }) = setup {
                rules.setup_in = rules.setup_in.union(cells);
            }
        }
        for rule in &first.moves {
            match rule {
                MoveRule::Roll { from } => {
                    rules.roll_from = Some(from.union(&rules.roll_from.unwrap_or_default()))
                }
                MoveRule::Place { cells } => rules.place_in = rules.place_in.union(cells),
                MoveRule::Lift
                | MoveRule::Step { .. }
                | MoveRule::Jump(_)
                | MoveRule::Run(_)
                | MoveRule::Sidestep { .. }
                | MoveRule::Turn { .. } => return None,
            }
        }
        rules.lines = first.wins.iter().map(plain_line).collect::<Option<_>>()?;
        Some(rules)
    }
}

fn plain_line(goal: &Goal) -> Option<(u32, Directions)> {
    let [Condition::Line { length, exactly: false, along }] = goal[..] else { return None };
    Some((length, along))
}
