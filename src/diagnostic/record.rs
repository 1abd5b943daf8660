//! A diagnostic as `--json` gives it.

use serde::Serialize;

use super::Diagnostic;
use crate::messages::Language;
use crate::text::Lines;

/// Only `message` and `help` change with the language.
#[derive(Serialize)]
pub(crate) struct Record<'d> {
    severity: String,
    code: &'static str,
    message: String,
    help: String,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    suggestion: Option<&'d str>,
    cells: &'d [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'d str>,
}

impl<'d> Record<'d> {
    /// One that has no span is put at the start of the source.
    pub fn all(diagnostics: &'d [Diagnostic], source: &str, language: Language) -> Vec<Self> {
        let lines = Lines::new(source);
        diagnostics.iter().map(|diagnostic| Self::new(diagnostic, &lines, language)).collect()
    }

    fn new(diagnostic: &'d Diagnostic, lines: &Lines, language: Language) -> Self {
        let span = diagnostic.span().unwrap_or_default();
        let (line, column) = lines.line_and_column(span.start);
        let (end_line, end_column) = lines.line_and_column(span.end);
        Self {
            severity: diagnostic.severity().to_string(),
            code: diagnostic.code().name(),
            message: diagnostic.message_in(language),
            help: diagnostic.help_in(language),
            line,
            column,
            end_line,
            end_column,
            suggestion: diagnostic.suggestion(),
            cells: diagnostic.cells(),
            variant: diagnostic.variant(),
        }
    }
}
