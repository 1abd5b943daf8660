//! The English for marbles. A name stands in quotes before "marble", since its plural is unknown.

use super::English;
use crate::board::{Colour, Kind, Piece};
use crate::describe::whose::{Actor, Sort, Whose};
use crate::messages::spaced;
use crate::text::{counted, join};

impl English<'_> {
    pub(super) fn colour(&self, colour: Colour) -> String {
        spaced(self.board.colour_name(colour))
    }

    pub(super) fn quoted(&self, colour: Colour) -> String {
        format!("“{}”", self.colour(colour))
    }

    pub(super) fn kind(&self, kind: Kind) -> String {
        format!("“{}”", spaced(&self.board.kind(kind).name))
    }

    fn name(&self, piece: Piece) -> String {
        piece.kind().map_or_else(|| self.quoted(piece.colour()), |kind| self.kind(kind))
    }

    /// A word to stand before "marble", with a space after it.
    fn sort(&self, sort: Sort) -> String {
        match sort {
            Sort::Any => String::new(),
            Sort::Plain => "plain ".to_owned(),
            Sort::Kind(kind) => format!("{} ", self.kind(kind)),
        }
    }

    /// "your opponent's", "your own and the “red”".
    fn owners(&self, whose: &Whose, last_word: &str) -> String {
        let Whose::Some { own, enemies, named } = whose else { return "the".to_owned() };
        let mut parts = Vec::new();
        if *own {
            parts.push("your own".to_owned());
        }
        if *enemies {
            let is_for_two = self.board.seats().len() == 2;
            let owner = if is_for_two { "your opponent's" } else { "the other players'" };
            parts.push(owner.to_owned());
        }
        parts.extend(named.iter().map(|&colour| format!("the {}", self.quoted(colour))));
        join(parts, last_word)
    }

    /// "your opponent's marbles", "your own and the “red” marbles".
    pub(super) fn marbles(&self, whose: &Whose, last_word: &str) -> String {
        let of_sort = |owners: &Whose, sort: Sort| {
            format!("{} {}marbles", self.owners(owners, last_word), self.sort(sort))
        };
        match whose {
            Whose::Any => "the marbles of any colour".to_owned(),
            Whose::The(piece) => format!("the {} marble", self.name(*piece)),
            Whose::Unsaid | Whose::Some { .. } => of_sort(whose, Sort::Any),
            Whose::Sorts(sorts) => {
                join(sorts.iter().map(|(owners, sort)| of_sort(owners, *sort)), last_word)
            }
        }
    }

    /// "6 of your opponent's marbles", "1 marble".
    pub(super) fn so_many(&self, count: u32, whose: &Whose) -> String {
        match whose {
            Whose::Unsaid => counted(count, "marble"),
            Whose::Any => format!("{} of any colour", counted(count, "marble")),
            Whose::The(_) if count == 1 => self.marbles(whose, "or"),
            Whose::The(piece) => format!("{count} {} marbles", self.name(*piece)),
            _ if count == 1 => format!("one of {}", self.marbles(whose, "or")),
            _ => format!("{count} of {}", self.marbles(whose, "or")),
        }
    }

    /// "a marble of any colour", "one of your opponent's marbles".
    pub(super) fn one(&self, whose: &Whose) -> String {
        match whose {
            Whose::Unsaid => "a marble".to_owned(),
            Whose::Any => "a marble of any colour".to_owned(),
            Whose::The(_) | Whose::Some { .. } | Whose::Sorts(_) => self.so_many(1, whose),
        }
    }

    pub(super) fn actor(&self, actor: &Actor) -> String {
        match actor {
            Actor::Own(sorts) if sorts[..] == [Sort::Any] => "one of your marbles".to_owned(),
            Actor::Own(sorts) => {
                let words = sorts.iter().map(|&sort| self.sort(sort).trim_end().to_owned());
                format!("one of your {} marbles", join(words, "or"))
            }
            Actor::Same { is_new: false } => "the same marble".to_owned(),
            Actor::Same { is_new: true } => "the new marble".to_owned(),
            Actor::Other(whose) => self.one(whose),
        }
    }

    /// The marble that a move sets down.
    pub(super) fn new_marble(&self, neutral: Option<Colour>) -> String {
        match neutral {
            None => "a marble from your hand".to_owned(),
            Some(colour) => format!("a spare {} marble", self.quoted(colour)),
        }
    }
}
