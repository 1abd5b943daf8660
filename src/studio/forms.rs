//! The designer's forms, worded for the page, and the edits that come back from them.

use serde::{Deserialize, Serialize};

use super::paint;
use super::refusal::Answer;
use super::request::{Context, Text};
use super::revision::{self, Revised};
use crate::board::Paint;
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
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Vec<RulesInWords>>,
}

#[derive(Deserialize)]
pub(super) struct FormsWanted {
    #[serde(flatten)]
    text: Text,
    /// They are the same for every source, and larger than all the rest.
    #[serde(default)]
    without_offers: bool,
    #[serde(default)]
    with_rules: bool,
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
    /// The variant in which it is written.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
    /// Of a variant's own card, what it changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<Vec<String>>,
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
    Route { text: String },
    Paint { paint: String, choices: Vec<Choice> },
}

#[derive(Serialize)]
struct Choice {
    word: String,
    label: String,
}

#[derive(Deserialize)]
pub(super) struct Editing {
    #[serde(flatten)]
    text: Text,
    #[serde(flatten)]
    edit: Edit,
    #[serde(default)]
    symmetries: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct RulesInWords {
    heading: String,
    paragraphs: Vec<String>,
}

pub(super) fn forms(asked: &FormsWanted, context: &Context) -> Forms {
    let text = &asked.text;
    let document = text.document();
    let offers = if asked.without_offers {
        Vec::new()
    } else {
        forms::offers().map(|form| tile(form, context)).collect()
    };
    let rules = asked.with_rules.then(|| rules(text, context).ok()).flatten();
    let Some(board) = document.board() else {
        return Forms { cards: Vec::new(), offers, players: Vec::new(), rules };
    };
    let player = |seat| Choice {
        word: board.colour_name(seat).to_owned(),
        label: context.word(board.colour_word(seat)),
    };
    let variants = if text.variants.is_empty() {
        document.variant_cards()
    } else {
        Document::new(&text.source).variant_cards()
    };
    let offsets = Utf16Offsets::new(&text.source);
    let show = |card| show_card(card, board, &offsets, context);
    let show_in_its_place = |card: Card| {
        let holds_it =
            |variant: &&Card| card.spans.iter().any(|span| variant.spans[0].contains(span.start));
        let variant = variants.iter().map(|(variant, _)| variant).rfind(holds_it);
        ShownCard { variant: variant.map(|variant| variant.name().to_owned()), ..show(card) }
    };
    let mut cards: Vec<ShownCard> = document.cards().into_iter().map(show_in_its_place).collect();
    cards.extend(
        variants
            .into_iter()
            .map(|(card, changes)| ShownCard { changes: Some(changes), ..show(card) }),
    );
    Forms { cards, offers, players: board.seats().map(player).collect(), rules }
}

pub(super) fn edit(asked: &Editing, context: &Context) -> Answer<Revised> {
    let symmetries = paint::symmetries(&asked.symmetries)?;
    revision::answer(asked.text.target()?.edited(&asked.edit, &symmetries, context.language))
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
        variant: None,
        changes: None,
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
        Input::Choice(_) | Input::Colour | Input::Player => Control::Menu { chosen, choices },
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
        Input::Name if phrase.form.role == Role::Variant => Control::Line { text },
        Input::Name => {
            let colour = board.colours().find(|&colour| board.colour_name(colour) == text);
            let said = colour.map(|colour| context.word(board.colour_word(colour)));
            Control::Line { text: said.unwrap_or(text) }
        }
        Input::Line => Control::Line { text },
        Input::Paragraph => Control::Paragraph { text },
        Input::Route => Control::Route { text },
        Input::Paint => {
            Control::Paint { paint: text, choices: paints(forms::swatches(context.language)) }
        }
        Input::Tint => {
            Control::Paint { paint: text, choices: paints(forms::tints(context.language)) }
        }
    };
    // Whoever reads Hungarian looks for the Hungarian words first.
    let is_in_own_language = field.key.ends_with(&format!(" {}", context.language.code()));
    ShownField {
        key: field.key,
        label: context.word(field.label.clone()),
        blank: field.blank.clone().map(|blank| context.word(blank)),
        is_given: phrase.has(field.key),
        is_rare: field.is_rare && !(is_in_own_language && phrase.has(field.key)),
        control,
    }
}

fn paints(named: Vec<(String, Paint)>) -> Vec<Choice> {
    named.into_iter().map(|(label, paint)| Choice { word: paint.to_string(), label }).collect()
}
