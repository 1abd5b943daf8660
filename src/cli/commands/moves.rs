//! `totike moves`

use crate::Game;
use crate::cli::args::Position;
use crate::cli::console::Console;
use crate::cli::failure::Outcome;
use crate::cli::files::Input;
use crate::cli::position::{self, PositionRecord};
use crate::cli::{move_list, screen};

pub(super) fn run(args: &Position, console: Console) -> Outcome {
    let board = Input::choose(&args.board, &args.variant)?.board(console)?;
    let mut game = move_list::played_on(Game::new(&board), &args.moves)?;
    if console.is_json {
        return console.json(&PositionRecord::of(&mut game)?);
    }
    console.line(screen::position(&game, console.language))?;
    if game.outcome().is_none() {
        console.line(position::legal_moves(console, &game)?)?;
    }
    Ok(())
}
