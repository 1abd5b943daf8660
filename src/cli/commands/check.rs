//! `totike check`

use std::path::Path;

use serde::Serialize;

use crate::cli::args::Check;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::files::{self, Input};
use crate::cli::render;
use crate::diagnostic::Record;
use crate::messages::{Message, messages};
use crate::{Board, Compilation, Language, Severity, Verdict};

messages! {
    enum CheckSummary {
        Clean { label: String, facts: String },
        Faulted { label: String, facts: String, code: &'static str },
    }

    enum CheckFact {
        Passed,
        Cells { count: usize },
        WinningLines { count: usize },
        Claim { claim: Message, verdict: Verdict },
        Errors { count: usize },
        Warnings { count: usize },
        Notes { count: usize },
    }
}

pub(super) fn run(args: &Check, console: Console) -> Outcome {
    let paths = files::expand(&args.boards);
    console.carry_on(paths.into_iter().map(|path| check_one(&path?, args, console)))
}

fn check_one(path: &Path, args: &Check, console: Console) -> Outcome {
    let mut checked = Checked::new(Input::open(path)?, args);
    checked.compilation.note_quick_win(args.budget);
    if console.is_json {
        console.json(&checked.record(console.language))?;
    } else {
        checked.show_mistakes(console);
        console.say(checked.summary(console))?;
    }
    checked.board().map(drop)
}

/// A board whose claims have been tried.
pub(super) struct Checked {
    pub input: Input,
    compilation: Compilation,
    verdicts: Vec<(String, Verdict)>,
    denies_warnings: bool,
}

#[derive(Serialize)]
pub(super) struct CheckRecord<'c> {
    file: &'c str,
    pub ok: bool,
    cells: usize,
    winning_lines: usize,
    diagnostics: Vec<Record<'c>>,
    claims: Vec<ClaimRecord<'c>>,
}

#[derive(Serialize)]
struct ClaimRecord<'c> {
    claim: &'c str,
    verdict: String,
}

impl Checked {
    pub fn new(input: Input, args: &Check) -> Self {
        let mut compilation = input.compile();
        compilation.use_fonts(&args.font.fonts);
        let verdicts = compilation.try_claims(args.budget);
        Self { input, compilation, verdicts, denies_warnings: args.deny_warnings }
    }

    pub fn show_mistakes(&self, console: Console) {
        render::report(console, &self.compilation, &self.input.label);
    }

    /// The board, if it has passed.
    pub fn board(&self) -> Outcome<&Board> {
        let is_denied = self.denies_warnings && self.count(Severity::Warning) > 0;
        match self.compilation.board() {
            Some(board) if !is_denied => Ok(board),
            _ => Err(Failure::reported(Status::Rejected)),
        }
    }

    pub fn has_passed(&self) -> bool {
        self.board().is_ok()
    }

    fn count(&self, severity: Severity) -> usize {
        let diagnostics = self.compilation.diagnostics();
        diagnostics.iter().filter(|diagnostic| diagnostic.severity() == severity).count()
    }

    pub fn summary(&self, console: Console) -> Message {
        let label = self.input.shown();
        let facts: Vec<String> = self.facts().into_iter().map(|fact| console.word(fact)).collect();
        let facts = facts.join(", ");
        let diagnostics = self.compilation.diagnostics();
        let first_of = |severity| diagnostics.iter().find(|found| found.severity() == severity);
        let gravest =
            [Severity::Error, Severity::Warning, Severity::Note].into_iter().find_map(first_of);
        Message::from(match gravest {
            Some(first) => CheckSummary::Faulted { label, facts, code: first.code().name() },
            None => CheckSummary::Clean { label, facts },
        })
    }

    fn facts(&self) -> Vec<CheckFact> {
        let mut facts = Vec::new();
        if self.has_passed() {
            facts.push(CheckFact::Passed);
        }
        if let Some(board) = self.compilation.board() {
            facts.push(CheckFact::Cells { count: board.cell_names().len() });
            if let count @ 1.. = board.winning_lines() {
                facts.push(CheckFact::WinningLines { count });
            }
        }
        for (claim, verdict) in &self.verdicts {
            facts.push(CheckFact::Claim { claim: Message::quoted(claim), verdict: *verdict });
        }
        if let count @ 1.. = self.count(Severity::Error) {
            facts.push(CheckFact::Errors { count });
        }
        if let count @ 1.. = self.count(Severity::Warning) {
            facts.push(CheckFact::Warnings { count });
        }
        if let count @ 1.. = self.count(Severity::Note) {
            facts.push(CheckFact::Notes { count });
        }
        facts
    }

    pub fn record(&self, language: Language) -> CheckRecord<'_> {
        let compilation = &self.compilation;
        let draft = compilation.draft();
        let claims = self.verdicts.iter();
        CheckRecord {
            file: &self.input.label,
            ok: self.has_passed(),
            cells: draft.map_or(0, |board| board.cell_names().len()),
            winning_lines: draft.map_or(0, Board::winning_lines),
            diagnostics: Record::all(compilation.diagnostics(), compilation.source(), language),
            claims: claims
                .map(|(claim, verdict)| ClaimRecord { claim, verdict: verdict.to_string() })
                .collect(),
        }
    }
}
