//! The one style. It changes spaces, line breaks and spellings, never the order of anything.

use super::Document;
use crate::diagnostic::{Code, Diagnostic};
use crate::syntax::{self, Kind, Meaning, Token};
use crate::{Board, compile, limits, text};

#[derive(Default)]
struct Line<'l> {
    depth: usize,
    code: String,
    comment: Option<&'l str>,
}

impl Line<'_> {
    fn width(&self) -> usize {
        2 * self.depth + self.code.chars().count()
    }

    fn has_both(&self) -> bool {
        !self.code.is_empty() && self.comment.is_some()
    }
}

/// The formatted source, or the mistakes that keep it from being read.
pub(crate) fn format(source: &str) -> Result<String, Vec<Diagnostic>> {
    let mut faults = Vec::new();
    let (statements, tokens) = syntax::parse_with_tokens(source, &mut faults);
    if !faults.is_empty() {
        return Err(faults);
    }
    let document = Document::compiled(source, statements, tokens, Vec::new());
    let formatted = join(&lines(&document));
    if formatted == source {
        return Ok(formatted);
    } else if formatted.len() > limits::SOURCE_BYTES {
        let message = "formatted, this file would be longer than 1 MiB, the limit for a board";
        return Err(vec![Diagnostic::new(
            Code::TooLarge,
            message,
            "Shorten it, or leave it unformatted.",
        )]);
    }
    let before = document.into_board();
    let statements = syntax::parse(&formatted, &mut faults);
    let after = compile::compile(&statements, "", &mut Vec::new()).map(|draft| draft.board);
    if !faults.is_empty() || after.as_ref().map(Board::design) != before.as_ref().map(Board::design)
    {
        let message = "this file cannot be formatted without changing what it means";
        return Err(vec![Diagnostic::new(
            Code::Syntax,
            message,
            "Mend what `totike check` reports, and try again.",
        )]);
    }
    Ok(formatted)
}

fn line_breaks(gap: &str) -> usize {
    gap.matches(['\n', '\r']).count() - gap.matches("\r\n").count()
}

fn lines<'d>(document: &Document<'d>) -> Vec<Line<'d>> {
    let (source, mut pictures) = (document.text, document.aligned_rows());
    let mut lines: Vec<Line> = Vec::new();
    // `previous` leaves out comments, and `last` does not.
    let (mut depth, mut previous, mut last) = (0, None::<Token>, None::<Token>);
    let mut doubtful = document.doubtful_pictures().peekable();
    let mut kept_until = 0;
    for &token in &document.tokens {
        if token.span.start < kept_until {
            continue;
        }
        let breaks = last.map_or(1, |last| line_breaks(&source[last.span.end..token.span.start]));
        let follows = |kind| previous.is_some_and(|previous| previous.kind == kind);
        let begins_line = match token.kind {
            Kind::Open => false,
            Kind::Close => true,
            Kind::Comment => breaks > 0 || lines.last().is_some_and(|line| line.comment.is_some()),
            _ => breaks > 0 || follows(Kind::Open),
        };
        depth -= usize::from(token.kind == Kind::Close);
        if begins_line {
            let may_be_apart =
                token.kind != Kind::Close && !follows(Kind::Comma) && !follows(Kind::Open);
            lines.extend((breaks > 1 && may_be_apart).then(Line::default));
            lines
                .push(Line { depth: depth + usize::from(follows(Kind::Comma)), ..Line::default() });
        }
        let mut current = lines.len().saturating_sub(1);
        if token.kind == Kind::Open {
            // The brace joins its statement, and any comments that stood between them go inside.
            current = lines.iter().rposition(|line| !line.code.is_empty()).unwrap_or(0);
            depth += 1;
            let between =
                lines.split_off(current + 1).into_iter().filter(|line| line.comment.is_some());
            lines.extend(between.map(|line| Line { depth, ..line }));
        }
        last = Some(token);
        let Some(line) = lines.get_mut(current) else { continue };
        if token.kind == Kind::Comment {
            line.comment = Some(token.text(source));
            continue;
        }
        let is_sign = |token: Token, signs: [&str; 2]| {
            token.kind == Kind::Sign && signs.contains(&token.text(source))
        };
        let is_tight = matches!(token.kind, Kind::Comma | Kind::Unit)
            || is_sign(token, [":", ")"])
            || previous.is_some_and(|previous| is_sign(previous, [":", "("]));
        line.code.extend((!line.code.is_empty() && !is_tight).then_some(' '));
        line.code += &pictures.remove(&token.span.start).unwrap_or_else(|| spelling(token, source));
        previous = Some(token);
        if let Some(body) = doubtful.next_if(|body| body.start == token.span.end) {
            lines.extend(as_written(&source[body.start..body.end], depth));
            kept_until = body.end;
        }
    }
    lines
}

/// Some rows, set in together but otherwise unchanged.
fn as_written<'l>(body: &str, depth: usize) -> Vec<Line<'l>> {
    let rows = || body.split(['\n', '\r']).filter(|row| !row.trim().is_empty());
    let margin =
        rows().map(|row| row.len() - row.trim_start_matches([' ', '\t']).len()).min().unwrap_or(0);
    rows()
        .map(|row| Line {
            depth,
            code: row[margin..].trim_end_matches([' ', '\t']).to_owned(),
            comment: None,
        })
        .collect()
}

fn spelling(token: Token, source: &str) -> String {
    let written = token.text(source);
    match token.kind {
        Kind::Keyword if written.eq_ignore_ascii_case("color") => "colour".to_owned(),
        Kind::Keyword
        | Kind::Direction
        | Kind::Name(Meaning::Cell)
        | Kind::Definition(Meaning::Cell) => text::fold(written),
        Kind::Number => text::fold(written).replace(',', "."),
        Kind::Unit if written.len() > 2 || written == "°" => "deg".to_owned(),
        Kind::Unit => written.to_ascii_lowercase(),
        Kind::Times => "x".to_owned(),
        Kind::PictureRow => written.split_whitespace().collect::<Vec<_>>().join(" "),
        Kind::Text => {
            let mut inside = written.chars();
            inside.next();
            inside.next_back();
            // Between straight quotes, these would mean something else.
            if inside.as_str().ends_with('\\') || inside.as_str().contains('"') {
                written.to_owned()
            } else {
                format!("\"{}\"", inside.as_str())
            }
        }
        _ => written.to_owned(),
    }
}

/// The comments at the ends of neighbouring lines begin in one column, which a very long line does not move.
fn join(lines: &[Line]) -> String {
    const WIDEST_ALIGNED: usize = 200;
    let mut text = String::new();
    for group in lines.chunk_by(|a, b| a.has_both() && b.has_both()) {
        let column = group
            .iter()
            .map(Line::width)
            .filter(|&width| width <= WIDEST_ALIGNED)
            .max()
            .unwrap_or(0)
            + 2;
        for line in group {
            text += &("  ".repeat(line.depth) + &line.code);
            text += &" ".repeat(if line.has_both() {
                column.saturating_sub(line.width()).max(2)
            } else {
                0
            });
            text.extend(line.comment.into_iter().chain(["\n"]));
        }
    }
    text
}
