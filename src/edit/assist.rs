//! What an editor can tell its user about one place in a source.

use super::Document;
use crate::board::{Board, CellName, MoveKind, Tiling};
use crate::diagnostic::Span;
use crate::syntax::{self, Kind, Meaning, Token, Wanted};
use crate::text;

const REFERENCE: &str = include_str!("../../docs/language.md");

/// What a statement is for, by its first word, where the reference's tables do not say.
const PURPOSES: &[(&str, &str)] = &[
    ("board", "The title on the sheet."),
    ("about", "A paragraph on the sheet, under the board."),
    ("by", "Who invented the game."),
    (
        "layout",
        "The cells and their lines: `square`, `hex`, `triangles`, `rings`, `arcs` or `free`.",
    ),
    ("floors", "Stacks cells: one rests on each 2 x 2 block of the floor below."),
    ("remove", "Takes cells out. The others keep their names."),
    ("region", "Gives some cells a name, which other statements can use and the sheet shows."),
    ("arrows", "Which way marbles roll, one arrow a cell. Later arrows paint over earlier ones."),
    ("groove", "One path for marbles to roll along, from its first cell to its last."),
    ("grooves", "A groove along every line in a direction; with `along`, down a slope."),
    ("player", "Rules for one player only."),
    ("setup", "Before play, the players take turns to set down so many marbles each."),
    ("move", "A kind of move that a player may make on their turn."),
    ("take", "After making a 2 x 2 block, the mover returns so many free marbles to the hand."),
    ("win", "A way to win. `and` joins conditions."),
    ("lose", "A way to lose. `and` joins conditions."),
    ("score", "Decides the game when nobody can move, or a position comes a third time."),
    ("draw", "Ends the game as a draw after so many moves in all."),
    ("claim", "A fact about the game, which `totike check` tries to prove."),
    ("print", "The paper, and the sizes on it."),
    ("cell", "A cell of a free layout, and where it lies."),
    ("line", "Cells of a free layout that lie on one line, in order."),
];

/// The row of the reference's tables that best describes a keyword among the words of its
/// statement. Reading the reference keeps the two from differing.
fn definition(keyword: &str, statement: &[String]) -> Option<String> {
    let is_said = |word: &&str| statement.iter().any(|said| said == word);
    let fit = |code: &str| {
        let words: Vec<&str> = code
            .split([' ', ','])
            .filter(|word| word.starts_with(|c: char| c.is_ascii_lowercase()))
            .collect();
        (words.contains(&keyword) && words.first().is_some_and(is_said))
            .then(|| words.iter().map(|word| if is_said(word) { 1 } else { -1 }).sum::<i32>())
    };
    let rows =
        REFERENCE.split("\n### Directions").last()?.lines().filter_map(|line| {
            line.strip_prefix("| ")?.trim_end_matches(['|', ' ']).split_once(" | ")
        });
    let fitting = rows.filter_map(|(term, meaning)| {
        Some((term.split('`').skip(1).step_by(2).filter_map(fit).max()?, term, meaning))
    });
    let (_, term, meaning) = fitting.min_by_key(|(fit, ..)| -fit)?;
    Some(format!("{term}: {}", meaning.split(" | ").next()?))
}

impl Document<'_> {
    /// The word under a cursor, or just before it.
    fn word_at(&self, offset: usize) -> Option<Token> {
        let is_word = |token: &&Token| {
            matches!(
                token.kind,
                Kind::Keyword | Kind::Direction | Kind::Name(_) | Kind::Definition(_)
            )
        };
        self.tokens
            .iter()
            .filter(is_word)
            .find(|token| (token.span.start..=token.span.end).contains(&offset))
            .copied()
    }

    pub fn definition(&self, offset: usize) -> Option<Span> {
        let word = self.word_at(offset)?;
        let (Kind::Name(meaning) | Kind::Definition(meaning)) = word.kind else { return None };
        let name = text::fold(word.text(self.text));
        let is_it = |token: &&Token| {
            token.kind == Kind::Definition(meaning) && text::fold(token.text(self.text)) == name
        };
        self.tokens.iter().find(is_it).map(|token| token.span)
    }

    /// A word, and some Markdown about it.
    pub fn help(&self, offset: usize) -> Option<(Span, String)> {
        let word = self.word_at(offset)?;
        let name = text::fold(word.text(self.text));
        let help = match word.kind {
            Kind::Name(meaning) | Kind::Definition(meaning) => {
                facts(self.board()?, meaning, &name)?
            }
            Kind::Direction => {
                let tiling = self.board()?.grid().tiling();
                let words = tiling.any().iter().flatten().map(|direction| tiling.word(direction));
                format!(
                    "A direction. This layout has {}.",
                    text::join(words.chain(["`any` for all"]), "and")
                )
            }
            _ => {
                let (_, before) = syntax::wanted_after(&self.text[..word.span.start]);
                let whole = before
                    + &text::fold(self.text[word.span.start..].split(['\n', '\r', '#']).next()?);
                let words: Vec<String> = whole
                    .split([' ', '\t', ','])
                    .filter(|word| !word.is_empty())
                    .map(str::to_owned)
                    .collect();
                let first = words.first()?;
                let purpose = PURPOSES
                    .iter()
                    .find(|(known, _)| known == first)
                    .map(|(_, purpose)| (*purpose).to_owned());
                let general = || {
                    Some(format!(
                        "{}\n\nFor example: `{}`",
                        purpose.clone()?,
                        syntax::example(first)?
                    ))
                };
                definition(&name, &words)
                    .filter(|_| name != *first || purpose.is_none())
                    .or_else(general)
                    .or_else(|| definition(first, &words))?
            }
        };
        Some((word.span, help))
    }

    /// The word that is being typed at a cursor, and what may stand there.
    pub fn completions(&self, offset: usize) -> (Span, Vec<(String, Kind)>) {
        let before = self.text.get(..offset).unwrap_or(self.text);
        let start = before
            .trim_end_matches(|c: char| {
                c.is_alphanumeric() || matches!(c, '_' | '-' | '\u{300}'..='\u{36F}')
            })
            .len();
        let defined = |meaning| {
            let names =
                self.tokens.iter().filter(move |token| token.kind == Kind::Definition(meaning));
            names.map(move |token| (token.text(self.text).to_owned(), Kind::Name(meaning)))
        };
        let (wanted, statement) = syntax::wanted_after(&before[..start]);
        let words: Vec<&str> =
            statement.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
        let kind = MoveKind::ALL.into_iter().find(|kind| words.starts_with(&["move", kind.name()]));
        let keywords =
            |words: &'static [&str]| words.iter().map(|&word| (word.to_owned(), Kind::Keyword));
        let mut choices = Vec::new();
        for wanted in wanted {
            match (wanted, &words[..]) {
                (Wanted::Keyword(word), ["claim", _]) if word == "win" => {
                    choices.extend(keywords(&["wins"]))
                }
                (Wanted::Keyword(word), [.., last])
                    if kind.is_some_and(|kind| syntax::is_foreign_option(&word, kind))
                        && !["from", "in", "except", "+"].contains(last) => {}
                (Wanted::Keyword(word), _) => choices.push((word, Kind::Keyword)),
                (Wanted::Region, _) | (Wanted::Name, [.., "except" | "+"]) => {
                    choices.extend(defined(Meaning::Region))
                }
                (
                    Wanted::Name,
                    ["players" | "neutral" | "region" | "circle" | "circles" | "rosette", ..],
                ) => {}
                (Wanted::Name | Wanted::Direction, ["grooves", ..])
                    if self.board().is_some_and(|board| !board.grid().tiling().has_rows())
                        && words.contains(&"along") =>
                {
                    choices.extend(defined(Meaning::Curve).chain(keywords(&["any"])));
                }
                (Wanted::Direction, _) | (Wanted::Name, ["grooves", ..]) => {
                    let tiling = self
                        .board()
                        .map(|board| board.grid().tiling())
                        .filter(|tiling| tiling.has_rows())
                        .unwrap_or(Tiling::Square);
                    choices.extend(
                        tiling
                            .any()
                            .iter()
                            .flatten()
                            .map(|direction| (tiling.word(direction).to_owned(), Kind::Direction)),
                    );
                    choices.extend(keywords(match words[..] {
                        ["arrows"] => &["none"],
                        ["grooves"] => &["inward", "outward"],
                        _ => &["any", "orthogonal", "diagonal"],
                    }));
                }
                (Wanted::Name, _) => {
                    let colours = self
                        .board()
                        .into_iter()
                        .flat_map(|board| board.colours().map(|colour| board.colour_name(colour)));
                    choices.extend(
                        defined(Meaning::Colour).chain(
                            colours.map(|name| (name.to_owned(), Kind::Name(Meaning::Colour))),
                        ),
                    );
                    choices.extend(keywords(match words[..] {
                        ["start"] => &["empty"],
                        ["move" | "win" | "lose", ..] => &["own", "enemy", "any"],
                        _ => &[],
                    }));
                }
            }
        }
        choices.sort_by(|a, b| a.0.cmp(&b.0));
        choices.dedup_by(|a, b| a.0 == b.0);
        (Span::new(start, before.len()), choices)
    }
}

fn facts(board: &Board, meaning: Meaning, name: &str) -> Option<String> {
    let (grid, design) = (board.grid(), board.design());
    Some(match meaning {
        Meaning::Region => {
            let cells =
                &design.regions.iter().find(|region| text::fold(&region.name) == name)?.cells;
            format!(
                "A region of {}: {}.",
                text::counted(cells.len(), "cell"),
                text::some_of(cells.iter().map(|cell| grid.name(cell)))
            )
        }
        Meaning::Colour => {
            let colour =
                board.colours().find(|&colour| text::fold(board.colour_name(colour)) == name)?;
            let role = match (colour.index() + 1, board.seats().len()) {
                (seat, seats) if seat <= seats => format!("Player {seat} of {seats}"),
                _ => "A neutral colour".to_owned(),
            };
            format!(
                "{role}, with {} on the board at the start.",
                text::counted(board.start_count(colour), "marble")
            )
        }
        Meaning::Cell => {
            let cell = grid.find(CellName::parse(name)?)?;
            let ends = design
                .grooves
                .iter()
                .filter(|groove| groove.contains(&cell))
                .filter_map(|groove| groove.last());
            match ends.map(|&end| grid.name(end)).collect::<std::collections::BTreeSet<_>>() {
                ends if ends.is_empty() => {
                    "A flat cell: a marble stays where it is set.".to_owned()
                }
                ends => format!(
                    "On an empty board, a marble set here rolls to {}.",
                    text::join(ends, "or")
                ),
            }
        }
        Meaning::Curve => return None,
    })
}
