//! The designer's forms, worded for the page, and the edits that come back from them.

use serde::{Deserialize, Serialize};

use super::paint;
use super::refusal::Answer;
use super::request::{Context, Text};
use super::revision::{self, Revised};
use crate::board::Paint;
use crate::edit::forms::{self, Card, Edit, Field, Form, Input, Link, Phrase, Role, Section};
use crate::edit::{Document, Sketch};
use crate::text::Utf16Offsets;
use crate::{Board, describe};

#[derive(Serialize)]
pub(super) struct Forms {
    cards: Vec<ShownCard>,
    /// What can be added.
    offers: Vec<Tile>,
    players: Vec<Choice>,
    kinds: Vec<Choice>,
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
    is_rare: bool,
}

#[derive(Serialize)]
struct ShownCard {
    id: String,
    phrases: Vec<ShownPhrase>,
    wins: Option<bool>,
    owner: Option<String>,
    /// The kind that it declares, or in whose block it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
    goes_by_kind: bool,
    can_advance: bool,
    /// The forms that can be added at its end.
    sequels: Vec<&'static str>,
    /// The players who could get a region of this name for themselves.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    copies: Vec<Choice>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<Link>,
    /// Of a movement, the forms that can be required of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    requirements: Option<Vec<&'static str>>,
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
    Compass { chosen: Vec<String>, choices: Vec<Choice> },
    Shape { spots: Vec<Spot> },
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
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_rare: bool,
}

#[derive(Serialize)]
struct Spot {
    word: String,
    at: [f64; 2],
    is_chosen: bool,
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
        return Forms { cards: Vec::new(), offers, players: Vec::new(), kinds: Vec::new(), rules };
    };
    let kind = |kind| Choice::new(&board.kind(kind).name, context.word(board.kind_word(kind)));
    let variants = if text.variants.is_empty() {
        document.variant_cards()
    } else {
        Document::new(&text.source).variant_cards()
    };
    let offsets = Utf16Offsets::new(&text.source);
    let all = document.cards();
    let show = |card| show_card(card, &all, board, &offsets, context);
    let show_in_its_place = |card: Card| {
        let holds_it =
            |variant: &&Card| card.spans.iter().any(|span| variant.spans[0].contains(span.start));
        let variant = variants.iter().map(|(variant, _)| variant).rfind(holds_it);
        ShownCard { variant: variant.map(|variant| variant.name().to_owned()), ..show(card) }
    };
    let mut cards: Vec<ShownCard> = all.iter().cloned().map(show_in_its_place).collect();
    cards.extend(
        variants
            .into_iter()
            .map(|(card, changes)| ShownCard { changes: Some(changes), ..show(card) }),
    );
    let kinds = board.kinds().map(kind).collect();
    Forms { cards, offers, players: players(board, context), kinds, rules }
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
        is_rare: form.is_rare,
    }
}

impl Choice {
    fn new(word: &str, label: String) -> Self {
        Self { word: word.to_owned(), label, is_rare: false }
    }
}

fn players(board: &Board, context: &Context) -> Vec<Choice> {
    let player = |seat| Choice::new(board.colour_name(seat), context.word(board.colour_word(seat)));
    board.seats().map(player).collect()
}

fn keys(forms: Vec<&'static Form>) -> Vec<&'static str> {
    forms.into_iter().map(|form| form.key.as_str()).collect()
}

fn show_card(
    card: Card,
    all: &[Card],
    board: &Board,
    offsets: &Utf16Offsets,
    context: &Context,
) -> ShownCard {
    let show_phrase = |(place, phrase): (usize, &Phrase)| {
        let fields = card.fields(place, board).into_iter();
        ShownPhrase {
            tile: tile(phrase.form, context),
            fields: fields.map(|field| show_field(field, phrase, board, context)).collect(),
            link: card.link(place),
            requirements: card.requirements(place).map(keys),
        }
    };
    let mut copies = Vec::new();
    if card.form.role == Role::Region && card.owner.is_some() {
        copies = players(board, context);
        copies.retain(|player| !all.iter().any(|it| it.is_region_of(&player.word, card.name())));
    }
    ShownCard {
        phrases: card.phrases.iter().enumerate().map(show_phrase).collect(),
        goes_by_kind: card.goes_by_kind(),
        can_advance: card.forerunner(all).is_some(),
        sequels: keys(card.sequels()),
        copies,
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
        kind: card.kind,
        variant: None,
        changes: None,
    }
}

fn show_field(field: &Field, phrase: &Phrase, board: &Board, context: &Context) -> ShownField {
    let chosen = phrase.chosen(field, board);
    let choice = |forms::Choice { word, label, is_rare }| Choice {
        word,
        label: context.word(label),
        is_rare,
    };
    let choices = field.choices(board).into_iter().map(choice).collect();
    let text = phrase.word(field.key).unwrap_or_default().to_owned();
    let control = match &field.input {
        Input::Switch => Control::Switch,
        Input::Number(scale) => Control::Number {
            number: phrase.number(field.key),
            least: scale.least,
            most: scale.most,
        },
        Input::Choice(_) | Input::Colour | Input::Player | Input::Neutral | Input::Kind => {
            Control::Menu { chosen, choices }
        }
        Input::Colours { .. } => Control::Chips { chosen, choices },
        Input::Directions(_) => Control::Compass { chosen, choices },
        Input::Shape => {
            let spots = phrase.shape(field.key).into_iter().flat_map(|shape| shape.shown());
            let spots = spots.map(|it| Spot { word: it.word, at: it.at, is_chosen: it.is_chosen });
            Control::Shape { spots: spots.collect() }
        }
        Input::Region | Input::Cells => {
            let cells = phrase.cells(field.key);
            let cells = cells.iter().map(|cell| board.grid().name(cell).to_string()).collect();
            Control::Region { chosen, choices, cells }
        }
        Input::Name if phrase.form.role == Role::Region => {
            Control::Line { text: context.word(board.region_word(&text)) }
        }
        Input::Name if phrase.form.role == Role::Variant => Control::Line { text },
        Input::Name if phrase.form.role == Role::Kind => {
            let kind = board.kinds().find(|&kind| board.kind(kind).name == text);
            Control::Line { text: kind.map_or(text, |kind| context.word(board.kind_word(kind))) }
        }
        Input::Name => {
            let colour = board.colours().find(|&colour| board.colour_name(colour) == text);
            let said = colour.map(|colour| context.word(board.colour_word(colour)));
            Control::Line { text: said.unwrap_or(text) }
        }
        Input::Line | Input::Symbol => Control::Line { text },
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
    // It turns its card's heading into the opposite.
    let is_negation = field.key == "not";
    ShownField {
        key: field.key,
        label: context.word(field.label.clone()),
        blank: field.blank.clone().map(|blank| context.word(blank)),
        is_given: phrase.has(field.key),
        is_rare: field.is_rare && !((is_in_own_language || is_negation) && phrase.has(field.key)),
        control,
    }
}

fn paints(named: Vec<(String, Paint)>) -> Vec<Choice> {
    named.into_iter().map(|(label, paint)| Choice::new(&paint.to_string(), label)).collect()
}
