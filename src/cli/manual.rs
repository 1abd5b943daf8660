//! `totike list`, `explain`, `completions` and `man`

use clap::CommandFactory;
use clap_mangen::Man;
use serde_json::json;

use super::args::Cli;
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
            let board =
                crate::compile(entry.source, entry.name).into_board().map_err(output::rejected)?;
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
            false => output::line(format_args!(
                "{:22}{:9}{}",
                code.name(),
                code.severity().to_string(),
                code.summary()
            )),
        });
    };
    let code = Code::from_name(name).ok_or_else(|| {
        let guess = text::nearest(name, Code::ALL.iter().map(|code| code.name()));
        let hint = guess.map_or(String::new(), |guess| format!(" Did you mean `{guess}`?"));
        output::unusable(format!(
            "there is no code {}.{hint} `totike explain` lists them all.",
            text::quote(name)
        ))
    })?;
    if json {
        return explain_as_json(code);
    }
    let explanation = code.explanation();
    let indented =
        |example: &str| example.lines().map(|line| format!("    {line}\n")).collect::<String>();
    /// Enough for the examples that are settled, and quick for the one that is not.
    const BUDGET: u64 = 100_000;
    let mut found = crate::read(explanation.wrong.as_bytes(), "wrong");
    found.try_claims(BUDGET);
    found.note_quick_win(BUDGET);
    let shown = found.diagnostics().iter().find(|diagnostic| diagnostic.code() == code);
    output::text(format_args!(
        "{BOLD}{code}{BOLD:#} ({}): {}\n\n{}\n\n{BOLD}Wrong:{BOLD:#}\n\n{}\n{}{BOLD}Right:{BOLD:#}\n\n{}",
        code.severity(),
        code.summary(),
        output::wrap(explanation.text.split_whitespace(), ""),
        indented(explanation.wrong),
        shown.map_or(String::new(), |diagnostic| render::render(
            diagnostic,
            found.source(),
            "wrong.board",
            crate::Language::English
        ) + "\n"),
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

fn print_generated(bytes: &[u8], json: bool) -> Outcome {
    let text = String::from_utf8_lossy(bytes);
    if json { output::json(&json!({ "text": text })) } else { output::line(text.trim_end()) }
}

pub(super) fn completions(shell: clap_complete::Shell, json: bool) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "totike", &mut script);
    print_generated(&script, json)
}

/// One page, with a section for each command.
pub(super) fn man_page(json: bool) -> Outcome {
    type Render = fn(&Man, &mut dyn std::io::Write) -> std::io::Result<()>;
    let rendered = |command: &clap::Command, parts: &[Render]| {
        let (man, mut page) = (Man::new(command.clone()), Vec::new());
        parts.iter().try_for_each(|render| render(&man, &mut page)).map_err(output::unusable)?;
        let examples = command
            .get_after_help()
            .map(|text| format!(".PP\n.nf\n{}\n.fi\n", text.to_string().replace('-', "\\-")));
        Ok(String::from_utf8_lossy(&page).into_owned() + &examples.unwrap_or_default())
    };
    let mut whole = Cli::command().disable_help_subcommand(true);
    whole.build();
    let mut page = rendered(
        &whole,
        &[
            Man::render_title,
            Man::render_name_section,
            Man::render_synopsis_section,
            Man::render_options_section,
        ],
    )?;
    for command in whole.get_subcommands() {
        let section = rendered(
            command,
            &[
                Man::render_description_section,
                Man::render_synopsis_section,
                Man::render_options_section,
            ],
        )?;
        page += &format!(".SH TOTIKE {}\n", command.get_name().to_uppercase());
        page.extend(
            section
                .split_inclusive('\n')
                .map(|line| if line.starts_with(".SH") { ".PP\n" } else { line }),
        );
    }
    print_generated(page.as_bytes(), json)
}
