//! `totike check`

use serde::Serialize;

use crate::cli::args::Check;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::files::{self, Input};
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
        Variants { count: usize },
        Claim { claim: Message, verdict: Verdict },
        VariantClaim { claim: Message, verdict: Verdict, variant: Message },
        Errors { count: usize },
        Warnings { count: usize },
        Notes { count: usize },
    }
}

pub(super) fn run(args: &Check, console: Console) -> Outcome {
    let inputs = files::inputs(files::expand(&args.boards), &args.variant, args.each_variant);
    console.carry_on(inputs.map(|input| check_one(input?, args, console)))
}

fn check_one(input: Input, args: &Check, console: Console) -> Outcome {
    let mut checked = Checked::with_notes(input.clone(), args);
    if input.chosen.is_empty() && !args.each_variant {
        for variant in input.each_variant() {
            checked.adopt(Checked::with_notes(variant, args));
        }
    }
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
    claims: Vec<TriedClaim>,
    /// How many of its variants were checked along with it.
    variants: usize,
    denies_warnings: bool,
    /// Whether it is one of a series, so that even the board itself says which it is.
    is_of_each: bool,
}

struct TriedClaim {
    text: String,
    verdict: Verdict,
    /// The variant where it stands, if that was checked along with the board.
    variant: Option<String>,
}

#[derive(Serialize)]
pub(super) struct CheckRecord<'c> {
    file: &'c str,
    /// Left out unless a flag asks for variants, and then null for the board itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<Option<String>>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'c str>,
}

impl Checked {
    pub fn new(input: Input, args: &Check) -> Self {
        let mut compilation = input.compile();
        compilation.use_fonts(&args.font.fonts);
        let verdicts = compilation.try_claims(args.budget);
        let tried = |(text, verdict)| TriedClaim { text, verdict, variant: None };
        Self {
            input,
            compilation,
            claims: verdicts.into_iter().map(tried).collect(),
            variants: 0,
            denies_warnings: args.deny_warnings,
            is_of_each: args.each_variant,
        }
    }

    fn with_notes(input: Input, args: &Check) -> Self {
        let mut checked = Self::new(input, args);
        checked.compilation.note_quick_win(args.budget);
        checked
    }

    /// Counts a variant's mistakes and claims among the board's.
    fn adopt(&mut self, other: Self) {
        self.compilation.adopt(&other.compilation);
        let named = |claim| TriedClaim { variant: other.input.variant(), ..claim };
        self.claims.extend(other.claims.into_iter().map(named));
        self.variants += 1;
    }

    pub fn show_mistakes(&self, console: Console) {
        self.input.report(console, &self.compilation);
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
        if let count @ 1.. = self.variants {
            facts.push(CheckFact::Variants { count });
        }
        for TriedClaim { text, verdict, variant } in &self.claims {
            let (claim, verdict) = (Message::quoted(text), *verdict);
            facts.push(match variant.as_ref().map(Message::quoted) {
                Some(variant) => CheckFact::VariantClaim { claim, verdict, variant },
                None => CheckFact::Claim { claim, verdict },
            });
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
        let claims = self.claims.iter().map(|claim| ClaimRecord {
            claim: &claim.text,
            verdict: claim.verdict.to_string(),
            variant: claim.variant.as_deref(),
        });
        let variant = self.input.variant();
        CheckRecord {
            file: &self.input.label,
            variant: (self.is_of_each || variant.is_some()).then_some(variant),
            ok: self.has_passed(),
            cells: draft.map_or(0, |board| board.cell_names().len()),
            winning_lines: draft.map_or(0, Board::winning_lines),
            diagnostics: Record::all(compilation.diagnostics(), compilation.source(), language),
            claims: claims.collect(),
        }
    }
}
