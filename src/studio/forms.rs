//! The designer's forms, worded for the page, and the edits that come back from them.

use serde::{Deserialize, Serialize};

use super::paint;
use super::refusal::{Answer, Refusal};
use super::request::{Context, Text};
use crate::edit::forms::{self, Card, Edit, Field, Form, Input, Phrase, Role, Section};
use crate::edit::{Document, Sketch};
use crate::text::Utf16Offsets;
use crate::{Board, describe};

#[derive(Serialize)]
pub(super) struct Forms {
    cards: Vec<ShownCard>,
    /// What can be added.
    offers: Vec<Tile>,
    players: Vec<Choice>,
}

#[derive(Serialize)]
struct Tile {
    form: &'static str,
    section: Section,
    role: Role,
    name: String,
    hint: String,
    sketch: &'static Sketch,
}

#[derive(Serialize)]
struct ShownCard {
    id: String,
    phrases: Vec<ShownPhrase>,
    wins: Option<bool>,
    owner: Option<String>,
    is_default: bool,
    is_removable: bool,
    /// The start and end of each of its statements.
    places: Vec<(usize, usize)>,
}

#[derive(Serialize)]
struct ShownPhrase {
    #[serde(flatten)]
    tile: Tile,
    fields: Vec<ShownField>,
}

#[derive(Serialize)]
struct ShownField {
    key: &'static str,
    label: String,
    /// What leaving it out means, if it may be.
    blank: Option<String>,
    is_given: bool,
    is_rare: bool,
    #[serde(flatten)]
    control: Control,
}

#[derive(Serialize)]
#[serde(tag = "control", rename_all = "lowercase")]
enum Control {
    Switch,
    Number { number: Option<f64>, least: f64, most: f64 },
    Menu { chosen: Vec<String>, choices: Vec<Choice> },
    Chips { chosen: Vec<String>, choices: Vec<Choice> },
    Compass { chosen: Vec<String> },
    Region { chosen: Vec<String>, choices: Vec<Choice>, cells: Vec<String> },
    Line { text: String },
    Paragraph { text: String },
    Paint { paint: String, choices: Vec<Choice> },
}

#[derive(Serialize)]
struct Choice {
    word: String,
    label: String,
}

#[derive(Deserialize)]
pub(super) struct Editing {
    source: String,
    #[serde(flatten)]
    edit: Edit,
    #[serde(default)]
    symmetries: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Edited {
    source: String,
    /// The id of the card that was added, if one was.
    card: Option<String>,
}

#[derive(Serialize)]
pub(super) struct RulesInWords {
    heading: String,
    paragraphs: Vec<String>,
}

pub(super) fn forms(text: &Text, context: &Context) -> Forms {
    let document = Document::new(&text.source);
    let offers = forms::offers().map(|form| tile(form, context)).collect();
    let Some(board) = document.board() else {
        return Forms { cards: Vec::new(), offers, players: Vec::new() };
    };
    let player = |seat| Choice {
        word: board.colour_name(seat).to_owned(),
        label: context.word(board.colour_word(seat)),
    };
    let offsets = Utf16Offsets::new(&text.source);
    let show = |card| show_card(card, board, &offsets, context);
    Forms {
        cards: document.cards().into_iter().map(show).collect(),
        offers,
        players: board.seats().map(player).collect(),
    }
}

pub(super) fn edit(asked: &Editing, context: &Context) -> Answer<Edited> {
    let symmetries = paint::symmetries(&asked.symmetries)?;
    let edited = Document::new(&asked.source).edited(&asked.edit, &symmetries, context.language);
    let source = edited.map_err(Refusal::unfit)?;
    let card = match &asked.edit {
        Edit::Add { form } => Document::new(&source).newest_card(form),
        _ => None,
    };
    Ok(Edited { source, card })
}

pub(super) fn rules(text: &Text, context: &Context) -> Answer<Vec<RulesInWords>> {
    let in_words = |section: describe::Section| RulesInWords {
        heading: section.heading,
        paragraphs: section.paragraphs.into_iter().map(|paragraph| paragraph.text).collect(),
    };
    Ok(describe::sections(&text.board()?, context.language).into_iter().map(in_words).collect())
}

fn tile(form: &'static Form, context: &Context) -> Tile {
    Tile {
        form: &form.key,
        section: form.section,
        role: form.role,
        name: context.word(form.name.clone()),
        hint: context.word(form.hint.clone()),
        sketch: &form.sketch,
    }
}

fn show_card(card: Card, board: &Board, offsets: &Utf16Offsets, context: &Context) -> ShownCard {
    let show_phrase = |phrase: &Phrase| {
        // On arcs and free layouts there are no directions to choose among.
        let is_idle = |field: &Field| {
            matches!(field.input, Input::Directions { .. }) && !board.grid().tiling().has_rows()
        };
        let fields = phrase.fields().into_iter().filter(|field| !is_idle(field));
        ShownPhrase {
            tile: tile(phrase.form, context),
            fields: fields.map(|field| show_field(field, phrase, board, context)).collect(),
        }
    };
    ShownCard {
        phrases: card.phrases.iter().map(show_phrase).collect(),
        wins: card.wins,
        is_default: card.is_default(),
        is_removable: card.is_removable(board),
        places: card
            .spans
            .iter()
            .map(|span| (offsets.of(span.start), offsets.of(span.end)))
            .collect(),
        id: card.id,
        owner: card.owner,
    }
}

fn show_field(field: &Field, phrase: &Phrase, board: &Board, context: &Context) -> ShownField {
    let chosen = phrase.chosen(field, board);
    let choice = |(word, label)| Choice { word, label: context.word(label) };
    let choices = field.choices(board).into_iter().map(choice).collect();
    let text = phrase.word(field.key).unwrap_or_default().to_owned();
    let control = match &field.input {
        Input::Switch => Control::Switch,
        Input::Number(scale) => Control::Number {
            number: phrase.number(field.key),
            least: scale.least,
            most: scale.most,
        },
        Input::Choice(_) | Input::Colour => Control::Menu { chosen, choices },
        Input::Colours { .. } => Control::Chips { chosen, choices },
        Input::Directions { .. } => Control::Compass { chosen },
        Input::Region | Input::Cells => {
            let cells = phrase.cells(field.key);
            let cells = cells.iter().map(|cell| board.grid().name(cell).to_string()).collect();
            Control::Region { chosen, choices, cells }
        }
        Input::Name if phrase.form.role == Role::Region => {
            Control::Line { text: context.word(board.region_word(&text)) }
        }
        Input::Name => {
            let colour = board.colours().find(|&colour| board.colour_name(colour) == text);
            let said = colour.map(|colour| context.word(board.colour_word(colour)));
            Control::Line { text: said.unwrap_or(text) }
        }
        Input::Line => Control::Line { text },
        Input::Paragraph => Control::Paragraph { text },
        Input::Paint => {
            let swatches = forms::swatches(context.language).into_iter();
            let choices = swatches.map(|(label, paint)| Choice { word: paint.to_string(), label });
            Control::Paint { paint: text, choices: choices.collect() }
        }
    };
    ShownField {
        key: field.key,
        label: context.word(field.label.clone()),
        blank: field.blank.clone().map(|blank| context.word(blank)),
        is_given: phrase.has(field.key),
        is_rare: field.is_rare,
        control,
    }
}
