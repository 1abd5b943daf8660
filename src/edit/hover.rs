//! What an editor can tell its user about the word at a cursor.

use std::collections::BTreeSet;

use super::document::Document;
use super::spelling::words_of;
use super::{glossary, terms};
use crate::board::{Board, CellName, CellSet, NamedRegion, Tiling};
use crate::diagnostic::Span;
use crate::messages::{Message, messages};
use crate::syntax::tree::Statement;
use crate::syntax::{self, Kind, Meaning, Token};
use crate::text;
use crate::variants::Family;

messages! {
    enum Hover {
        Example { purpose: Message, example: &'static str },
        Direction { directions: String },
        NamelessDirections,
        Region { count: usize, cells: Message },
        OwnRegion { player: Message, count: usize, cells: Message },
        Kind { symbol: Message, marbles: usize },
        Player { seat: usize, seats: usize, marbles: usize },
        Neutral { marbles: usize },
        Variant { name: String },
        Own,
        Enemy,
        AnyColour,
        Empty,
        FlatCell,
        RollingCell { ends: Message },
    }
}

impl<'d> Document<'d> {
    /// The board as it is at a cursor: inside a variant, with that variant applied.
    pub fn at(text: &'d str, offset: usize) -> Self {
        let family = Family::parse(text);
        let choice = family.choice_at(offset);
        let tokens = syntax::tokens(text);
        Self::compiled(text, family.statements(&choice), tokens, family.faults_of(&choice))
    }

    /// The word under a cursor, or just before it.
    fn word_at(&self, offset: usize) -> Option<Token> {
        let is_word = |token: &Token| {
            matches!(
                token.kind,
                Kind::Keyword | Kind::Direction | Kind::Name(_) | Kind::Definition(_)
            )
        };
        let mut words = self.tokens.iter().copied().filter(is_word);
        words.find(|word| (word.span.start..=word.span.end).contains(&offset))
    }

    /// Where the name at a cursor was given its meaning. In a common rule, a region may have one for
    /// each player.
    pub fn definitions(&self, offset: usize) -> Vec<Span> {
        let Some(word) = self.word_at(offset) else { return Vec::new() };
        let (Kind::Name(meaning) | Kind::Definition(meaning)) = word.kind else {
            return Vec::new();
        };
        let name = text::fold(word.text(self.text));
        let defines_it = |token: &&Token| {
            token.kind == Kind::Definition(meaning) && text::fold(token.text(self.text)) == name
        };
        let mut places: Vec<Span> =
            self.tokens.iter().filter(defines_it).map(|token| token.span).collect();
        // A variant may give the name another meaning, and so may a player's block.
        prefer(&mut places, |span| self.statements.iter().any(|it| it.span.contains(span.start)));
        if let Some(player) = self.player_at(offset) {
            prefer(&mut places, |span| self.player_at(span.start).as_ref() == Some(&player));
            prefer(&mut places, |span| self.player_at(span.start).is_none());
        }
        if meaning != Meaning::Region {
            places.truncate(1);
        }
        places
    }

    /// The folded name of the player whose block holds a place.
    fn player_at(&self, offset: usize) -> Option<String> {
        let mut around = self.statements.iter().filter(|statement| statement.span.contains(offset));
        around.find_map(|statement| match &statement.value {
            Statement::Player { name, .. } => Some(text::fold(&name.value)),
            _ => None,
        })
    }

    /// A word, and some Markdown about it.
    pub fn help(&self, offset: usize) -> Option<(Span, Message)> {
        let word = self.word_at(offset)?;
        let name = text::fold(word.text(self.text));
        let help = match word.kind {
            Kind::Name(meaning) | Kind::Definition(meaning) => match meaning {
                Meaning::Region => region_help(self.board()?, &name, self.player_at(offset))?,
                Meaning::Kind => kind_help(self.board()?, &name)?.into(),
                Meaning::Colour => {
                    stand_in_help(&name).or_else(|| colour_help(self.board()?, &name))?.into()
                }
                Meaning::Cell => cell_help(self.board()?, &name)?.into(),
                Meaning::Curve => return None,
                Meaning::Variant => {
                    Hover::Variant { name: text::printable(word.text(self.text)) }.into()
                }
            },
            Kind::Direction => match terms::definition(&[], &[&name]) {
                Some(relative) => relative,
                None => direction_help(self.board()?.grid().tiling()).into(),
            },
            _ => self.keyword_help(&name, word.span.start)?,
        };
        Some((word.span, help))
    }

    /// A statement before a place in it, and from there on, in lower case and without pictures.
    fn statement_around(&self, place: usize) -> [String; 2] {
        let Some(rule) = self.rules().find(|rule| rule.span.contains(place)) else {
            let rest = self.text[place..].split(['\n', '\r', '#', '{', '}']).next();
            return [
                syntax::wanted_after(&self.text[..place]).1,
                text::fold(rest.unwrap_or_default()),
            ];
        };
        [rule.span.start..place, place..rule.span.end].map(|side| {
            let is_said = |token: &&Token| {
                side.contains(&token.span.start)
                    && !matches!(
                        token.kind,
                        Kind::Comment | Kind::Open | Kind::PictureRow | Kind::Close
                    )
            };
            let words = self.tokens.iter().filter(is_said).map(|token| token.text(self.text));
            text::fold(&words.collect::<Vec<_>>().join(" "))
        })
    }

    /// The term that the keyword belongs to, or else what its whole statement is for.
    fn keyword_help(&self, keyword: &str, start: usize) -> Option<Message> {
        let [before, after] = self.statement_around(start);
        let [before, after] = [words_of(&before), words_of(&after)];
        if let Some(term) = terms::definition(&before, &after) {
            return Some(term);
        }
        let words = terms::part_around(&before, &after);
        let first = *words.first()?;
        let purpose = glossary::purpose(first);

        let speaks_for_statement = (keyword == first || first == "facing") && purpose.is_some();
        if !speaks_for_statement && let Some(term) = glossary::definition(keyword, &words) {
            return Some(term);
        }
        match (purpose, syntax::example(first)) {
            (Some(purpose), Some(example)) => Some(Hover::Example { purpose, example }.into()),
            _ => glossary::definition(first, &words),
        }
    }
}

fn direction_help(tiling: Tiling) -> Hover {
    let words: Vec<&str> = tiling.any().iter().flatten().map(|way| tiling.word(way)).collect();
    if words.is_empty() {
        return Hover::NamelessDirections;
    }
    Hover::Direction { directions: words.join(", ") }
}

/// Keeps the places that pass a test, if any does.
fn prefer(places: &mut Vec<Span>, is_better: impl Fn(&Span) -> bool) {
    if places.iter().any(&is_better) {
        places.retain(is_better);
    }
}

/// In a player's block, what the name means to that player; elsewhere, all that it means.
fn region_help(board: &Board, name: &str, player: Option<String>) -> Option<Message> {
    let find = |regions: &[NamedRegion]| -> Option<CellSet> {
        Some(regions.iter().find(|region| text::fold(&region.name) == name)?.cells.clone())
    };
    let listed = |cells: &CellSet| {
        let names = cells.iter().map(|cell| board.grid().name(cell).to_string());
        Message::some_among(names, cells.len())
    };
    let mut meanings: Vec<Message> = Vec::new();
    for seat in board.seats() {
        let seat_name = board.colour_name(seat);
        let is_meant = player.as_ref().is_none_or(|player| *player == text::fold(seat_name));
        if is_meant && let Some(cells) = find(&board.player(seat).regions) {
            let player = Message::quoted(seat_name);
            meanings.push(
                Hover::OwnRegion { player, count: cells.len(), cells: listed(&cells) }.into(),
            );
        }
    }
    if (player.is_none() || meanings.is_empty())
        && let Some(cells) = find(&board.design().regions)
    {
        meanings.insert(0, Hover::Region { count: cells.len(), cells: listed(&cells) }.into());
    }
    meanings.into_iter().reduce(Message::then)
}

fn kind_help(board: &Board, name: &str) -> Option<Hover> {
    let kind = board.kinds().find(|&kind| text::fold(&board.kind(kind).name) == name)?;
    let start = board.design().start.iter().flatten();
    let marbles = start.filter(|piece| piece.kind() == Some(kind)).count();
    Some(Hover::Kind { symbol: Message::quoted(&board.kind(kind).symbol), marbles })
}

/// The words that stand where a colour does.
fn stand_in_help(name: &str) -> Option<Hover> {
    match name {
        "own" => Some(Hover::Own),
        "enemy" => Some(Hover::Enemy),
        "any" => Some(Hover::AnyColour),
        "empty" => Some(Hover::Empty),
        _ => None,
    }
}

fn colour_help(board: &Board, name: &str) -> Option<Hover> {
    let colour = board.colours().find(|&colour| text::fold(board.colour_name(colour)) == name)?;
    let marbles = board.start_count(colour);
    let seats = board.seats().len();
    if colour.index() >= seats {
        return Some(Hover::Neutral { marbles });
    }
    Some(Hover::Player { seat: colour.index() + 1, seats, marbles })
}

fn cell_help(board: &Board, name: &str) -> Option<Hover> {
    let grid = board.grid();
    let cell = grid.find(CellName::parse(name)?)?;
    let grooves = board.design().grooves.iter().filter(|groove| groove.contains(&cell));
    let ends: BTreeSet<CellName> =
        grooves.filter_map(|groove| groove.last()).map(|&end| grid.name(end)).collect();
    if ends.is_empty() {
        return Some(Hover::FlatCell);
    }
    Some(Hover::RollingCell { ends: Message::one_of(ends.iter().map(CellName::to_string)) })
}
