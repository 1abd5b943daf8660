//! `totike rules`

use serde_json::json;

use crate::cli::args::Rules;
use crate::cli::console::{Console, wrap};
use crate::cli::failure::Outcome;
use crate::cli::files::Input;
use crate::{Board, Language, text};

pub(super) fn run(args: &Rules, console: Console) -> Outcome {
    let board = Input::choose(&args.board, &args.variant)?.board(console)?;
    if console.is_json {
        let rules = board.rules(console.language);
        return console.json(&json!({ "title": board.title_in(console.language), "rules": rules }));
    }
    console.line(wrapped(&board, console.language))
}

pub(super) fn wrapped(board: &Board, language: Language) -> String {
    let rules = board.rules(language);
    let paragraphs: Vec<String> =
        rules.lines().map(|line| wrap(text::printable(line).split(' '), "  ")).collect();
    paragraphs.join("\n")
}
