//! In English, the pages and complaints that are put together here must be clap's own.

use clap::CommandFactory;

use super::*;

fn words(line: &str) -> Vec<OsString> {
    std::iter::once("totike").chain(line.split_whitespace()).map(OsString::from).collect()
}

fn ours(line: &str) -> clap::Error {
    command_with_values(Language::English).try_get_matches_from(words(line)).unwrap_err()
}

fn claps(line: &str) -> String {
    let answer = Cli::command().try_get_matches_from(words(line)).unwrap_err();
    answer.to_string().replace("FILE_OR_FOLDER", "FILE or FOLDER")
}

#[test]
fn english_help_is_laid_out_as_clap_would() {
    let whole = Cli::command();
    let names = whole.get_subcommands().map(clap::Command::get_name).chain([""]);
    for name in names {
        for line in [format!("{name} -h"), format!("{name} --help"), format!("help {name}")] {
            let tidy = |page: String| -> Vec<String> {
                page.lines().map(|line| line.trim_end().to_owned()).collect()
            };
            assert_eq!(tidy(ours(&line).to_string()), tidy(claps(&line)), "{line}");
        }
    }
}

#[test]
fn english_complaints_are_worded_as_clap_would() {
    for line in [
        "chek",
        "pla",
        "check",
        "count",
        "check a --deny-warning",
        "check a -x",
        "check a --budget",
        "check a --budget many",
        "check a --deny-warnings=1",
        "check a --budget 1 --budget 2",
        "build a --format pfd",
        "build a --format pdff",
        "solve a --batch --each-move",
        "solve a --batch --each-move --each-vacancy",
        "rules a b",
    ] {
        let complaint = misuse::complaint(&ours(line)).unwrap();
        let plain = anstream::adapter::strip_str(&complaint).to_string();
        assert_eq!(plain + "\n", claps(line), "{line}");
    }
}

#[test]
fn every_command_and_flag_is_described_in_every_language() {
    let descriptions = |language| {
        let whole = command(language);
        let mut all = Vec::new();
        for command in whole.get_subcommands().chain([&whole]) {
            all.push(command.get_about().unwrap().to_string());
            let shown = command.get_arguments().filter(|arg| !arg.is_hide_set());
            all.extend(shown.map(|arg| arg.get_help().unwrap().to_string()));
        }
        all
    };
    let [english, translations @ ..] = Language::ALL.map(descriptions);
    for translation in translations {
        for (original, translated) in english.iter().zip(&translation) {
            assert_ne!(original, translated);
        }
    }
}

#[test]
fn the_language_is_found_wherever_the_parser_would_find_it() {
    for line in ["--lang hu list", "list --lang=hu", "--lang en list --lang hu"] {
        assert_eq!(language_asked(&words(line)), Language::Hungarian, "{line}");
    }
    for line in ["list", "list --lang", "check -- --lang hu", "check hu"] {
        assert_eq!(language_asked(&words(line)), Language::English, "{line}");
    }
}
