//! What can be done to the cards, each as a change to the text.

use serde::Deserialize;

use super::cards::Card;
use super::catalogue;
use super::change::Change;
use super::form::{Form, Input, Role, Section};
use super::names;
use super::phrase::{Phrase, Value};
use super::placing::Block;
use crate::compile::Symmetry;
use crate::edit::carry::{self, LayoutChange};
use crate::edit::document::Document;
use crate::edit::refusal::{EditRefusal, Edited};
use crate::messages::Language;
use crate::syntax::Meaning;
use crate::text::fold;

/// `card` is a card's id, `form` a form's key, and `phrase` a place among a card's phrases.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "edit", rename_all = "lowercase")]
pub(crate) enum Edit {
    Add {
        form: String,
        /// The kind that a move or a promotion is for.
        kind: Option<String>,
    },
    /// Adds a condition to a goal, a part to a move, or a requirement to the part that `phrase`
    /// belongs to, which is the last unless it is given.
    Join {
        card: String,
        form: String,
        phrase: Option<usize>,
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
    /// Gives a rule or a region to one player or to all, or a move to one kind.
    Assign {
        card: String,
        player: Option<String>,
        kind: Option<String>,
    },
    /// Gives a player a region of their own, with the name and at first the cells of another.
    Copy {
        card: String,
        player: String,
    },
    /// Makes a goal win, or lose.
    Decide {
        card: String,
        wins: bool,
    },
    /// Lets a player, an effect or a promotion come before the one that came just before it.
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
            Self::Add { form, .. } => form,
            Self::Join { card, .. }
            | Self::Remove { card, .. }
            | Self::Set { card, .. }
            | Self::Assign { card, .. }
            | Self::Copy { card, .. }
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
            Edit::Add { form, kind: None } => self.with_new(offered(form)?, language)?,
            Edit::Add { form, kind: Some(kind) } => self.with_new_for(offered(form)?, kind)?,
            Edit::Join { card, form, phrase } => {
                let mut card = self.card(card)?;
                card.join(Phrase::initial(offered(form)?, self.board()), *phrase)?;
                self.with_card(&card)
            }
            Edit::Remove { card, phrase } => self.without(self.card(card)?, *phrase)?,
            Edit::Set { card, phrase, field, change } => {
                self.with_change(self.card(card)?, *phrase, field, change, symmetries, language)?
            }
            Edit::Assign { card, player, kind } => {
                let block =
                    kind.as_deref().map(Block::Kind).or(player.as_deref().map(Block::Player));
                self.assigned(&self.card(card)?, block)?
            }
            Edit::Copy { card, player } => self.with_copy(self.card(card)?, player)?,
            Edit::Advance { card } => self.advanced(&self.card(card)?)?,
            Edit::Revert { .. } => return Err(EditRefusal::Gone),
            Edit::Decide { card, wins } => {
                let card = self.card(card)?;
                self.with_card(&Card { wins: card.wins.and(Some(*wins)), ..card })
            }
        };
        self.accept(text)
    }

    /// The id of the card that [`Edit::Add`] has just made.
    pub fn newest_card(&self, form: &str, kind: Option<&str>) -> Option<String> {
        let is_in_place = |card: &Card| {
            card.form.movement.is_none() || card.kind.as_deref().map(fold) == kind.map(fold)
        };
        let is_it =
            |card: &Card| card.form.key == form && card.owner.is_none() && is_in_place(card);
        self.cards().into_iter().rfind(is_it).map(|card| card.id)
    }

    fn card(&self, id: &str) -> Result<Card, EditRefusal> {
        self.cards().into_iter().find(|card| card.id == id).ok_or(EditRefusal::Gone)
    }

    fn with_new(&self, form: &'static Form, language: Language) -> Edited {
        let phrase = Phrase::initial(form, self.board());
        match form.role {
            Role::Layout => self.with_shape(phrase),
            Role::Variant | Role::Requirement => Err(EditRefusal::Gone),
            _ if self.board().is_none() => Err(EditRefusal::Unready),
            Role::Player | Role::Neutral => self.with_new_colour(form.role, language),
            Role::Kind => self.with_new_kind(language),
            // There is nothing yet that a marble could be promoted to.
            _ if form.field("kind").is_some() && !phrase.has("kind") => {
                let text = self.accept(self.with_new_kind(language)?)?;
                let document = Document::new(&text);
                Ok(document.with_card(&Card::new(Phrase::initial(form, document.board()))))
            }
            Role::Region => {
                let name = self.unused_name(Meaning::Region, &names::for_regions(language));
                Ok(self.with_card(&Card::new(phrase.with("name", Value::Word(name)))))
            }
            Role::Rule | Role::Condition | Role::Setting | Role::Extra => {
                Ok(self.with_card(&Card::new(phrase)))
            }
        }
    }

    fn with_new_for(&self, form: &'static Form, kind: &str) -> Edited {
        let block = self.existing(Block::Kind(kind))?;
        let phrase = Phrase::initial(form, self.board());
        if form.field("kind").is_some() {
            return Ok(self.with_card(&Card::new(phrase.with("kind", Value::word(kind)))));
        }
        form.movement.ok_or(EditRefusal::Gone)?;
        Ok(self.with_rule_in(block, &phrase.spelled()))
    }

    fn without(&self, mut card: Card, phrase: usize) -> Edited {
        let is_removable = self.board().is_some_and(|board| card.is_removable(board));
        if !is_removable || phrase >= card.phrases.len() {
            return Err(EditRefusal::Gone);
        }
        match card.form.role {
            Role::Player | Role::Neutral => self.without_colour(card.name()),
            Role::Kind => self.without_kind(card.name()),
            Role::Region => self.without_region(&card),
            _ if card.form.section == Section::Board => self.reshaped(&self.without_card(&card)),
            _ => {
                card.part_with(phrase);
                let is_gone = card.phrases.is_empty();
                Ok(if is_gone { self.without_card(&card) } else { self.with_card(&card) })
            }
        }
    }

    /// Its tint goes with the last region of its name.
    fn without_region(&self, card: &Card) -> Edited {
        let is_namesake = |other: &Card| {
            other.form.role == Role::Region
                && other.id != card.id
                && fold(other.name()) == fold(card.name())
        };
        if self.cards().iter().any(is_namesake) {
            return Ok(self.without_card(card));
        }
        let text = self.with_tint(card.name(), None).unwrap_or_else(|_| self.text.to_owned());
        let untinted = Document::new(&text);
        let text = untinted.without_card(&untinted.card(&card.id)?);
        names::unless_used(text, Meaning::Region, card.name())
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
            (Input::Name, Change::Word(name)) if card.form.role == Role::Kind => {
                return self.with_kind_renamed(card.name(), &names::checked(name)?);
            }
            (Input::Symbol, Change::Word(symbol)) => {
                return self.with_kind_symbol(card.name(), symbol);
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
        if card.form.role == Role::Player {
            return Ok(self.with_facing(card.name(), changed.word("facing")));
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

    fn assigned(&self, card: &Card, block: Option<Block>) -> Edited {
        let can_move = match block.map(|block| self.existing(block)).transpose()? {
            Some(Block::Kind(_)) => card.goes_by_kind(),
            _ => matches!(card.form.role, Role::Rule | Role::Condition | Role::Region),
        };
        if !can_move {
            return Err(EditRefusal::Gone);
        }
        let text = self.without_card(card);
        let document = Document::new(&text);
        Ok(match block {
            Some(block) => document.with_rule_in(block, &card.spelled()),
            None => document.with_statement(&card.spelled()),
        })
    }

    fn with_copy(&self, card: Card, player: &str) -> Edited {
        if card.form.role != Role::Region {
            return Err(EditRefusal::Gone);
        }
        Ok(self.with_rule_in(self.existing(Block::Player(player))?, &card.spelled()))
    }

    fn with_facing(&self, player: &str, side: Option<&str>) -> String {
        match (self.facing(player), side.map(|side| format!("facing {side}"))) {
            (Some(old), Some(line)) => self.rewrite([(old.span, line)]),
            (Some(old), None) => self.without_spans(&[old.span]),
            (None, Some(line)) => self.with_rule_in(Block::Player(player), &line),
            (None, None) => self.text.to_owned(),
        }
    }

    fn advanced(&self, card: &Card) -> Edited {
        if card.form.role == Role::Player {
            return self.with_player_advanced(card.name());
        }
        let cards = self.cards();
        let other = card.forerunner(&cards).ok_or(EditRefusal::Gone)?;
        match (&other.spans[..], &card.spans[..]) {
            (&[first], &[second]) => Ok(self.with_exchanged(first, second)),
            _ => Err(EditRefusal::Gone),
        }
    }

    fn existing<'n>(&self, block: Block<'n>) -> Result<Block<'n>, EditRefusal> {
        let board = self.board().ok_or(EditRefusal::Unready)?;
        let exists = match block {
            Block::Player(name) => board.player_names().any(|seated| seated == name),
            Block::Kind(name) => board.design().kinds.iter().any(|kind| kind.name == name),
        };
        exists.then_some(block).ok_or(EditRefusal::Gone)
    }
}

fn offered(key: &str) -> Result<&'static Form, EditRefusal> {
    catalogue::offers().find(|form| form.key == key).ok_or(EditRefusal::Gone)
}
