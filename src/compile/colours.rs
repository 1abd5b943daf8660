//! Players and neutrals: their names, symbols and paints.

use super::outline::Outline;
use super::repeats::{GivenTwice, said_twice};
use super::report::Report;
use crate::board::{Colour, ColourInfo, Colours, Paint};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::messages::Message;
use crate::syntax::tree::{Member, Topic, Word};
use crate::text::{self, fold, quote};

const RESERVED: [&str; 4] = ["own", "enemy", "any", "empty"];

/// Names that are colours to a designer but not to CSS, and gentler shades of its harshest.
const OTHER_NAMES: [(&str, &str); 19] = [
    ("red", "#d1342f"),
    ("blue", "#2563c0"),
    ("green", "#2e8b47"),
    ("yellow", "#f7ce2b"),
    ("light", "#f6efdc"),
    ("dark", "#3b3f4a"),
    ("világos", "#f6efdc"),
    ("sötét", "#3b3f4a"),
    ("fehér", "white"),
    ("fekete", "black"),
    ("piros", "#d1342f"),
    ("vörös", "firebrick"),
    ("kék", "#2563c0"),
    ("zöld", "#2e8b47"),
    ("sárga", "#f7ce2b"),
    ("lila", "purple"),
    ("narancs", "orange"),
    ("barna", "saddlebrown"),
    ("szürke", "gray"),
];

/// For names that say nothing about colour.
const SPARE_PAINTS: [u32; limits::COLOURS] = [
    0x2f6fb5, 0xe69f00, 0x1a936f, 0xc8372d, 0x8e5ea2, 0x56b4e9, 0xf0e442, 0x7a4b2a, 0xe78ac3,
    0x666666, 0xa6d854, 0x003f5c, 0xffb59e, 0x005f3c, 0xcccccc, 0x6a0d3b,
];

pub(super) struct Palette {
    pub colours: Vec<ColourInfo>,
    pub players: usize,
    folded: Vec<String>,
}

impl Palette {
    pub fn new(outline: &Outline, report: &mut Report) -> Self {
        report.topic = Topic::Colours;
        let mut palette = Self { colours: Vec::new(), players: 0, folded: Vec::new() };
        for member in outline.players.iter().flat_map(|players| players.value) {
            palette.admit(member, limits::PLAYERS, "players", report);
        }
        if palette.colours.is_empty() {
            palette.push("light", None);
            palette.push("dark", None);
        }
        palette.players = palette.colours.len();
        for member in &outline.neutrals {
            palette.admit(member, limits::COLOURS, "colours", report);
        }
        report.topic = Topic::Text;
        palette.paint(outline, report);
        palette
    }

    fn push(&mut self, name: &str, symbol: Option<&str>) {
        let symbol = symbol.map_or_else(|| name.chars().take(1).collect(), str::to_owned);
        self.colours.push(ColourInfo { name: name.to_owned(), symbol, paint: Paint::BLACK });
        self.folded.push(fold(name));
    }

    fn admit(
        &mut self,
        Member { name, symbol }: &Member,
        limit: usize,
        kind: &str,
        report: &mut Report,
    ) {
        let folded = fold(&name.value);
        if RESERVED.contains(&folded.as_str()) {
            let message = format!("a colour cannot be called {}", quote(&name.value));
            let help =
                "The rules use `own`, `enemy`, `any` and `empty` themselves. Choose another name.";
            return report.add(Diagnostic::new(Code::ReservedName, message, help).at(name.span));
        }
        if self.folded.contains(&folded) {
            return report.add(said_twice(
                GivenTwice::Name { name: Message::quoted(&name.value) },
                name.span,
            ));
        }
        if self.colours.len() == limit {
            let fault = Diagnostic::new(
                Code::TooLarge,
                format!("a board has at most {limit} {kind}"),
                "Use fewer.",
            );
            return report.add_unless(Topic::Colours, fault.at(name.span));
        }
        let is_taken = |c: char| c == '.' || text::is_dash(c) || text::is_unprintable(c);
        if let Some(symbol) = symbol.as_ref().filter(|symbol| symbol.value.contains(is_taken)) {
            let message = format!("{} cannot stand for a colour", quote(&symbol.value));
            let help =
                "In a picture `.` leaves a cell as it is and `-` is a gap. Choose another symbol.";
            report.add(Diagnostic::new(Code::PictureSymbol, message, help).at(symbol.span));
        }
        self.push(&name.value, symbol.as_ref().map(|symbol| symbol.value.as_str()));
    }

    fn paint(&mut self, outline: &Outline, report: &mut Report) {
        let mut chosen: Vec<Option<Paint>> = vec![None; self.colours.len()];
        for (name, css) in &outline.paints {
            let paint = report.attempt(|| written_paint(css));
            if let (Some(colour), Some(paint)) = (self.colour(name, report), paint)
                && chosen[colour.index()].replace(paint).is_some()
            {
                report.add(said_twice(
                    GivenTwice::Paint { name: Message::quoted(&name.value) },
                    name.span,
                ));
            }
        }
        let mut spares = SPARE_PAINTS.into_iter().map(Paint::hex);
        for ((colour, name), chosen) in self.colours.iter_mut().zip(&self.folded).zip(chosen) {
            colour.paint = chosen
                .or_else(|| named_paint(name))
                .or_else(|| spares.next())
                .unwrap_or(Paint::BLACK);
        }
    }

    fn find(
        &self,
        name: &Word,
        among: usize,
        extras: &[&str],
        report: &mut Report,
    ) -> Option<Colour> {
        let folded = fold(&name.value);
        let place = self.folded.iter().position(|known| *known == folded);
        if let Some(place) = place.filter(|&place| place < among) {
            return Some(Colour::new(place));
        }
        if report.is_full() || report.doubts.has(Topic::Colours) {
            report.give_up();
            return None;
        }
        let kind =
            if among == self.colours.len() && among > self.players { "colour" } else { "player" };
        let names = || {
            self.colours[..among]
                .iter()
                .map(|colour| colour.name.as_str())
                .chain(extras.iter().copied())
        };
        let message = match place {
            Some(_) => format!("{} is neutral, not a player", quote(&name.value)),
            None => format!("there is no {kind} called {}", quote(&name.value)),
        };
        let help = format!(
            "Here you can write {}. New names go after `players` or `neutral`.",
            text::join(names().map(quote), "or")
        );
        let fault = Diagnostic::new(Code::UnknownName, message, help).at(name.span);
        report.add(fault.suggesting(text::nearest(&name.value, names())));
        None
    }

    pub fn player(&self, name: &Word, report: &mut Report) -> Option<Colour> {
        self.find(name, self.players, &[], report)
    }

    pub fn colour(&self, name: &Word, report: &mut Report) -> Option<Colour> {
        self.find(name, self.colours.len(), &[], report)
    }

    /// For a message.
    pub fn marble_of(&self, colour: Colour) -> String {
        format!("a marble of {}", quote(&self.colours[colour.index()].name))
    }

    /// What a `start` statement puts on a cell.
    pub fn content(&self, name: &Word, report: &mut Report) -> Option<Option<Colour>> {
        if fold(&name.value) == "empty" {
            return Some(None);
        }
        self.find(name, self.colours.len(), &["empty"], report).map(Some)
    }

    /// A colour, `own`, `enemy` or `any`, from one player's side.
    pub fn set(&self, name: &Word, seat: Colour, report: &mut Report) -> Option<Colours> {
        match fold(&name.value).as_str() {
            "own" => Some(Colours::only(seat)),
            "enemy" => Some(Colours::first(self.players).without(seat)),
            "any" => Some(Colours::first(self.colours.len())),
            _ => self.find(name, self.colours.len(), &RESERVED[..3], report).map(Colours::only),
        }
    }

    /// What a player takes when no colour is named: enemies, or in a puzzle anything.
    pub fn prey(&self, seat: Colour) -> Colours {
        match self.players {
            1 => Colours::first(self.colours.len()),
            players => Colours::first(players).without(seat),
        }
    }

    /// Each symbol of a start picture, folded, with its colour.
    pub fn symbols(&self) -> Result<Vec<(String, Colour)>, Diagnostic> {
        let mut symbols: Vec<(String, Colour)> = Vec::new();
        for (index, colour) in self.colours.iter().enumerate() {
            let symbol = fold(&colour.symbol);
            if let Some((_, other)) = symbols.iter().find(|(known, _)| *known == symbol) {
                let (first, second) =
                    (quote(&self.colours[other.index()].name), quote(&colour.name));
                let message =
                    format!("{first} and {second} have the same symbol, {}", quote(&symbol));
                let is_free = |letter: &char| {
                    self.colours
                        .iter()
                        .all(|other| fold(&other.symbol) != fold(&letter.to_string()))
                };
                let letter = ('A'..='X').rev().find(is_free).unwrap_or('X');
                let name = text::shorten(&colour.name, 40);
                let help =
                    format!("Give one its own where it is named, like `{name} as {letter}`.");
                return Err(Diagnostic::new(Code::PictureSymbol, message, help));
            }
            symbols.push((symbol, Colour::new(index)));
        }
        if self.players == 1 && !symbols.iter().any(|(symbol, _)| symbol == "o") {
            symbols.push(("o".to_owned(), Colour::new(0)));
        }
        Ok(symbols)
    }
}

fn css_names() -> impl Iterator<Item = &'static str> {
    csscolorparser::NAMED_COLORS.keys().map(|name| name.as_str())
}

/// Only a name: CSS would also read a player called `bee` as a hexadecimal colour.
pub(crate) fn named_paint(folded: &str) -> Option<Paint> {
    let other = OTHER_NAMES.iter().find(|(name, _)| *name == folded).map(|(_, css)| *css);
    other.or_else(|| css_names().find(|name| *name == folded)).and_then(Paint::parse)
}

fn written_paint(css: &Word) -> Result<Paint, Diagnostic> {
    let name = fold(&css.value).replace([' ', '-'], "");
    Paint::parse(&css.value).or_else(|| named_paint(&name)).ok_or_else(|| {
        let help = "Use a web colour's name, like \"orangered\", or its code, like \"#ff4500\".";
        Diagnostic::new(Code::BadValue, format!("{} is not a colour", quote(&css.value)), help)
            .at(css.span)
            .suggesting(text::nearest(&name, css_names()).map(|name| format!("\"{name}\"")))
    })
}
