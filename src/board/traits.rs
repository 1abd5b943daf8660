//! What a player's moves can do to the marbles.
//!
//! Every rule is taken apart here field by field, so that a new move or option does not compile
//! until somebody has said what it can do.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Colours, Edge, Jump, MoveKind, MoveRule, Player, Run};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traits {
    /// Brings marbles from the hand.
    pub uses_hand: bool,
    /// Brings marbles from outside the game.
    pub offers: bool,
    /// Has a jump.
    pub jumps: bool,
    /// The colours that can be captured.
    pub prey: Colours,
    /// Captures in a way that may leave no marble on the board, which a jump never does.
    pub drops: bool,
    /// Returns marbles to the hand.
    pub takes_back: bool,
    /// Moves marbles that are on the board already.
    pub rearranges: bool,
    /// Has a move that neither adds a marble nor raises one.
    pub moves_without_adding: bool,
    /// Has a move that need not capture.
    pub moves_without_taking: bool,
    /// The position remembers which marble jumped last.
    pub has_fresh: bool,
    /// The position remembers which run moved last.
    pub has_no_undo: bool,
}

impl Traits {
    pub(super) fn of(player: &Player, all: Colours) -> Self {
        let Player { moves, take_backs, supply: _, setup: _, wins: _, losses: _, score: _ } =
            player;
        let mut traits = Self { takes_back: !take_backs.is_empty(), ..Self::default() };
        for rule in moves {
            match rule {
                MoveRule::Roll { from: _ } | MoveRule::Place { cells: _ } => {
                    traits.uses_hand = true;
                    traits.moves_without_taking = true;
                }
                MoveRule::Lift => {
                    traits.rearranges = true;
                    traits.moves_without_taking = true;
                }
                MoveRule::Step { directions: _ }
                | MoveRule::Sidestep { directions: _, up_to: _ }
                | MoveRule::Turn { majority: _ } => {
                    traits.rearranges = true;
                    traits.moves_without_adding = true;
                    traits.moves_without_taking = true;
                }
                MoveRule::Jump(jump) => traits.add_jump(jump),
                MoveRule::Run(run) => traits.add_run(run, all),
            }
        }
        traits
    }

    fn add_jump(&mut self, jump: &Jump) {
        let Jump { over, fresh, offer, directions: _, chain: _, compulsory: _, longest: _ } = *jump;
        self.prey = self.prey.union(over);
        self.jumps = true;
        self.offers |= offer;
        self.has_fresh |= fresh;
        self.rearranges = true;
        self.moves_without_adding = true;
        self.moves_without_taking |= offer;
    }

    fn add_run(&mut self, run: &Run, all: Colours) {
        let Run {
            kind,
            edge,
            keep,
            no_undo,
            // These only say which runs may move, how far, and who moves next.
            directions: _,
            from: _,
            majority: _,
            outnumber: _,
            up_to: _,
            length: _,
            free_behind: _,
            travel: _,
            gather: _,
            again: _,
        } = *run;
        match edge {
            Edge::Stops | Edge::Wraps => {}
            Edge::Drops => {
                self.drops = true;
                self.prey = self.prey.union(all.difference(keep));
            }
        }
        self.uses_hand |= kind == MoveKind::Insert;
        self.has_no_undo |= no_undo;
        self.rearranges = true;
        self.moves_without_adding |= kind != MoveKind::Insert;
        self.moves_without_taking = true;
    }

    pub fn adds_marbles(self) -> bool {
        self.uses_hand || self.offers
    }

    pub fn removes_marbles(self) -> bool {
        self.jumps || self.drops || self.takes_back
    }
}
