//! A choice of variants as a source of its own, in the author's words and with their comments.

use std::mem::{Discriminant, discriminant};

use super::{Choice, Family};
use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::tree::{Rule, Spanned, Statement};

/// Statements whose order among themselves may matter.
#[derive(PartialEq, Eq)]
enum Group {
    Hands,
    Moves,
    Goals,
    Other(Discriminant<Statement>),
}

fn group(statement: &Statement) -> Group {
    match statement {
        Statement::Rule(Rule::Supply(_) | Rule::Setup { .. }) => Group::Hands,
        Statement::Rule(Rule::Goal { .. } | Rule::Score { .. }) => Group::Goals,
        Statement::Rule(_) | Statement::Kind { .. } => Group::Moves,
        other => Group::Other(discriminant(other)),
    }
}

/// A source without variants that makes the same board as the choice, but for the names in its
/// title. One that has no variants comes back as it is.
pub(crate) fn written_out(source: &str, chosen: &[impl AsRef<str>]) -> Result<String, Diagnostic> {
    let plain = source.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    let family = Family::parse(&plain);
    let choice = family.choose(chosen)?;
    Ok(if family.variants.is_empty() { source.to_owned() } else { family.write(&plain, &choice) })
}

impl Family {
    /// A variant's statement goes after the last of the board's in its group, or else at the end.
    fn write(&self, source: &str, choice: &Choice) -> String {
        let statements = self.statements(choice);
        let (kept, mut added): (Vec<_>, Vec<_>) =
            statements.iter().partition(|it| self.choice_at(it.span.start).is_empty());
        let mut kept = kept.into_iter().peekable();
        let mut text = String::new();
        let mut read = 0;
        for (index, own) in self.board.iter().enumerate() {
            let whole = with_comments(source, own.span);
            text += &self.outside_variants(source, Span::new(read, whole.start));
            read = whole.end;
            if let Some(statement) = kept.next_if(|statement| statement.span == own.span) {
                text += &written(source, statement);
            }
            let is_last =
                |it: &Group| self.board[index + 1..].iter().all(|later| group(&later.value) != *it);
            let own_group = group(&own.value);
            if !added.is_empty() && is_last(&own_group) {
                for statement in added.extract_if(.., |it| group(&it.value) == own_group) {
                    text += &written(source, statement);
                }
            }
        }
        text += &self.outside_variants(source, Span::new(read, source.len()));
        text.push('\n');
        for statement in added {
            text += &written(source, statement);
        }
        text.trim_end().to_owned() + "\n"
    }

    /// Empty lines and stray comments. A variant takes the empty lines before it along.
    fn outside_variants(&self, source: &str, gap: Span) -> String {
        let mut text = String::new();
        let mut read = gap.start;
        for variant in self.variants.iter().filter(|variant| gap.contains(variant.span.start)) {
            let whole = with_comments(source, variant.span);
            text += source[read..whole.start].trim_start_matches('\n');
            read = whole.end;
        }
        text + &source[read..gap.end]
    }
}

/// With its comments and a line end, and without the indentation of its first line.
fn written(source: &str, statement: &Spanned<Statement>) -> String {
    let text = |span: Span| &source[span.start..span.end];
    let whole = with_comments(source, statement.span);
    let before = text(Span::new(whole.start, statement.span.start));
    let after = text(Span::new(statement.span.end, whole.end));
    let (comments, head) = before.split_at(before.rfind('\n').map_or(0, |end| end + 1));
    let indent = &head[..head.len() - head.trim_start().len()];
    let body = match &statement.value {
        Statement::Print(options) => {
            let settings: Vec<&str> = options.iter().map(|option| text(option.span)).collect();
            format!("print {}", settings.join(", "))
        }
        _ => text(statement.span).to_owned(),
    };
    let lines = format!("{comments}{indent}{body}{after}");
    // In a picture of points, rows may only move together.
    let is_even = lines.lines().all(|line| line.is_empty() || line.starts_with(indent));
    let indent = if is_even { indent } else { "" };
    lines.lines().flat_map(|line| [line.strip_prefix(indent).unwrap_or(line), "\n"]).collect()
}

/// The whole lines of a statement and the comments just above it, so far as it has them to itself.
fn with_comments(source: &str, statement: Span) -> Span {
    let line_start = |at: usize| source[..at].rfind('\n').map_or(0, |end| end + 1);
    let mut start = statement.start;
    let head = source[line_start(start)..start].trim();
    if head.is_empty() || head.eq_ignore_ascii_case("also") {
        start = line_start(start);
        while start > 0 && source[line_start(start - 1)..start].trim_start().starts_with('#') {
            start = line_start(start - 1);
        }
    }
    let rest = source[statement.end..].split_inclusive('\n').next().unwrap_or_default();
    let is_alone = rest.trim().is_empty() || rest.trim_start().starts_with('#');
    Span::new(start, statement.end + if is_alone { rest.len() } else { 0 })
}
