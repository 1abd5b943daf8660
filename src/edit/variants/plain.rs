//! Statements taken out of their source, each as a line that can stand anywhere.

use crate::diagnostic::Span;
use crate::syntax::tree::{Layer, PrintSetting, Spanned, Statement, Subject};
use crate::syntax::{self, Kind};
use crate::variants::subjects;

/// A source of just these statements, in their order and without comments.
pub(super) fn source(text: &str, statements: &[Spanned<Statement>]) -> String {
    let lines = statements.iter().flat_map(|statement| lines(text, statement));
    lines.map(|(_, line)| line + "\n").collect()
}

/// A statement with its subject, or for `print` one for each setting.
pub(super) fn lines(text: &str, statement: &Spanned<Statement>) -> Vec<(Option<Subject>, String)> {
    let Statement::Print(options) = &statement.value else {
        return vec![(subjects::of(&statement.value).pop(), bare(text, statement.span))];
    };
    let line = |option: &Spanned<_>| {
        (Some(subjects::of_setting(option)), format!("print {}", bare(text, option.span)))
    };
    options.iter().map(line).collect()
}

/// Without comments, and without the indentation that all its lines share with the first.
pub(in crate::edit) fn bare(text: &str, span: Span) -> String {
    let written = &text[span.start..span.end];
    let mut uncommented = written.to_owned();
    if written.contains('#') {
        let tokens = syntax::tokens(written).into_iter().rev();
        for comment in tokens.filter(|token| token.kind == Kind::Comment) {
            uncommented.replace_range(comment.span.start..comment.span.end, "");
        }
    }
    let head = text[..span.start].rsplit(['\n', '\r']).next().unwrap_or_default();
    let indent = &head[..head.len() - head.trim_start().len()];
    let lines = || uncommented.trim_end().lines().map(str::trim_end);
    // The rows of a picture of points may only move together.
    let is_even = lines().skip(1).all(|line| line.is_empty() || line.starts_with(indent));
    let indent = if is_even { indent } else { "" };
    lines().map(|line| line.strip_prefix(indent).unwrap_or(line)).collect::<Vec<_>>().join("\n")
}

/// As `without` names it.
pub(super) fn topic(subject: &Subject) -> String {
    let words = match subject {
        Subject::Title("en") => "board",
        Subject::About("en") => "about",
        Subject::Title(language) => return format!("board {language}"),
        Subject::About(language) => return format!("about {language}"),
        Subject::Region(name) => return format!("region {name}"),
        Subject::Colour(name) => return format!("colour {name}"),
        Subject::Player(name) => return format!("player {name}"),
        Subject::Move(movement) => return format!("move {movement}"),
        Subject::Kind(name) => return format!("kind {name}"),
        Subject::Effect(topic) => topic,
        Subject::Promote => "promote",
        Subject::MustTake => "must take",
        Subject::Swap => "swap",
        Subject::Author => "by",
        Subject::Layout => "layout",
        Subject::Floors => "floors",
        Subject::Remove => "remove",
        Subject::Wrap => "wrap",
        Subject::Line => "line",
        Subject::Layer(Layer::Arrows) => "arrows",
        Subject::Layer(Layer::Grooves) => "grooves",
        Subject::Layer(Layer::Start) => "start",
        Subject::Players => "players",
        Subject::Neutrals => "neutral",
        Subject::First => "first",
        Subject::Supply => "supply",
        Subject::Setup => "setup",
        Subject::TakeBack => "take back",
        Subject::Win => "win",
        Subject::Lose => "lose",
        Subject::Score => "score",
        Subject::Draw => "draw",
        Subject::Claim => "claim",
        Subject::Label => "label",
        Subject::Print(PrintSetting::Overlay) => "print overlay",
        Subject::Print(PrintSetting::Paper) => "print paper",
        Subject::Print(PrintSetting::Orientation) => "print landscape",
        Subject::Print(PrintSetting::Pitch) => "print pitch",
        Subject::Print(PrintSetting::Marble) => "print marble",
        Subject::Print(PrintSetting::Copies) => "print copies",
        Subject::Print(PrintSetting::Chequered) => "print chequered",
        Subject::Print(PrintSetting::Points) => "print points",
        Subject::Print(PrintSetting::NoNames) => "print no names",
    };
    words.to_owned()
}
