//! Shows a diagnostic with the line that it concerns.

use std::fmt::{self, Display};

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents,
    SourceCode, SourceSpan, SpanContents,
};

use super::output;
use crate::{Compilation, Diagnostic, Severity, text};

/// More than this many would scroll the first, which is often the cause, out of sight.
const MOST_SHOWN: usize = 50;
/// How many characters of a long line are shown before the span, and of the span and after.
const CONTEXT: usize = 50;

pub(super) fn report(compilation: &Compilation, label: &str) {
    report_all(compilation.diagnostics(), compilation.source(), label);
}

pub(super) fn report_all(all: &[Diagnostic], source: &str, label: &str) {
    for diagnostic in all.iter().take(MOST_SHOWN) {
        output::note(render(diagnostic, source, label));
    }
    if all.len() > MOST_SHOWN {
        output::note(format_args!(
            "… and {} more; `totike check --json` lists them all.",
            all.len() - MOST_SHOWN
        ));
    }
}

/// In colour; the output stream takes that out again where it is not wanted.
pub(super) fn render(diagnostic: &Diagnostic, source: &str, label: &str) -> String {
    let label = text::printable(label);
    let excerpt = Excerpt::new(diagnostic, source, &label);
    let report = Report { diagnostic, file: excerpt.is_none().then_some(label.as_str()), excerpt };
    let mut theme = GraphicalTheme::unicode();
    theme.characters.error = "error:".to_owned();
    theme.characters.warning = "warning:".to_owned();
    theme.characters.advice = "note:".to_owned();
    theme.styles = miette::ThemeStyles::ansi();
    let handler =
        GraphicalReportHandler::new_themed(theme).with_wrap_lines(false).with_links(false);
    let mut rendered = String::new();
    match handler.render_report(&mut rendered, &report) {
        Ok(()) => rendered,
        Err(_) => format!("{label}: {diagnostic}"),
    }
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
        let (span, (line, column)) = (diagnostic.span()?, diagnostic.line_and_column(source)?);
        let is_break = ['\n', '\r'];
        let (before, rest) = source.split_at_checked(span.start)?;
        let before = before.rsplit(is_break).next()?.trim_start_matches('\u{FEFF}');
        let rest = rest.split(is_break).next()?;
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
        let (data, whole) = (self.text.as_bytes(), (0, self.text.len()).into());
        Ok(Box::new(MietteSpanContents::new_named(
            self.label.clone(),
            data,
            whole,
            self.line - 1,
            self.column - 1,
            1,
        )))
    }
}

#[derive(Debug)]
struct Report<'r> {
    diagnostic: &'r Diagnostic,
    excerpt: Option<Excerpt>,
    /// Named in the message when there is no excerpt to name it.
    file: Option<&'r str>,
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.file.map_or(String::new(), |file| format!("{file}: "));
        write!(
            f,
            "{file}{} [{}]",
            text::printable(self.diagnostic.message()),
            self.diagnostic.code()
        )
    }
}

impl std::error::Error for Report<'_> {}

impl miette::Diagnostic for Report<'_> {
    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.diagnostic.severity() {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
            Severity::Note => miette::Severity::Advice,
        })
    }

    fn help<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        Some(Box::new(
            self.diagnostic.help().lines().map(text::printable).collect::<Vec<_>>().join("\n"),
        ))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.excerpt.as_ref().map(|excerpt| excerpt as &dyn SourceCode)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(
            self.excerpt
                .iter()
                .map(|excerpt| LabeledSpan::new_primary_with_span(None, excerpt.span)),
        ))
    }
}
