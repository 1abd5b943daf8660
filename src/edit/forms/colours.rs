//! Players and neutral colours: adding, removing, renaming and painting them.
//!
//! A colour is named in many statements, and a start picture knows it by its first letter. So each
//! edit here ends by putting the start marbles back as they were.

use super::form::Role;
use super::{kinds, names};
use crate::board::{Board, Cell, ColourInfo, Paint, Piece};
use crate::compile::named_paint;
use crate::edit::document::Document;
use crate::edit::refusal::{EditRefusal, Edited};
use crate::messages::{Language, Message, messages};
use crate::syntax::Meaning;
use crate::syntax::tree::{Layer, Member, Statement};
use crate::text::fold;

messages! {
    /// Each is written into a source, and must be a name that the compiler knows as a colour.
    enum Swatch {
        Red,
        Blue,
        Green,
        Yellow,
        Purple,
        Orange,
        White,
        Black,
    }
}

/// The colours that a form offers, each with its name.
pub(crate) fn swatches(language: Language) -> Vec<(String, Paint)> {
    use Swatch::{Black, Blue, Green, Orange, Purple, Red, White, Yellow};
    let swatch = |swatch: Swatch| {
        let name = Message::from(swatch).word(language);
        named_paint(&name).map(|paint| (name, paint))
    };
    [Red, Blue, Green, Yellow, Purple, Orange, White, Black]
        .into_iter()
        .filter_map(swatch)
        .collect()
}

/// Pale paints for regions, each with the name of its swatch.
pub(crate) fn tints(language: Language) -> Vec<(String, Paint)> {
    use Swatch::{Blue, Green, Orange, Purple, Red, Yellow};
    let tint = |(swatch, css): (Swatch, &str)| {
        Some((Message::from(swatch).word(language), Paint::parse(css)?))
    };
    let pale = [
        (Red, "#f6c9c4"),
        (Blue, "#c5daf3"),
        (Green, "#cbe6c8"),
        (Yellow, "#faeaa8"),
        (Purple, "#dfcdee"),
        (Orange, "#fbd7b0"),
    ];
    pale.into_iter().filter_map(tint).collect()
}

fn is_colour_word(name: &str) -> bool {
    named_paint(&fold(name)).is_some()
}

fn paints(statement: &Statement, colour: &str) -> bool {
    matches!(statement, Statement::Colour { name, .. } if fold(&name.value) == fold(colour))
}

fn members(statement: &Statement) -> Option<(&'static str, &[Member])> {
    match statement {
        Statement::Players(members) => Some(("players", members)),
        Statement::Neutrals(members) => Some(("neutral", members)),
        _ => None,
    }
}

fn listed<'m>(keyword: &str, members: impl Iterator<Item = &'m Member>) -> String {
    let spell = |Member { name, symbol }: &Member| match symbol {
        Some(symbol) => format!("{} as {}", name.value, symbol.value),
        None => name.value.clone(),
    };
    let members: Vec<String> = members.map(spell).collect();
    if members.is_empty() { String::new() } else { format!("{keyword} {}", members.join(", ")) }
}

fn info<'b>(board: &'b Board, name: &str) -> Result<&'b ColourInfo, EditRefusal> {
    board.design().colours.iter().find(|info| info.name == name).ok_or(EditRefusal::Gone)
}

impl Document<'_> {
    pub(super) fn with_new_colour(&self, role: Role, language: Language) -> Edited {
        let board = self.whole_board()?;
        let mut swatches = swatches(language);
        swatches.sort_by_key(|(_, paint)| board.design().colours.iter().any(|c| c.paint == *paint));
        let mut names: Vec<String> = swatches.into_iter().map(|(name, _)| name).collect();
        names.retain(|name| !self.is_named(Meaning::Kind, name));
        let name = self.unused_name(Meaning::Colour, &names);
        if role == Role::Neutral {
            let text = self.with_statement(&format!("neutral {name}"));
            return Ok(keeping_start(board, text, str::to_owned));
        }

        let text = self.with_players_written(board);
        let document = Document::new(&text);
        let last = document.statements.iter().find_map(|statement| match &statement.value {
            Statement::Players(members) => members.last(),
            _ => None,
        });
        let last = last.ok_or(EditRefusal::Unready)?;
        let (before, after) = text.split_at(last.symbol.as_ref().unwrap_or(&last.name).span.end);
        Ok(keeping_start(board, format!("{before}, {name}{after}"), str::to_owned))
    }

    /// Its paint, its own rules and its start marbles go with it.
    pub(super) fn without_colour(&self, colour: &str) -> Edited {
        let board = self.whole_board()?;
        let text = self.with_players_written(board);
        let document = Document::new(&text);
        let is_it = |member: &Member| member.name.value == colour;
        let replacement = |statement: &Statement| match (statement, members(statement)) {
            (_, Some((keyword, members))) if members.iter().any(is_it) => {
                Some(listed(keyword, members.iter().filter(|member| !is_it(member))))
            }
            (
                Statement::Player { name, .. }
                | Statement::Colour { name, .. }
                | Statement::First(name),
                _,
            ) => (fold(&name.value) == fold(colour)).then(String::new),
            _ => None,
        };
        let changes = document.statements.iter().filter_map(|statement| {
            replacement(&statement.value).map(|line| (statement.span, line))
        });
        let text = keeping_start(board, document.rewrite(changes), str::to_owned);
        names::unless_used(text, Meaning::Colour, colour)
    }

    pub(super) fn with_player_advanced(&self, player: &str) -> Edited {
        let board = self.whole_board()?;
        let seat = board.player_names().position(|name| name == player);
        let seat = seat.filter(|&seat| seat > 0).ok_or(EditRefusal::Gone)?;
        let text = self.with_players_written(board);
        let document = Document::new(&text);
        let reordered = document.statements.iter().find_map(|statement| {
            let Statement::Players(members) = &statement.value else { return None };
            let mut members: Vec<&Member> = members.iter().collect();
            members.get_mut(seat - 1..=seat)?.reverse();
            Some((statement.span, listed("players", members.into_iter())))
        });
        Ok(keeping_start(board, document.rewrite(reordered), str::to_owned))
    }

    /// It keeps its paint, unless the new name says another.
    pub(super) fn with_colour_renamed(&self, old: &str, new: &str) -> Edited {
        let board = self.whole_board()?;
        let paint = info(board, old)?.paint;
        if fold(old) != fold(new) && kinds::names_marbles(board, new) {
            return Err(EditRefusal::NameTaken { name: Message::quoted(new) });
        }
        let text = self.with_players_written(board);
        let text = Document::new(&text).renamed(Meaning::Colour, old, new);
        let paint = (!is_colour_word(new)).then_some(paint);
        let text = Document::new(&text).with_paint_statement(new, paint);
        Ok(keeping_start(board, text, |name| if name == old { new } else { name }.to_owned()))
    }

    /// A player who is called after a colour is called after the new one.
    pub(super) fn with_paint(&self, name: &str, css: &str, language: Language) -> Edited {
        let paint = Paint::parse(css).ok_or(EditRefusal::Gone)?;
        match swatches(language).into_iter().find(|(_, swatch)| *swatch == paint) {
            Some((word, _)) if is_colour_word(name) => self.with_colour_renamed(name, &word),
            _ => Ok(self.with_paint_statement(name, Some(paint))),
        }
    }

    fn with_paint_statement(&self, name: &str, paint: Option<Paint>) -> String {
        let now = self.board().and_then(|board| info(board, name).ok()).map(|info| info.paint);
        if paint.is_some() && paint == now {
            return self.text.to_owned();
        }
        self.with_colour_statement(name, &paint.map(|paint| paint.to_string()).unwrap_or_default())
    }

    /// `None` leaves a region's tint to the sheet.
    pub(super) fn with_tint(&self, region: &str, css: Option<&str>) -> Edited {
        if self.board().is_some_and(|board| names::has_colour(board, region)) {
            return Err(EditRefusal::NameTaken { name: Message::quoted(region) });
        }
        let tint = match css {
            None | Some("none") => css.unwrap_or_default().to_owned(),
            Some(css) => Paint::parse(css).ok_or(EditRefusal::Gone)?.to_string(),
        };
        Ok(self.with_colour_statement(region, &tint))
    }

    /// Without a paint, there is no statement.
    fn with_colour_statement(&self, name: &str, paint: &str) -> String {
        let line =
            if paint.is_empty() { String::new() } else { format!("colour {name} \"{paint}\"") };
        if self.spans(|statement| paints(statement, name)).is_empty() {
            return self.with_statement(&line);
        }
        self.replace(|statement| paints(statement, name), &line, |_| false)
    }

    /// The default players are written nowhere, and so could not be changed.
    fn with_players_written(&self, board: &Board) -> String {
        if !self.spans(|statement| matches!(statement, Statement::Players(_))).is_empty() {
            return self.text.to_owned();
        }
        let names: Vec<&str> = board.player_names().collect();
        self.with_statement(&format!("players {}", names.join(", ")))
    }
}

/// A text in which the start marbles are those of an earlier board, under the new names of their
/// colours and kinds. A marble whose kind has gone is plain.
pub(in crate::edit) fn keeping_start(
    earlier: &Board,
    text: String,
    new_name: impl Fn(&str) -> String,
) -> String {
    let document = Document::new(&text);
    let Some(board) = document.board() else { return text };
    let marble = |cell: Cell| {
        let old = (*earlier.design().start.get(cell.index())?)?;
        let name = new_name(earlier.colour_name(old.colour()));
        let colour = board.colours().find(|&colour| board.colour_name(colour) == name)?;
        let name = old.kind().map(|kind| new_name(&earlier.kind(kind).name));
        let kind = board.kinds().find(|&kind| Some(&board.kind(kind).name) == name.as_ref());
        Some(Piece::new(colour, kind))
    };
    let is_kept =
        board.grid().cells().all(|cell| board.design().start[cell.index()] == marble(cell));
    if is_kept && !document.has_error_in_layer(Layer::Start) && document.misread.is_empty() {
        return text;
    }
    document.with_start(marble).unwrap_or_else(|| text.clone())
}
