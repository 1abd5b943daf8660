//! What is generated for other programs to read: `totike schema`, `completions` and `man`.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;
use serde_json::{Value, json};

use crate::cli::args;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Outcome};
use crate::messages::messages;

messages! {
    enum ManHeading {
        Name,
        Synopsis,
        Options,
    }
}

pub(super) fn schema(console: Console) -> Outcome {
    let schema = crate::schema();
    if console.is_json {
        return console.json(&serde_json::from_str::<Value>(&schema).map_err(Failure::of_system)?);
    }
    console.line(schema.trim_end())
}

pub(super) fn completions(shell: clap_complete::Shell, console: Console) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut args::command(console.language), "totike", &mut script);
    print(&String::from_utf8_lossy(&script), console)
}

/// One page, with a section for each command.
pub(super) fn man_page(console: Console) -> Outcome {
    let whole = args::command_with_values(console.language);
    let heading = |heading| format!(".SH {}\n", console.word(heading));
    let mut page = part(&whole, Man::render_title, "")?;
    page += &part(&whole, Man::render_name_section, &heading(ManHeading::Name))?;
    page += &part(&whole, Man::render_synopsis_section, &heading(ManHeading::Synopsis))?;
    page += &part(&whole, Man::render_options_section, &heading(ManHeading::Options))?;
    page += &examples(&whole);
    for command in whole.get_subcommands().filter(|command| command.get_name() != "help") {
        page += &format!(".SH TOTIKE {}\n", command.get_name().to_uppercase());
        page += &part(command, Man::render_description_section, PARAGRAPH)?;
        page += &part(command, Man::render_synopsis_section, PARAGRAPH)?;
        page += &part(command, Man::render_options_section, PARAGRAPH)?;
        page += &examples(command);
    }
    print(&page, console)
}

/// What begins a paragraph in roff.
const PARAGRAPH: &str = ".PP\n";

/// One part of a command's own page, with `heading` in place of its English one.
fn part(
    command: &Command,
    render: fn(&Man, &mut dyn Write) -> io::Result<()>,
    heading: &str,
) -> Outcome<String> {
    let mut roff = Vec::new();
    render(&Man::new(command.clone()), &mut roff).map_err(Failure::of_system)?;
    let roff = String::from_utf8_lossy(&roff);
    let lines = roff.split_inclusive('\n');
    Ok(lines.map(|line| if line.starts_with(".SH") { heading } else { line }).collect())
}

/// The examples, with their lines kept as they are.
fn examples(command: &Command) -> String {
    let Some(examples) = command.get_after_help() else { return String::new() };
    format!("{PARAGRAPH}.nf\n{}\n.fi\n", examples.to_string().replace('-', "\\-"))
}

fn print(text: &str, console: Console) -> Outcome {
    if console.is_json {
        console.json(&json!({ "text": text }))
    } else {
        console.line(text.trim_end())
    }
}
