//! What a statement looks like as a form: its fields, and how each is shown and written.

use serde::Serialize;

use crate::board::MoveKind;
use crate::edit::sketch::Sketch;
use crate::messages::Message;

/// A choice that is not written itself, since the number in another field says it.
pub(super) const COUNTED: &str = "counted";

/// The page of the designer on which a form stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Section {
    Board,
    Players,
    Start,
    Moves,
    Goals,
    Regions,
    Sheet,
    Variants,
}

/// How a form's phrases come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    /// Always shown, and written only while some field is filled in.
    Setting,
    /// Takes the place of the one before.
    Layout,
    Player,
    Neutral,
    Kind,
    Region,
    /// A statement of which there may be any number, and which is no player's.
    Extra,
    Variant,
    /// A statement for all players, or for one.
    Rule,
    /// Part of a `win when` or `lose when`, or of a move's `when`.
    Condition,
    /// An option of a move that has fields of its own, and may be repeated.
    Requirement,
}

/// Statements whose order among themselves matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sequence {
    Effects,
    Promotions,
}

#[derive(Debug)]
pub(crate) struct Form {
    /// The words that it is known by.
    pub key: String,
    pub section: Section,
    pub role: Role,
    pub name: Message,
    pub hint: Message,
    pub sketch: Sketch,
    /// In the order in which they are written.
    pub fields: Vec<Field>,
    /// Whether few games need it, so that its tile may be folded away.
    pub is_rare: bool,
    /// What it is, if it is a part of a `move`.
    pub(super) movement: Option<MoveKind>,
    pub(super) sequence: Option<Sequence>,
    /// Whether it is among the first things that a move might require.
    pub(super) is_often_required: bool,
    /// The words that it begins with, which are mostly its key.
    pub(super) head: String,
    /// Whether a tile adds it.
    pub(super) is_offered: bool,
    /// Whether it is a condition that, as it is first filled in, is bad for whoever meets it.
    pub(super) is_setback: bool,
}

#[derive(Debug)]
pub(crate) struct Field {
    pub key: &'static str,
    pub label: Message,
    pub input: Input,
    /// What leaving it out means; `None` if it must be given.
    pub blank: Option<Message>,
    /// Whether few games need it, so that it may be folded away.
    pub is_rare: bool,
    /// Whether it belongs to a rule, and so may mean something else to each player.
    pub(super) is_of_rule: bool,
    /// Whether it is an item of a list, into whose place the later ones move up.
    pub(super) is_listed: bool,
    /// How it is written, with `{}` for its value.
    pub(super) pattern: &'static str,
    /// Fixed words of its form that come next.
    pub(super) sequel: &'static str,
    pub(super) partner: Option<Partner>,
}

/// Another field, without which this one means nothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Partner {
    pub key: &'static str,
    /// The word that it must have, if not any value will do.
    pub word: Option<&'static str>,
}

#[derive(Debug)]
pub(crate) enum Input {
    Switch,
    Number(Scale),
    /// One of some words, each with its label.
    Choice(Vec<(&'static str, Message)>),
    /// Some marbles: a colour, a kind, or both.
    Colour,
    Player,
    Neutral,
    Kind,
    /// Several, each written as an option of its own. `usual` holds while none is.
    Colours {
        usual: Option<&'static str>,
    },
    Directions(Ways),
    /// A named region, or cells picked on the board.
    Region,
    /// Cells picked on the board.
    Cells,
    /// Cells in their order, which are shown but not changed.
    Route,
    Shape,
    Line,
    Paragraph,
    /// The name that a statement gives to something.
    Name,
    /// What stands for a kind in a picture.
    Symbol,
    Paint,
    /// A paint, or `none`.
    Tint,
}

/// What a list of directions stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ways {
    Steps,
    /// Each goes with its opposite.
    Links,
    /// Likewise, and all are meant if none is written.
    Lines,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    pub least: f64,
    pub most: f64,
    /// Where it begins.
    pub usual: f64,
    pub step: f64,
    pub is_whole: bool,
}

impl Form {
    pub(super) fn new(key: impl Into<String>, section: Section, role: Role) -> Self {
        let key = key.into();
        Self {
            head: key.clone(),
            key,
            section,
            role,
            name: Message::NONE,
            hint: Message::NONE,
            sketch: Sketch::default(),
            fields: Vec::new(),
            is_rare: false,
            movement: None,
            sequence: None,
            is_often_required: false,
            is_offered: role != Role::Setting,
            is_setback: false,
        }
    }

    pub(super) fn named(self, name: impl Into<Message>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub(super) fn hinted(self, hint: impl Into<Message>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    pub(super) fn drawn(self, sketch: Sketch) -> Self {
        Self { sketch, ..self }
    }

    /// It begins with its first field.
    pub(super) fn headless(self) -> Self {
        self.headed("")
    }

    pub(super) fn headed(self, head: impl Into<String>) -> Self {
        Self { head: head.into(), ..self }
    }

    /// It comes into the text by typing or by painting.
    pub(super) fn unoffered(self) -> Self {
        Self { is_offered: false, ..self }
    }

    pub(super) fn setback(self) -> Self {
        Self { is_setback: true, ..self }
    }

    pub(super) fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }

    pub(super) fn ordered(self, sequence: Sequence) -> Self {
        Self { sequence: Some(sequence), ..self }
    }

    pub(super) fn often_required(self) -> Self {
        Self { is_often_required: true, ..self }
    }

    pub(super) fn with(mut self, field: Field) -> Self {
        let is_of_rule = matches!(self.role, Role::Rule | Role::Condition);
        self.fields.push(Field { is_of_rule, ..field });
        self
    }

    /// Adds words that follow the fields so far, whether or not the last is given.
    pub(super) fn followed_by(mut self, words: &'static str) -> Self {
        if let Some(last) = self.fields.last_mut() {
            last.sequel = words;
        }
        self
    }

    pub(super) fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }
}

impl Field {
    pub(super) fn new(
        key: &'static str,
        pattern: &'static str,
        label: impl Into<Message>,
        input: Input,
    ) -> Self {
        let blank = input.has_own_default().then_some(Message::NONE);
        Self {
            key,
            label: label.into(),
            input,
            blank,
            is_rare: false,
            is_of_rule: false,
            is_listed: false,
            pattern,
            sequel: "",
            partner: None,
        }
    }

    pub(super) fn or(self, blank: impl Into<Message>) -> Self {
        Self { blank: Some(blank.into()), ..self }
    }

    pub(super) fn needed(self) -> Self {
        Self { blank: None, ..self }
    }

    pub(super) fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }

    pub(super) fn listed(self) -> Self {
        Self { is_listed: true, ..self }
    }

    pub(super) fn needing(self, key: &'static str) -> Self {
        Self { partner: Some(Partner { key, word: None }), ..self }
    }

    pub(super) fn needing_word(self, key: &'static str, word: &'static str) -> Self {
        Self { partner: Some(Partner { key, word: Some(word) }), ..self }
    }
}

impl Input {
    pub(super) fn count(least: u32, usual: u32, most: u32) -> Self {
        Self::Number(Scale::whole(least, usual, most))
    }

    pub(super) fn millimetres(least: u32, usual: u32, most: u32) -> Self {
        Self::Number(Scale { is_whole: false, ..Scale::whole(least, usual, most) })
    }

    pub(super) fn choice<M: Into<Message>>(
        options: impl IntoIterator<Item = (&'static str, M)>,
    ) -> Self {
        Self::Choice(options.into_iter().map(|(word, label)| (word, label.into())).collect())
    }

    /// Whether its control shows by itself what leaving it out means.
    fn has_own_default(&self) -> bool {
        matches!(
            self,
            Self::Switch
                | Self::Colours { .. }
                | Self::Directions(_)
                | Self::Symbol
                | Self::Line
                | Self::Paragraph
        )
    }
}

impl Scale {
    pub(super) fn whole(least: u32, usual: u32, most: u32) -> Self {
        let [least, usual, most] = [least, usual, most].map(f64::from);
        Self { least, most, usual, step: 1.0, is_whole: true }
    }
}
