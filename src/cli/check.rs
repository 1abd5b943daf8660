//! `totike check`

use serde_json::{Value, json};

use super::args::Check;
use super::files::{self, Input};
use super::{Outcome, Status, for_each, output, render};
use crate::diagnostic::Places;
use crate::text::{self, counted};
use crate::{Board, Compilation};

/// A board after checking, with its mistakes already shown.
pub(super) struct Checked {
    pub input: Input,
    pub compilation: Compilation,
    pub is_ok: bool,
}

pub(super) fn run(args: &Check, json: bool) -> Outcome {
    for_each(files::expand(&args.boards), |path| {
        let checked = Checked::new(Input::open(&path?)?, args, json);
        if json {
            output::json(&checked.to_json())?;
        } else {
            output::line(checked.summary())?;
        }
        checked.board().map(drop)
    })
}

impl Checked {
    pub fn new(input: Input, args: &Check, json: bool) -> Self {
        let compilation = input.compile();
        if !json {
            render::report(&compilation, &input.label);
        }
        let is_ok = compilation.board().is_some() && (!args.deny_warnings || compilation.diagnostics().is_empty());
        Self { input, compilation, is_ok }
    }

    pub fn board(&self) -> Result<&Board, Status> {
        self.compilation.board().filter(|_| self.is_ok).ok_or(Status::Rejected)
    }

    pub fn summary(&self) -> String {
        let diagnostics = self.compilation.diagnostics();
        let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
        let mut facts = Vec::new();
        if let Some(board) = self.compilation.board() {
            facts.extend(self.is_ok.then(|| "ok".to_owned()));
            facts.push(counted(board.cell_names().len(), "cell"));
            facts.extend(
                Some(board.winning_lines()).filter(|&lines| lines > 0).map(|lines| counted(lines, "winning line")),
            );
        }
        let mistakes = [(errors, "error"), (diagnostics.len() - errors, "warning")];
        facts.extend(mistakes.into_iter().filter(|(count, _)| *count > 0).map(|(count, kind)| counted(count, kind)));
        let more =
            diagnostics.first().map_or(String::new(), |first| format!(" (see `totike explain {}`)", first.code()));
        format!("{}: {}{more}", text::printable(&self.input.label), facts.join(", "))
    }

    pub fn to_json(&self) -> Value {
        let draft = self.compilation.draft();
        let mut places = Places::new(self.compilation.source());
        let diagnostics = self.compilation.diagnostics().iter().map(|diagnostic| {
            let span = diagnostic.span().unwrap_or_default();
            let (line, column) = places.find(span.start);
            let (end_line, end_column) = places.clone().find(span.end);
            json!({
                "severity": diagnostic.severity().to_string(),
                "code": diagnostic.code().name(),
                "message": diagnostic.message(),
                "help": diagnostic.help(),
                "line": line,
                "column": column,
                "end_line": end_line,
                "end_column": end_column,
                "suggestion": diagnostic.suggestion(),
                "cells": diagnostic.cells(),
            })
        });
        json!({
            "file": self.input.label,
            "ok": self.is_ok,
            "cells": draft.map_or(0, |board| board.cell_names().len()),
            "winning_lines": draft.map_or(0, Board::winning_lines),
            "diagnostics": diagnostics.collect::<Vec<_>>(),
            "claims": [],
        })
    }
}
