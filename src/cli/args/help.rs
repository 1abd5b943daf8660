//! The help pages. clap lays them out, but has only English for their headings and for its own
//! flags, so those are put in from the catalogues.

use clap::builder::PossibleValue;
use clap::{Arg, ArgAction, Command, CommandFactory};

use super::commands::Cli;
use super::phrases::{self, phrase};
use crate::Language;
use crate::messages::messages;

messages! {
    enum HelpPage {
        Usage,
        Commands,
        Arguments,
        Options,
        Placeholder { name: String },
        Default { value: String },
        Choices { values: String },
        ChoicesHeading,
        Help,
        ShortHelp,
        LongHelp,
        Version,
        HelpCommand,
    }
}

/// Every command and flag, described in a language.
pub(in crate::cli) fn command(language: Language) -> Command {
    phrases::choose(language);
    let mut command = Cli::command();
    // This adds `--help`, `--version` and `help`, which can then be described like the rest.
    command.build();
    with_headings(command)
}

/// [`command`], where each flag's description also gives its default and its choices.
pub(in crate::cli) fn command_with_values(language: Language) -> Command {
    fn describe(command: Command) -> Command {
        command.mut_args(with_values).mut_subcommands(describe)
    }
    describe(command(language))
}

/// clap's usage line, with its two English words replaced.
pub(super) fn usage(line: &str) -> String {
    line.replacen("Usage:", &phrase(HelpPage::Usage), 1)
        .replace("[OPTIONS]", &format!("[{}]", placeholder("OPTIONS")))
}

/// What stands for a value, such as `FILE`. clap wants it to last, and it is made once a run.
fn placeholder(name: &str) -> &'static str {
    phrase(HelpPage::Placeholder { name: name.to_owned() }).leak()
}

fn with_headings(command: Command) -> Command {
    let mut command = command
        .mut_args(with_own_words)
        .mut_subcommands(with_headings)
        .subcommand_value_name(placeholder("COMMAND"));
    if command.get_name() == "help" {
        command = command.about(phrase(HelpPage::HelpCommand));
    }
    let usage = usage(&command.render_usage().ansi().to_string());
    let style = *command.get_styles().get_header();
    let sections = [
        (command.has_subcommands(), HelpPage::Commands, "{subcommands}"),
        (command.get_positionals().next().is_some(), HelpPage::Arguments, "{positionals}"),
        (command.get_arguments().any(|arg| !arg.is_positional()), HelpPage::Options, "{options}"),
    ];
    let mut template = format!("{{about-with-newline}}\n{usage}");
    for (is_needed, heading, contents) in sections {
        if is_needed {
            template += &format!("\n\n{style}{}{style:#}\n{contents}", phrase(heading));
        }
    }
    command.help_template(template + "{after-help}")
}

fn with_own_words(arg: Arg) -> Arg {
    match (arg.get_action(), arg.get_value_names()) {
        (ArgAction::Help, _) if arg.get_long_help().is_some() => {
            arg.help(phrase(HelpPage::ShortHelp)).long_help(phrase(HelpPage::LongHelp))
        }
        (ArgAction::Help, _) => arg.help(phrase(HelpPage::Help)),
        (ArgAction::Version, _) => arg.help(phrase(HelpPage::Version)),
        (_, Some([name])) => {
            let name = placeholder(name);
            arg.value_name(name)
        }
        _ => arg,
    }
}

fn with_values(arg: Arg) -> Arg {
    if !arg.get_action().takes_values() {
        return arg;
    }
    let description = arg.get_help().map(ToString::to_string).unwrap_or_default();
    let choices = arg.get_possible_values();
    let default = default_note(&arg);
    let notes: Vec<String> = default.iter().cloned().chain(choices_note(&choices)).collect();

    let mut paragraphs = vec![description.clone()];
    if choices.iter().any(|choice| choice.get_help().is_some()) {
        paragraphs.push(choices_list(&choices));
        paragraphs.extend(default);
    } else if !notes.is_empty() {
        paragraphs.push(notes.join("\n"));
    }
    arg.help([vec![description], notes].concat().join(" "))
        .long_help(paragraphs.join("\n\n"))
        .hide_default_value(true)
        .hide_possible_values(true)
}

fn default_note(arg: &Arg) -> Option<String> {
    let [value] = arg.get_default_values() else { return None };
    if arg.is_hide_default_value_set() {
        return None;
    }
    Some(phrase(HelpPage::Default { value: value.to_string_lossy().into_owned() }))
}

fn choices_note(choices: &[PossibleValue]) -> Option<String> {
    let names: Vec<&str> = choices.iter().map(PossibleValue::get_name).collect();
    (!names.is_empty()).then(|| choices_in_brackets(names.join(", ")))
}

pub(super) fn choices_in_brackets(values: String) -> String {
    phrase(HelpPage::Choices { values })
}

fn choices_list(choices: &[PossibleValue]) -> String {
    let width = choices.iter().map(|choice| choice.get_name().len() + 1).max().unwrap_or(0);
    let mut list = phrase(HelpPage::ChoicesHeading);
    for choice in choices {
        let name = format!("{}:", choice.get_name());
        list += &format!("\n- {name:width$} {}", choice.get_help().cloned().unwrap_or_default());
    }
    list
}
