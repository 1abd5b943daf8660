//! What may be typed at a cursor.

use super::document::Document;
use super::spelling::words_of;
use super::terms::{clause_head, part_around};
use crate::board::{MoveKind, Tiling};
use crate::diagnostic::Span;
use crate::layout::Pattern;
use crate::syntax::tree::Statement;
use crate::syntax::{self, Kind, Meaning, Wanted};

type Completions = Vec<(String, Kind)>;

/// The statements that give a new name.
const NAMING: [&str; 12] = [
    "players", "neutral", "kind", "region", "variant", "circle", "circles", "rosette", "segment",
    "spokes", "polygon", "star",
];

/// The statements that are the same for every player, so that nothing in them is `forward`.
const SIDELESS: [&str; 9] =
    ["arrows", "groove", "grooves", "start", "mirror", "rotate", "copy", "remove", "label"];

fn has_sides(tiling: Tiling, statement: &[&str]) -> bool {
    matches!(tiling, Tiling::Square | Tiling::Points | Tiling::Hex | Tiling::Triangles)
        && statement.first().is_some_and(|first| !SIDELESS.contains(first))
}

fn keywords(words: &[&str]) -> Completions {
    words.iter().map(|&word| (word.to_owned(), Kind::Keyword)).collect()
}

fn is_part_of_name(c: char) -> bool {
    let is_accent = ('\u{300}'..='\u{36F}').contains(&c);
    c.is_alphanumeric() || c == '_' || c == '-' || is_accent
}

/// The movement whose directions and options come next, if any does.
fn movement_at(statement: &[&str]) -> Option<MoveKind> {
    let head = clause_head(statement)?;
    MoveKind::ALL.into_iter().find(|kind| kind.name() == head)
}

/// The grammar takes `win` for `wins`.
fn keyword_after(statement: &[&str], keyword: &str) -> Completions {
    match (statement, keyword) {
        (["claim", _], "win") => keywords(&["wins"]),
        _ if makes_sense(statement, keyword) => keywords(&[keyword]),
        _ => Vec::new(),
    }
}

/// The grammar lets any option follow any move or effect, and any condition stand anywhere.
fn makes_sense(statement: &[&str], keyword: &str) -> bool {
    let part = part_around(statement, &[]);
    match (statement, keyword) {
        ([first, ..], "home row" | "far row") => !SIDELESS.contains(first),
        ([.., "not"] | ["move", ..], "stuck") => false,
        ([.., "from" | "to" | "in" | "around" | "except" | "+" | "up"], _) => true,
        (["take" | "flip", victims, ..], "against") => *victims == "flanked",
        (["take", _, after, ..], "spare") if *after == "after" => true,
        (["take" | "flip", ..], "spare") | (["take", _, "after", ..], "along") => false,
        (["move", ..], _) => match movement_at(statement) {
            Some(_) if keyword == "along" => part.contains(&"beside"),
            Some(kind) => !syntax::is_foreign_option(keyword, kind),
            // Conditions come last, and these are their words too.
            None => {
                matches!(keyword, "with" | "in" | "to" | "edge")
                    || syntax::kinds_taking(keyword).is_empty()
            }
        },
        _ => true,
    }
}

impl Document<'_> {
    /// The word that is being typed at a cursor, and what may stand there.
    pub fn completions(&self, offset: usize) -> (Span, Completions) {
        let before = self.text.get(..offset).unwrap_or(self.text);
        let start = before.trim_end_matches(is_part_of_name).len();
        let (wanted, statement) = syntax::wanted_after(&before[..start]);
        let statement = words_of(&statement);
        let mut choices: Completions =
            wanted.iter().flat_map(|wanted| self.words_for(wanted, &statement)).collect();
        if matches!(statement[..], [.., "move" | "then"]) && self.is_in_kind(start) {
            let is_foreign = |word: &str| {
                MoveKind::ALL.iter().any(|kind| kind.name() == word && !kind.goes_by_kind())
            };
            choices.retain(|(word, _)| !is_foreign(word));
        }
        choices.sort_by(|a, b| a.0.cmp(&b.0));
        choices.dedup_by(|a, b| a.0 == b.0);
        (Span::new(start, before.len()), choices)
    }

    fn is_in_kind(&self, offset: usize) -> bool {
        let blocks = self.spans(|statement| matches!(statement, Statement::Kind { .. }));
        blocks.iter().any(|block| block.contains(offset))
    }

    fn words_for(&self, wanted: &Wanted, statement: &[&str]) -> Completions {
        let tiling = self.board().map_or(Tiling::Square, |board| board.grid().tiling());
        let names_curves = !tiling.has_rows() && statement.contains(&"along");
        let goes_no_way = movement_at(statement)
            .is_some_and(|kind| !syntax::takes_directions(kind))
            && !statement.contains(&"along");
        match (wanted, statement) {
            (Wanted::Keyword(keyword), _) => keyword_after(statement, keyword),
            (Wanted::Tiling, _) => keywords(&Pattern::ALL.map(|pattern| pattern.name)),
            (Wanted::Kind, _) | (Wanted::Name, ["without", "kind"]) => self.defined(Meaning::Kind),
            (Wanted::Region, _) | (Wanted::Name, [.., "except" | "+"] | ["without", "region"]) => {
                self.defined(Meaning::Region)
            }
            (Wanted::Name, [first, ..]) if NAMING.contains(first) => Vec::new(),
            (Wanted::Name, [.., "colour" | "color"]) => {
                [self.colours(statement), self.defined(Meaning::Region)].concat()
            }
            (Wanted::Name | Wanted::Direction, ["grooves", ..]) if names_curves => {
                [self.defined(Meaning::Curve), keywords(&["any"])].concat()
            }
            (Wanted::Direction, _) if goes_no_way => Vec::new(),
            (Wanted::Direction, _) | (Wanted::Name, ["grooves", ..]) => {
                directions(tiling, statement)
            }
            (Wanted::Name, _) => self.colours(statement),
        }
    }

    fn defined(&self, meaning: Meaning) -> Completions {
        let names = self.tokens.iter().filter(|token| token.kind == Kind::Definition(meaning));
        names.map(|token| (token.text(self.text).to_owned(), Kind::Name(meaning))).collect()
    }

    fn colours(&self, statement: &[&str]) -> Completions {
        let mut choices = self.defined(Meaning::Colour);
        // The default players are written nowhere.
        if let Some(board) = self.board() {
            let names = board.colours().map(|colour| board.colour_name(colour).to_owned());
            choices.extend(names.map(|name| (name, Kind::Name(Meaning::Colour))));
        }
        let sets_down = matches!(clause_head(statement), Some("place" | "roll" | "spread"));
        match statement {
            ["start"] => choices.extend(keywords(&["empty"])),
            [.., "with"] if sets_down => choices.retain(|(name, _)| !self.is_player(name)),
            ["move" | "take" | "flip" | "win" | "lose", ..] => {
                choices.extend(keywords(&["own", "enemy", "any"]));
                choices.extend(self.defined(Meaning::Kind));
            }
            _ => {}
        }
        if statement.last() == Some(&"onto") {
            choices.extend(keywords(&["empty"]));
        }
        choices
    }

    fn is_player(&self, name: &str) -> bool {
        self.board().is_some_and(|board| board.player_names().any(|player| player == name))
    }
}

fn directions(tiling: Tiling, statement: &[&str]) -> Completions {
    let relative =
        if has_sides(tiling, statement) { &syntax::RELATIVE_DIRECTIONS[..] } else { &[] };
    // A layout without directions can still be tilted to any point of the compass.
    let tiling = if tiling.has_rows() { tiling } else { Tiling::Square };
    let singles = tiling.any().iter().flatten();
    let mut choices: Completions =
        singles.map(|direction| (tiling.word(direction).to_owned(), Kind::Direction)).collect();
    choices.extend(relative.iter().map(|&word| (word.to_owned(), Kind::Direction)));
    choices.extend(keywords(match statement {
        ["arrows"] => &["none"],
        ["grooves"] => &["inward", "outward"],
        _ => &["any", "orthogonal", "diagonal"],
    }));
    choices
}
