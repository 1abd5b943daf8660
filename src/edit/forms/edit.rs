//! What can be done to the cards, each as a change to the text.

use serde::Deserialize;

use super::cards::Card;
use super::catalogue;
use super::change::Change;
use super::form::{Form, Input, Role, Section};
use super::names;
use super::phrase::{Phrase, Value};
use crate::compile::Symmetry;
use crate::edit::carry::{self, LayoutChange};
use crate::edit::document::Document;
use crate::edit::refusal::{EditRefusal, Edited};
use crate::messages::Language;
use crate::syntax::Meaning;

/// `card` is a card's id, `form` a form's key, and `phrase` a place among a card's phrases.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "edit", rename_all = "lowercase")]
pub(crate) enum Edit {
    Add {
        form: String,
    },
    /// Adds a condition to a goal.
    Join {
        card: String,
        form: String,
    },
    Remove {
        card: String,
        phrase: usize,
    },
    Set {
        card: String,
        phrase: usize,
        field: String,
        change: Change,
    },
    /// Gives a rule to one player, or to all.
    Assign {
        card: String,
        player: Option<String>,
    },
    /// Makes a goal win, or lose.
    Decide {
        card: String,
        wins: bool,
    },
    /// Lets a player take turns before the one who came just before them.
    Advance {
        card: String,
    },
    /// Takes one of its lines out of a variant.
    Revert {
        card: String,
        line: usize,
    },
}

impl Edit {
    /// The key of the form that it adds, or the id of the card that it changes.
    pub(super) fn form_or_card(&self) -> &str {
        match self {
            Self::Add { form } => form,
            Self::Join { card, .. }
            | Self::Remove { card, .. }
            | Self::Set { card, .. }
            | Self::Assign { card, .. }
            | Self::Decide { card, .. }
            | Self::Advance { card }
            | Self::Revert { card, .. } => card,
        }
    }

    /// Whether it changes the cells, and so may cost what was drawn on them.
    pub(in crate::edit) fn is_of_layout(&self) -> bool {
        ["layout", "floors", "wrap"].iter().any(|key| self.form_or_card().starts_with(key))
    }
}

impl Document<'_> {
    /// The source after an edit. New colours and regions get names of the designer's language.
    ///
    /// An edit never writes a statement that cannot be carried out. But it may leave a game that
    /// cannot be played, since the way from one game to another leads through such games.
    pub fn edited(&self, edit: &Edit, symmetries: &[Symmetry], language: Language) -> Edited {
        let text = match edit {
            Edit::Add { form } => self.with_new(offered(form)?, language)?,
            Edit::Join { card, form } => self.with_condition(self.card(card)?, offered(form)?)?,
            Edit::Remove { card, phrase } => self.without(self.card(card)?, *phrase)?,
            Edit::Set { card, phrase, field, change } => {
                self.with_change(self.card(card)?, *phrase, field, change, symmetries, language)?
            }
            Edit::Assign { card, player } => self.assigned(&self.card(card)?, player.as_deref())?,
            Edit::Advance { card } => self.with_player_advanced(self.card(card)?.name())?,
            Edit::Revert { .. } => return Err(EditRefusal::Gone),
            Edit::Decide { card, wins } => {
                let card = self.card(card)?;
                self.with_card(&Card { wins: card.wins.and(Some(*wins)), ..card })
            }
        };
        self.accept(text)
    }

    /// The id of the card that [`Edit::Add`] has just made.
    pub fn newest_card(&self, form: &str) -> Option<String> {
        let mut cards = self.cards().into_iter();
        cards.rfind(|card| card.form.key == form && card.owner.is_none()).map(|card| card.id)
    }

    fn card(&self, id: &str) -> Result<Card, EditRefusal> {
        self.cards().into_iter().find(|card| card.id == id).ok_or(EditRefusal::Gone)
    }

    fn with_new(&self, form: &'static Form, language: Language) -> Edited {
        let phrase = Phrase::initial(form, self.board());
        match form.role {
            Role::Layout => self.with_shape(phrase),
            Role::Variant => Err(EditRefusal::Gone),
            _ if self.board().is_none() => Err(EditRefusal::Unready),
            Role::Player | Role::Neutral => self.with_new_colour(form.role, language),
            Role::Region => {
                let name = self.unused_name(Meaning::Region, &names::for_regions(language));
                Ok(self.with_card(&Card::new(phrase.with("name", Value::Word(name)))))
            }
            Role::Rule | Role::Condition | Role::Setting | Role::Extra => {
                Ok(self.with_card(&Card::new(phrase)))
            }
        }
    }

    fn with_condition(&self, mut card: Card, form: &'static Form) -> Edited {
        if card.wins.is_none() || form.role != Role::Condition {
            return Err(EditRefusal::Gone);
        }
        card.phrases.push(Phrase::initial(form, self.board()));
        Ok(self.with_card(&card))
    }

    fn without(&self, mut card: Card, phrase: usize) -> Edited {
        let is_removable = self.board().is_some_and(|board| card.is_removable(board));
        if !is_removable || phrase >= card.phrases.len() {
            return Err(EditRefusal::Gone);
        }
        match card.form.role {
            Role::Player | Role::Neutral => self.without_colour(card.name()),
            Role::Region => {
                let text =
                    self.with_tint(card.name(), None).unwrap_or_else(|_| self.text.to_owned());
                let untinted = Document::new(&text);
                let text = untinted.without_card(&untinted.card(&card.id)?);
                names::unless_used(text, Meaning::Region, card.name())
            }
            _ if card.form.section == Section::Board => self.reshaped(&self.without_card(&card)),
            _ if card.phrases.len() == 1 => Ok(self.without_card(&card)),
            _ => {
                card.phrases.remove(phrase);
                Ok(self.with_card(&card))
            }
        }
    }

    fn with_change(
        &self,
        mut card: Card,
        place: usize,
        key: &str,
        change: &Change,
        symmetries: &[Symmetry],
        language: Language,
    ) -> Edited {
        let board = self.board().ok_or(EditRefusal::Unready)?;
        let phrase = card.phrases.get(place).ok_or(EditRefusal::Gone)?;
        let field = phrase.form.field(key).ok_or(EditRefusal::Gone)?;
        match (&field.input, change) {
            (Input::Name, Change::Word(name)) if card.form.role == Role::Region => {
                return Ok(self.renamed(Meaning::Region, card.name(), &names::checked(name)?));
            }
            (Input::Name, Change::Word(name)) => {
                return self.with_colour_renamed(card.name(), &names::checked(name)?);
            }
            (Input::Paint, Change::Word(css)) => {
                return self.with_paint(card.name(), css, language);
            }
            (Input::Tint, Change::Word(css)) => return self.with_tint(card.name(), Some(css)),
            (Input::Tint, Change::Clear) => return self.with_tint(card.name(), None),
            _ => {}
        }

        let changed = phrase.changed(field, change, board, symmetries)?;
        if changed.values == phrase.values {
            return Ok(self.text.to_owned());
        }
        if card.form.role == Role::Layout {
            return self.with_layout(&catalogue::layouts::within_bounds(changed));
        }
        card.phrases[place] = changed;
        let text = self.with_card(&card);
        if card.form.section != Section::Board {
            return Ok(text);
        }
        self.reshaped(&text)
    }

    /// Mends a text whose cells or lines are no longer those of this one.
    fn reshaped(&self, text: &str) -> Edited {
        self.whole_board()?;
        Ok(carry::carried_over(self, text, LayoutChange::Outline))
    }

    fn assigned(&self, card: &Card, player: Option<&str>) -> Edited {
        let is_rule = matches!(card.form.role, Role::Rule | Role::Condition);
        let is_seated = |name| {
            self.board().is_some_and(|board| board.player_names().any(|seated| seated == name))
        };
        if !is_rule || !player.is_none_or(is_seated) {
            return Err(EditRefusal::Gone);
        }
        let text = self.without_card(card);
        let document = Document::new(&text);
        Ok(match player {
            Some(name) => document.with_rule_for(name, &card.spelled()),
            None => document.with_statement(&card.spelled()),
        })
    }
}

fn offered(key: &str) -> Result<&'static Form, EditRefusal> {
    catalogue::offers().find(|form| form.key == key).ok_or(EditRefusal::Gone)
}
