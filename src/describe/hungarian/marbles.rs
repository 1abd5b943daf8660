//! The Hungarian for marbles. A name stands in quotes before "golyó", which carries the case.

use super::Hungarian;
use crate::board::{Colour, Kind, Piece};
use crate::describe::whose::{Actor, Sort, Whose};
use crate::messages::Language;
use crate::messages::hungarian::the_word;
use crate::text::join;

/// What a marble is to the verb.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Object,
    With,
    From,
}

impl Hungarian<'_> {
    pub(super) fn colour(&self, colour: Colour) -> String {
        self.board.colour_word(colour).word(Language::Hungarian)
    }

    pub(super) fn quoted(&self, colour: Colour) -> String {
        format!("„{}”", self.colour(colour))
    }

    pub(super) fn kind(&self, kind: Kind) -> String {
        format!("„{}”", self.board.kind_word(kind).word(Language::Hungarian))
    }

    fn name(&self, piece: Piece) -> String {
        piece.kind().map_or_else(|| self.quoted(piece.colour()), |kind| self.kind(kind))
    }

    /// Adjectives to stand before "golyó", with a space after them.
    fn sorts(&self, sorts: impl Iterator<Item = (String, Sort)>) -> String {
        let words = sorts.map(|(owners, sort)| match sort {
            Sort::Any => owners.trim_end().to_owned(),
            Sort::Plain => format!("{owners}sima"),
            Sort::Kind(kind) => format!("{owners}{}", self.kind(kind)),
        });
        let words = join(words, "vagy");
        if words.is_empty() { words } else { words + " " }
    }

    /// An adjective to stand before "golyó", with a space after it.
    pub(super) fn whose(&self, whose: &Whose) -> String {
        match whose {
            Whose::Unsaid => String::new(),
            Whose::Any => "bármilyen színű ".to_owned(),
            Whose::The(piece) => format!("{} ", self.name(*piece)),
            Whose::Some { own, enemies, named } => {
                let mut parts = Vec::new();
                if *own {
                    parts.push("saját".to_owned());
                }
                if *enemies {
                    parts.push("ellenséges".to_owned());
                }
                parts.extend(named.iter().map(|&colour| self.quoted(colour)));
                format!("{} ", join(parts, "vagy"))
            }
            Whose::Sorts(sorts) => {
                self.sorts(sorts.iter().map(|(owners, sort)| (self.whose(owners), *sort)))
            }
        }
    }

    /// "a „cél” " or "egy ellenséges ", to stand before "golyó".
    pub(super) fn one(&self, whose: &Whose) -> String {
        match whose {
            Whose::The(piece) => self.the(*piece),
            _ => format!("egy {}", self.whose(whose)),
        }
    }

    /// "a „cél” golyót", "egy ellenséges golyót".
    pub(super) fn marbles_as_object(&self, count: u32, whose: &Whose) -> String {
        match whose {
            _ if count == 1 => format!("{}golyót", self.one(whose)),
            _ => format!("{count} {}golyót", self.whose(whose)),
        }
    }

    /// "a „cél” ", to stand before "golyó". A verb with this object takes the definite form.
    pub(super) fn the(&self, piece: Piece) -> String {
        format!("{} ", with_article(&self.name(piece)))
    }

    pub(super) fn actor(&self, actor: &Actor, role: Role) -> String {
        let [yours, marble, same] = match role {
            Role::Object => ["golyódat", "golyót", "ugyanazt"],
            Role::With => ["golyóddal", "golyóval", "ugyanazzal"],
            Role::From => ["golyódtól", "golyótól", "ugyanattól"],
        };
        match actor {
            Actor::Own(sorts) => {
                let sorts = self.sorts(sorts.iter().map(|&sort| (String::new(), sort)));
                format!("egyik {sorts}{yours}")
            }
            Actor::Same { is_new: false } => format!("{same} a {marble}"),
            Actor::Same { is_new: true } => format!("az új {marble}"),
            Actor::Other(whose) => format!("{}{marble}", self.one(whose)),
        }
    }

    /// The marble that a move sets down, as an object.
    pub(super) fn new_marble(&self, neutral: Option<Colour>) -> String {
        match neutral {
            None => "a kezedből egy golyót".to_owned(),
            Some(colour) => format!("egy tartalék {} golyót", self.quoted(colour)),
        }
    }
}

/// Some words, which may begin with a quotation mark, after "a" or "az".
pub(super) fn with_article(words: &str) -> String {
    format!("{} {words}", the_word(words.trim_start_matches('„')))
}
