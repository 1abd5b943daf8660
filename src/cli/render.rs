//! Shows a diagnostic with the line that it concerns.

use std::fmt::{self, Display};

use anstyle::{AnsiColor, Style};
use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents,
    SourceCode, SourceSpan, SpanContents,
};

use super::console::Console;
use super::failure::{Failure, Status};
use crate::messages::{Message, messages};
use crate::{Compilation, Diagnostic, Language, Severity, text};

messages! {
    enum ShownDiagnostic {
        Help,
        More { count: usize },
    }
}

/// More than this many would scroll the first, which is often the cause, out of sight.
const MOST_SHOWN: usize = 50;
/// How many characters of a long line are shown before the span, and of the span and after.
const CONTEXT: usize = 50;

pub(super) fn report(console: Console, compilation: &Compilation, label: &str) {
    report_all(console, compilation.diagnostics(), compilation.source(), label);
}

pub(super) fn report_all(console: Console, all: &[Diagnostic], source: &str, label: &str) {
    for diagnostic in all.iter().take(MOST_SHOWN) {
        console.note_text(render(diagnostic, source, label, console.language));
    }
    if all.len() > MOST_SHOWN {
        console.note(ShownDiagnostic::More { count: all.len() - MOST_SHOWN });
    }
}

/// Shows why an output cannot be made, which no line of the source is to blame for.
pub(super) fn refuse(console: Console, fault: &Diagnostic, label: &str) -> Failure {
    console.note_text(render(fault, "", label, console.language));
    Failure::reported(Status::Rejected)
}

/// In colour; the output stream takes that out again where it is not wanted.
pub(super) fn render(
    diagnostic: &Diagnostic,
    source: &str,
    label: &str,
    language: Language,
) -> String {
    let label = text::printable(label);
    let excerpt = Excerpt::new(diagnostic, source, &label);
    let message = text::printable(&diagnostic.message_in(language));
    let code = diagnostic.code();
    let heading = match excerpt {
        Some(_) => format!("{message} [{code}]"),
        None => format!("{label}: {message} [{code}]"),
    };
    let report = Annotated { severity: diagnostic.severity(), heading, excerpt };
    let mut rendered = String::new();
    if handler(language).render_report(&mut rendered, &report).is_err() {
        rendered = format!("{label}: {message} [{code}]\n");
    }
    rendered + &help(diagnostic, language)
}

fn handler(language: Language) -> GraphicalReportHandler {
    let lead = |severity| Message::from(severity).word(language) + ":";
    let mut theme = GraphicalTheme::unicode();
    theme.characters.error = lead(Severity::Error);
    theme.characters.warning = lead(Severity::Warning);
    theme.characters.advice = lead(Severity::Note);
    theme.styles = miette::ThemeStyles::ansi();
    GraphicalReportHandler::new_themed(theme).with_wrap_lines(false).with_links(false)
}

/// The cure, as miette would set it if its word for "help" could be changed.
fn help(diagnostic: &Diagnostic, language: Language) -> String {
    const LEAD: Style = AnsiColor::Cyan.on_default();
    let lead = format!("  {}: ", Message::from(ShownDiagnostic::Help).word(language));
    let line_break = format!("\n{}", " ".repeat(lead.chars().count()));
    let lines: Vec<String> = diagnostic.help_in(language).lines().map(text::printable).collect();
    format!("{LEAD}{lead}{LEAD:#}{}\n", lines.join(&line_break))
}

/// The span's first line, made printable and short. miette is never given the whole source: it
/// counts columns in bytes, and fails on very long lines.
#[derive(Debug)]
struct Excerpt {
    label: String,
    text: String,
    span: SourceSpan,
    line: usize,
    column: usize,
}

impl Excerpt {
    fn new(diagnostic: &Diagnostic, source: &str, label: &str) -> Option<Self> {
        const LINE_ENDS: [char; 2] = ['\n', '\r'];
        let span = diagnostic.span()?;
        let (line, column) = diagnostic.line_and_column(source)?;
        let (before, rest) = source.split_at_checked(span.start)?;
        let before = before.rsplit(LINE_ENDS).next()?.trim_start_matches('\u{FEFF}');
        let rest = rest.split(LINE_ENDS).next()?;
        let (marked, after) = rest.split_at_checked(span.len().min(rest.len()))?;
        let before = match before.char_indices().rev().nth(CONTEXT) {
            Some((at, _)) => format!("…{}", text::printable(&before[at..])),
            None => text::printable(before),
        };
        let marked = text::shorten(marked.trim_end(), 2 * CONTEXT);
        let text = format!("{before}{marked}{}", text::shorten(after, CONTEXT));
        let span = (before.len(), marked.len()).into();
        (!marked.is_empty()).then(|| Self { label: label.to_owned(), text, span, line, column })
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        Ok(Box::new(MietteSpanContents::new_named(
            self.label.clone(),
            self.text.as_bytes(),
            (0, self.text.len()).into(),
            self.line - 1,
            self.column - 1,
            1,
        )))
    }
}

/// A diagnostic as miette takes it.
#[derive(Debug)]
struct Annotated {
    severity: Severity,
    heading: String,
    excerpt: Option<Excerpt>,
}

impl Display for Annotated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.heading)
    }
}

impl std::error::Error for Annotated {}

impl miette::Diagnostic for Annotated {
    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.severity {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
            Severity::Note => miette::Severity::Advice,
        })
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.excerpt.as_ref().map(|excerpt| excerpt as &dyn SourceCode)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let label = LabeledSpan::new_primary_with_span(None, self.excerpt.as_ref()?.span);
        Some(Box::new(std::iter::once(label)))
    }
}
