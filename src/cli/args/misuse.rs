//! Says what is wrong with a command line, from the facts that clap has gathered about it.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use super::help;
use super::phrases::{self, phrase};
use crate::cli::console::ERROR;
use crate::messages::messages;
use crate::{Language, Severity, text};

messages! {
    enum Misuse {
        UnknownCommand { command: String },
        UnknownArgument { argument: String },
        Missing,
        NoValue { argument: String },
        WrongValue { value: String, argument: String },
        RefusedValue { value: String, argument: String, cure: String },
        ExtraValue { value: String, argument: String },
        Repeated { argument: String },
        Conflict { argument: String, other: String },
        Conflicts { argument: String },
        NotUnicode,
        SimilarCommand { count: usize, names: String },
        SimilarArgument { count: usize, names: String },
        SimilarValue { count: usize, names: String },
        Tip { tip: String },
        SeeHelp,
    }
}

/// `None` for what clap prints as it is: help, and the version.
pub(super) fn complaint(error: &Error) -> Option<String> {
    let (fault, details) = fault(error)?;
    let mut opening = format!("{ERROR}{}:{ERROR:#} {}", phrase(Severity::Error), phrase(fault));
    for detail in details {
        opening += &format!("\n  {detail}");
    }
    let mut paragraphs = vec![opening];
    let tips: Vec<String> =
        tips(error).into_iter().map(|tip| format!("  {}", phrase(Misuse::Tip { tip }))).collect();
    if !tips.is_empty() {
        paragraphs.push(tips.join("\n"));
    }
    if let Some(ContextValue::StyledStr(usage)) = error.get(ContextKind::Usage) {
        paragraphs.push(help::usage(&usage.ansi().to_string()));
    }
    paragraphs.push(phrase(Misuse::SeeHelp));
    Some(paragraphs.join("\n\n"))
}

/// What is wrong, and the lines to list under it.
fn fault(error: &Error) -> Option<(Misuse, Vec<String>)> {
    let argument = facts(error, ContextKind::InvalidArg).concat();
    let value = facts(error, ContextKind::InvalidValue).concat();
    let mut details = Vec::new();
    let fault = match error.kind() {
        ErrorKind::InvalidSubcommand => Misuse::UnknownCommand {
            command: facts(error, ContextKind::InvalidSubcommand).concat(),
        },
        ErrorKind::UnknownArgument => Misuse::UnknownArgument { argument },
        ErrorKind::MissingRequiredArgument => {
            details = facts(error, ContextKind::InvalidArg);
            Misuse::Missing
        }
        ErrorKind::InvalidValue => {
            let choices = facts(error, ContextKind::ValidValue);
            if !choices.is_empty() {
                details.push(help::choices_in_brackets(choices.join(", ")));
            }
            if value.is_empty() {
                Misuse::NoValue { argument }
            } else {
                Misuse::WrongValue { value, argument }
            }
        }
        ErrorKind::ValueValidation => {
            Misuse::RefusedValue { value, argument, cure: error.source()?.to_string() }
        }
        ErrorKind::TooManyValues => Misuse::ExtraValue { value, argument },
        ErrorKind::ArgumentConflict => match facts(error, ContextKind::PriorArg).as_slice() {
            [other] if *other == argument => Misuse::Repeated { argument },
            [other] => Misuse::Conflict { argument, other: other.clone() },
            others => {
                details = others.to_vec();
                Misuse::Conflicts { argument }
            }
        },
        ErrorKind::InvalidUtf8 => Misuse::NotUnicode,
        _ => return None,
    };
    Some((fault, details))
}

fn tips(error: &Error) -> Vec<String> {
    let similar = |kind, tip: fn(usize, String) -> Misuse| {
        let names: Vec<String> =
            facts(error, kind).iter().map(|name| format!("'{name}'")).collect();
        (!names.is_empty()).then(|| phrase(tip(names.len(), names.join(", "))))
    };
    let guesses = [
        similar(ContextKind::SuggestedSubcommand, |count, names| Misuse::SimilarCommand {
            count,
            names,
        }),
        similar(ContextKind::SuggestedArg, |count, names| Misuse::SimilarArgument { count, names }),
        similar(ContextKind::SuggestedValue, |count, names| Misuse::SimilarValue { count, names }),
    ];
    let mut tips: Vec<String> = guesses.into_iter().flatten().collect();
    // clap gives its other tips only as finished English.
    if phrases::chosen() == Language::English {
        tips.extend(facts(error, ContextKind::Suggested));
    }
    tips
}

/// What clap knows of one kind, safe to show.
fn facts(error: &Error, kind: ContextKind) -> Vec<String> {
    let facts = match error.get(kind) {
        None | Some(ContextValue::None) => Vec::new(),
        Some(ContextValue::Strings(several)) => several.clone(),
        Some(ContextValue::StyledStrs(several)) => {
            several.iter().map(ToString::to_string).collect()
        }
        Some(one) => vec![one.to_string()],
    };
    facts.iter().map(|fact| text::printable(fact)).collect()
}
