//! What an editor can tell its user about the word at a cursor.

use std::collections::BTreeSet;

use super::document::Document;
use super::glossary;
use super::spelling::words_of;
use crate::board::{Board, CellName, Tiling};
use crate::diagnostic::Span;
use crate::messages::{Message, messages};
use crate::syntax::{self, Kind, Meaning, Token};
use crate::text;
use crate::variants::Family;

messages! {
    enum Hover {
        Example { purpose: Message, example: &'static str },
        Direction { directions: String },
        NamelessDirections,
        Region { count: usize, cells: Message },
        Player { seat: usize, seats: usize, marbles: usize },
        Neutral { marbles: usize },
        Variant { name: String },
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

    /// Where the name at a cursor was given its meaning.
    pub fn definition(&self, offset: usize) -> Option<Span> {
        let word = self.word_at(offset)?;
        let (Kind::Name(meaning) | Kind::Definition(meaning)) = word.kind else { return None };
        let name = text::fold(word.text(self.text));
        let defines_it = |token: &&Token| {
            token.kind == Kind::Definition(meaning) && text::fold(token.text(self.text)) == name
        };
        // A variant may give the name another meaning.
        let is_in_force =
            |span: &Span| self.statements.iter().any(|it| it.span.contains(span.start));
        let mut places = self.tokens.iter().filter(defines_it).map(|token| token.span);
        places.clone().find(is_in_force).or_else(|| places.next())
    }

    /// A word, and some Markdown about it.
    pub fn help(&self, offset: usize) -> Option<(Span, Message)> {
        let word = self.word_at(offset)?;
        let name = text::fold(word.text(self.text));
        let help = match word.kind {
            Kind::Name(meaning) | Kind::Definition(meaning) => match meaning {
                Meaning::Region => region_help(self.board()?, &name)?.into(),
                Meaning::Colour => colour_help(self.board()?, &name)?.into(),
                Meaning::Cell => cell_help(self.board()?, &name)?.into(),
                Meaning::Curve => return None,
                Meaning::Variant => {
                    Hover::Variant { name: text::printable(word.text(self.text)) }.into()
                }
            },
            Kind::Direction => direction_help(self.board()?.grid().tiling()).into(),
            _ => self.keyword_help(&name, word.span.start)?,
        };
        Some((word.span, help))
    }

    /// The term that the keyword belongs to, or else what its whole statement is for.
    fn keyword_help(&self, keyword: &str, start: usize) -> Option<Message> {
        let (_, before) = syntax::wanted_after(&self.text[..start]);
        let after = self.text[start..].split(['\n', '\r', '#']).next()?;
        let statement = before + &text::fold(after);
        let words = words_of(&statement);
        let first = *words.first()?;
        let purpose = glossary::purpose(first);

        let speaks_for_statement = keyword == first && purpose.is_some();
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

fn region_help(board: &Board, name: &str) -> Option<Hover> {
    let region = board.design().regions.iter().find(|region| text::fold(&region.name) == name)?;
    let names = region.cells.iter().map(|cell| board.grid().name(cell).to_string());
    let count = region.cells.len();
    Some(Hover::Region { count, cells: Message::some_among(names, count) })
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
