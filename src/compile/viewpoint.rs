//! What the words of a rule mean to one player.

use super::reporter::Reporter;
use super::scope::Scope;
use super::{ambiguities, directions, marbles};
use crate::board::{CellSet, Colour, Colours, Directions, Grid, Marbles};
use crate::syntax::tree::{self, Region, Word};

#[derive(Clone, Copy)]
pub(super) struct Viewpoint<'s> {
    pub scope: &'s Scope<'s>,
    pub seat: Colour,
    /// Whether the rule in hand is for all players.
    pub is_common: bool,
}

impl<'s> Viewpoint<'s> {
    pub fn grid(self) -> &'s Grid {
        self.scope.grid()
    }

    pub fn cells(self, region: &Region, reporter: &mut Reporter) -> Option<CellSet> {
        self.scope.regions.seen_by(Some(self.seat), region, reporter)
    }

    /// The cells of a region that may be left out to mean all of them.
    pub fn or_all(self, region: Option<&Region>, reporter: &mut Reporter) -> Option<CellSet> {
        match region {
            Some(region) => self.cells(region, reporter),
            None => Some(self.scope.areas().all()),
        }
    }

    /// Without any word, those of a move that names none.
    pub fn directions(self, words: &[Word], reporter: &mut Reporter) -> Option<Directions> {
        self.directions_or(self.grid().usual(), words, reporter)
    }

    /// The ways in which the marbles of a group hold together.
    pub fn joins(self, words: &[Word], reporter: &mut Reporter) -> Option<Directions> {
        self.directions(words, reporter).map(Directions::both_ways)
    }

    /// The lines on which marbles count as a row: without any word, all.
    pub fn lines(self, words: &[Word], reporter: &mut Reporter) -> Option<Directions> {
        self.directions_or(self.grid().any(), words, reporter).map(Directions::both_ways)
    }

    fn directions_or(
        self,
        default: Directions,
        words: &[Word],
        reporter: &mut Reporter,
    ) -> Option<Directions> {
        ambiguities::check_directions(words, reporter);
        directions::union_of(words, default, |word| {
            directions::of_player(word, self.grid(), self.scope.sides, self.seat, reporter)
        })
    }

    pub fn marbles(self, written: &tree::Marbles, reporter: &mut Reporter) -> Option<Marbles> {
        marbles::set(written, self.seat, &[], self.scope, reporter)
    }

    pub fn enemies(self) -> Marbles {
        Marbles::of(Colours::first(self.scope.palette.players).without(self.seat))
    }

    /// What the player takes when no colour is named: enemies, or in a puzzle anything.
    pub fn prey(self) -> Marbles {
        match self.scope.palette.players {
            1 => Marbles::of(Colours::first(self.scope.palette.colours.len())),
            _ => self.enemies(),
        }
    }
}
