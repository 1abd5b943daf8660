//! `totike check`

use serde_json::{Value, json};

use super::args::Check;
use super::files::{self, Input};
use super::{Outcome, Status, for_each, output, render};
use crate::diagnostic::Record;
use crate::text::{self, counted};
use crate::{Board, Compilation, Severity, Verdict};

/// A board after checking, with its mistakes already shown.
pub(super) struct Checked {
    pub input: Input,
    pub compilation: Compilation,
    verdicts: Vec<(String, Verdict)>,
    pub is_ok: bool,
}

pub(super) fn run(args: &Check, json: bool) -> Outcome {
    for_each(files::expand(&args.boards), |path| {
        let checked = Checked::new(Input::open(&path?)?, args, json, true);
        if json {
            output::json(&checked.to_json())?;
        } else {
            output::line(checked.summary())?;
        }
        checked.board().map(drop)
    })
}

fn count(compilation: &Compilation, severity: Severity) -> usize {
    compilation.diagnostics().iter().filter(|diagnostic| diagnostic.severity() == severity).count()
}

impl Checked {
    pub fn new(input: Input, args: &Check, json: bool, with_notes: bool) -> Self {
        let mut compilation = input.compile();
        compilation.use_fonts(&args.font.fonts);
        let verdicts = compilation.try_claims(args.budget);
        if with_notes {
            compilation.note_quick_win(args.budget);
        }
        if !json {
            render::report(&compilation, &input.label, crate::Language::English);
        }
        let is_ok = compilation.board().is_some()
            && !(args.deny_warnings && count(&compilation, Severity::Warning) > 0);
        Self { input, compilation, verdicts, is_ok }
    }

    pub fn board(&self) -> Result<&Board, Status> {
        self.compilation.board().filter(|_| self.is_ok).ok_or(Status::Rejected)
    }

    pub fn summary(&self) -> String {
        let diagnostics = self.compilation.diagnostics();

        let mut facts = Vec::new();
        if let Some(board) = self.compilation.board() {
            facts.extend(self.is_ok.then(|| "ok".to_owned()));
            facts.push(counted(board.cell_names().len(), "cell"));
            facts.extend(
                Some(board.winning_lines())
                    .filter(|&lines| lines > 0)
                    .map(|lines| counted(lines, "winning line")),
            );
        }
        facts.extend(
            self.verdicts
                .iter()
                .map(|(claim, verdict)| format!("{} {verdict}", text::quote(claim))),
        );
        let kinds = [Severity::Error, Severity::Warning, Severity::Note]
            .map(|kind| (count(&self.compilation, kind), kind));
        facts.extend(
            kinds
                .into_iter()
                .filter(|(count, _)| *count > 0)
                .map(|(count, kind)| counted(count, &kind.to_string())),
        );
        let more = diagnostics
            .first()
            .map_or(String::new(), |first| format!(" (see `totike explain {}`)", first.code()));
        format!("{}: {}{more}", text::printable(&self.input.label), facts.join(", "))
    }

    pub fn to_json(&self) -> Value {
        let draft = self.compilation.draft();
        let compilation = &self.compilation;
        let diagnostics =
            Record::all(compilation.diagnostics(), compilation.source(), crate::Language::English);
        json!({
            "file": self.input.label,
            "ok": self.is_ok,
            "cells": draft.map_or(0, |board| board.cell_names().len()),
            "winning_lines": draft.map_or(0, Board::winning_lines),
            "diagnostics": diagnostics,
            "claims": self.verdicts.iter().map(|(claim, verdict)| json!({ "claim": claim, "verdict": verdict.to_string() })).collect::<Vec<_>>(),
        })
    }
}
