//! `totike play`: people take turns at one prompt, with or without the computer.

mod computer;
mod game_file;
mod keyword;
mod parts;
mod sitting;

use crate::board::Colours;
use crate::cli::args::Play;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::files::{self, Input, show};
use crate::cli::move_list;
use crate::messages::messages;
use crate::{Board, Game, text};
use computer::Computer;
use game_file::GameFile;
use parts::Begun;
use sitting::Sitting;

messages! {
    enum ResumedGame {
        OtherBoard { named: String },
        OtherVariants { label: String, title: String },
    }
}

pub(super) fn run(args: &Play, console: Console) -> Outcome {
    // The parser has demanded one of the two.
    let path = args.resume.as_ref().or(args.board.as_ref());
    let path = path.ok_or(Failure::reported(Status::Unusable))?;
    let input = Input::open(path)?;
    if args.resume.is_none() && !game_file::is_saved_game(&input.bytes) {
        let input = Input::choose(path, &args.variant)?;
        let board = input.board(console)?;
        let file = GameFile::new(format!("{}.game.json", input.name).into());
        let file = args.save.clone().map_or(file, GameFile::new);
        return sit_down(Game::new(&board), file, args, console);
    }
    let saved = game_file::read(&input)?;
    let board = files::sound_board(console, saved.compilation(), &input.label)?;
    refuse_other_variants(&board, &input, args)?;
    note_other_board(&board, args, console)?;
    let game = saved.replay(&board).map_err(|illegal| Failure::rejected(illegal.to_message()))?;
    let mut file = GameFile::resumed(&input);
    if let Some(path) = &args.save
        && !file.is_at(path)
    {
        file = GameFile::new(path.clone());
    }
    sit_down(game, file, args, console)
}

/// A saved game has its variants already, so `--variant` can only repeat them.
fn refuse_other_variants(saved: &Board, input: &Input, args: &Play) -> Outcome {
    let asked = args.variant.names();
    let remembered = saved.variant().iter().map(|name| text::fold(name));
    if asked.is_empty() || asked.into_iter().map(text::fold).eq(remembered) {
        return Ok(());
    }
    let title = text::printable(saved.title());
    Err(Failure::unusable(ResumedGame::OtherVariants { label: input.shown(), title }))
}

/// A board that is named beside `--resume` is not played on.
fn note_other_board(saved: &Board, args: &Play, console: Console) -> Outcome {
    let names = args.variant.names();
    if args.resume.is_some()
        && let Some(named) = &args.board
        && Input::open(named)?.with_variants(&names)?.board(console)?.to_json() != saved.to_json()
    {
        console.note(ResumedGame::OtherBoard { named: show(named) });
    }
    Ok(())
}

fn sit_down(game: Game, file: GameFile, args: &Play, console: Console) -> Outcome {
    let game = move_list::played_on(game, &args.moves)?;
    let board = game.board();
    let seats = match &args.computer {
        Some(names) => {
            computer::seats(board, names, console.language).map_err(Failure::unusable)?
        }
        None => Colours::NONE,
    };
    let computer = Computer::new(board, seats, args.level, args.seed);
    let saves_each_move = args.save.is_some();
    let begun = Begun::default();
    Sitting { console, game, begun, computer, file, saves_each_move, is_unsaved: false }.run()
}
