//! `totike explain`

use serde::Serialize;

use crate::cli::console::{Console, bold, width, wrap};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::render;
use crate::diagnostic::did_you_mean;
use crate::messages::{Message, messages};
use crate::{Code, Language, text};

messages! {
    enum ExplainSays {
        Wrong,
        WrongFile,
        Right,
        Unknown { name: Message },
        SeeList,
    }
}

#[derive(Serialize)]
struct CodeRecord {
    code: &'static str,
    severity: String,
    summary: String,
    explanation: String,
    wrong: &'static str,
    right: &'static str,
}

impl CodeRecord {
    fn new(code: Code, language: Language) -> Self {
        Self {
            code: code.name(),
            severity: code.severity().to_string(),
            summary: code.summary_in(language),
            explanation: code.explanation_in(language),
            wrong: code.explanation().wrong,
            right: code.explanation().right,
        }
    }
}

pub(super) fn run(name: Option<&str>, console: Console) -> Outcome {
    let record = |code| console.json(&CodeRecord::new(code, console.language));
    match name {
        None if console.is_json => Code::ALL.iter().copied().try_for_each(record),
        None => list(console),
        Some(name) if console.is_json => record(find(name)?),
        Some(name) => explain(find(name)?, console),
    }
}

fn find(name: &str) -> Outcome<Code> {
    Code::from_name(name).ok_or_else(|| {
        let guess = text::nearest(name, Code::ALL.iter().map(|code| code.name()));
        let unknown = Message::from(ExplainSays::Unknown { name: Message::quoted(name) });
        Failure::unusable(unknown.then(did_you_mean(guess)).then(ExplainSays::SeeList))
    })
}

fn list(console: Console) -> Outcome {
    let severity = |code: &Code| console.word(code.severity());
    let widest = Code::ALL.iter().map(|code| width(&severity(code))).max().unwrap_or(0);
    for code in Code::ALL {
        let summary = code.summary_in(console.language);
        console.line(format_args!("{:22}{:widest$}  {summary}", code.name(), severity(code)))?;
    }
    Ok(())
}

fn explain(code: Code, console: Console) -> Outcome {
    let severity = console.word(code.severity());
    let summary = code.summary_in(console.language);
    let mut paragraphs = vec![
        format!("{} ({severity}): {summary}", bold(code)),
        wrap(code.explanation_in(console.language).split_whitespace(), ""),
        bold(console.word(ExplainSays::Wrong)),
        indented(code.explanation().wrong),
    ];
    paragraphs.extend(diagnosis(code, console));
    paragraphs.push(bold(console.word(ExplainSays::Right)));
    paragraphs.push(indented(code.explanation().right));
    console.line(paragraphs.join("\n\n"))
}

fn indented(example: &str) -> String {
    example.lines().map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n")
}

/// What `check` says of the wrong example.
fn diagnosis(code: Code, console: Console) -> Option<String> {
    /// Enough for the examples that are settled, and quick for the one that is not.
    const BUDGET: u64 = 100_000;
    let mut wrong = crate::read(code.explanation().wrong.as_bytes(), "wrong");
    wrong.try_claims(BUDGET);
    wrong.note_quick_win(BUDGET);
    let diagnostic = wrong.diagnostics().iter().find(|diagnostic| diagnostic.code() == code)?;
    let label = console.word(ExplainSays::WrongFile);
    Some(render::render(diagnostic, wrong.source(), &label, console.language).trim_end().to_owned())
}
