//! `totike list` and `totike explain`

use serde_json::json;

use super::output::{self, BOLD};
use super::{Outcome, for_each, render};
use crate::{Code, gallery, text};

pub(super) fn list(json: bool) -> Outcome {
    let width = gallery::entries().iter().map(|entry| entry.name.len()).max().unwrap_or(0);
    for_each(gallery::entries().chunk_by(|a, b| a.family == b.family), |family| {
        if !json {
            output::line(format_args!("{BOLD}{}{BOLD:#}", family[0].family))?;
        }
        family.iter().try_for_each(|entry| {
            let board = crate::compile(entry.source, entry.name).into_board().map_err(output::rejected)?;
            if !json {
                return output::line(format_args!("  {:width$}  {}", entry.name, board.title()));
            }
            output::json(&json!({
                "name": entry.name,
                "family": entry.family,
                "title": board.title(),
                "about": board.about().collect::<Vec<_>>(),
                "author": board.author(),
                "players": board.player_names().collect::<Vec<_>>(),
                "cells": board.cell_names().len(),
            }))
        })
    })
}

pub(super) fn explain(name: Option<&str>, json: bool) -> Outcome {
    let Some(name) = name else {
        return Code::ALL.iter().try_for_each(|&code| match json {
            true => explain_as_json(code),
            false => {
                output::line(format_args!("{:22}{:9}{}", code.name(), code.severity().to_string(), code.summary()))
            }
        });
    };
    let code = Code::from_name(name).ok_or_else(|| {
        let guess = text::nearest(name, Code::ALL.iter().map(|code| code.name()));
        let hint = guess.map_or(String::new(), |guess| format!(" Did you mean `{guess}`?"));
        output::unusable(format!("there is no code {}.{hint} `totike explain` lists them all.", text::quote(name)))
    })?;
    if json {
        return explain_as_json(code);
    }
    let explanation = code.explanation();
    let indented = |example: &str| example.lines().map(|line| format!("    {line}\n")).collect::<String>();
    /// Enough for the examples that are settled, and quick for the one that is not.
    const BUDGET: u64 = 100_000;
    let mut found = crate::read(explanation.wrong.as_bytes(), "wrong");
    found.try_claims(BUDGET, true);
    let shown = found.diagnostics().iter().find(|diagnostic| diagnostic.code() == code);
    output::text(format_args!(
        "{BOLD}{code}{BOLD:#} ({}): {}\n\n{}\n\n{BOLD}Wrong:{BOLD:#}\n\n{}\n{}{BOLD}Right:{BOLD:#}\n\n{}",
        code.severity(),
        code.summary(),
        output::wrap(explanation.text.split_whitespace(), ""),
        indented(explanation.wrong),
        shown.map_or(String::new(), |diagnostic| render::render(diagnostic, found.source(), "wrong.board") + "\n"),
        indented(explanation.right),
    ))
}

fn explain_as_json(code: Code) -> Outcome {
    let explanation = code.explanation();
    output::json(&json!({
        "code": code.name(),
        "severity": code.severity().to_string(),
        "summary": code.summary(),
        "explanation": explanation.text,
        "wrong": explanation.wrong,
        "right": explanation.right,
    }))
}
