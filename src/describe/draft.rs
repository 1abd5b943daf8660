//! A section's clauses, gathered into paragraphs for everybody and for single players.

use rustc_hash::FxHashSet;

use super::clause::Clause;
use crate::board::{Board, Colour};

#[derive(Default)]
pub(super) struct Draft {
    /// Each with the player whom it concerns, unless it holds for all.
    paragraphs: Vec<(Option<Colour>, Vec<Clause>)>,
    /// Whether the last paragraph takes more clauses.
    is_open: bool,
}

impl Draft {
    pub fn paragraphs(&self) -> &[(Option<Colour>, Vec<Clause>)] {
        &self.paragraphs
    }

    /// Adds a clause for everybody.
    pub fn say(&mut self, clause: impl Into<Clause>) {
        self.say_to(None, clause.into());
    }

    /// Adds each player's clauses: first those that all share, then the rest under their names.
    pub fn say_to_each<C: Into<Clause>>(
        &mut self,
        board: &Board,
        clauses: impl Fn(Colour) -> Vec<C>,
    ) {
        let of_seat = |seat| clauses(seat).into_iter().map(Into::into).collect();
        for (player, clause) in shared(board, of_seat) {
            self.say_to(player, clause);
        }
    }

    /// Like [`Self::say_to_each`], for whole paragraphs.
    pub fn add_paragraphs(
        &mut self,
        board: &Board,
        paragraphs: impl Fn(Colour) -> Vec<Vec<Clause>>,
    ) {
        let paragraphs = shared(board, paragraphs).into_iter();
        self.paragraphs.extend(paragraphs.filter(|(_, clauses)| !clauses.is_empty()));
        self.end_paragraph();
    }

    pub fn end_paragraph(&mut self) {
        self.is_open = false;
    }

    fn say_to(&mut self, player: Option<Colour>, clause: Clause) {
        match self.paragraphs.last_mut() {
            Some((last, clauses)) if self.is_open && *last == player => clauses.push(clause),
            _ => self.paragraphs.push((player, vec![clause])),
        }
        self.is_open = true;
    }
}

/// Each player's items once: those that all have for nobody in particular, and then the others.
fn shared<T: Clone + Eq + std::hash::Hash>(
    board: &Board,
    items: impl Fn(Colour) -> Vec<T>,
) -> Vec<(Option<Colour>, T)> {
    let all: Vec<Vec<T>> = board.seats().map(items).collect();
    let sets: Vec<FxHashSet<&T>> = all.iter().map(|own| own.iter().collect()).collect();
    let mut said = FxHashSet::default();
    let mut sorted = Vec::new();
    for (seat, own) in board.seats().zip(&all) {
        for item in own {
            let player = if sets.iter().all(|set| set.contains(item)) { None } else { Some(seat) };
            if said.insert((player, item)) {
                sorted.push((player, item.clone()));
            }
        }
    }
    sorted.sort_by_key(|(player, _)| *player);
    sorted
}
