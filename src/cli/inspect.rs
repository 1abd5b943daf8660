//! `totike moves`, `totike count` and `totike rules`

use serde_json::{Map, Value, json};

use super::args::{Count, Position, Rules};
use super::files::Input;
use super::play::screen;
use super::{Outcome, Status, move_list, output};
use crate::{Board, Diagnostic, Game, text};

pub(super) fn play_all(game: &mut Game, moves: &str) -> Outcome {
    move_list::play(game, moves, move_list::Origin::Flag).map_err(output::rejected)
}

pub(super) fn game_after<'b>(board: &'b Board, moves: &str) -> Result<Game<'b>, Status> {
    let mut game = Game::new(board);
    play_all(&mut game, moves).map(|()| game)
}

pub(super) fn too_large(fault: impl Into<Diagnostic>) -> Status {
    let fault = fault.into();
    output::rejected(format!("{} [{}]. {}", fault.message(), fault.code(), fault.help()))
}

fn marbles(game: &Game) -> Map<String, Value> {
    game.marbles().map(|(cell, colour)| (cell, colour.into())).collect()
}

pub(super) fn position_json(game: &mut Game) -> Result<Value, Status> {
    let mut moves = Vec::new();
    for named in game.state().named_moves().map_err(too_large)? {
        game.play_named(named);
        let marbles = marbles(game);
        moves.push(json!({ "move": game.undo(), "marbles": marbles }));
    }
    Ok(json!({
        "to_move": game.to_move(),
        "outcome": game.outcome().map(|outcome| json!({ "winner": outcome.winner })),
        "marbles": marbles(game),
        "moves": moves,
    }))
}

pub(super) fn moves(args: &Position, json: bool) -> Outcome {
    let board = Input::open(&args.board)?.board()?;
    let mut game = game_after(&board, &args.moves)?;
    if json {
        return output::json(&position_json(&mut game)?);
    }
    output::line(screen::position(&game))?;
    if game.outcome().is_some() { Ok(()) } else { output::line(move_list(&game)?) }
}

pub(super) fn move_list(game: &Game) -> Result<String, Status> {
    let moves = game.legal_moves().map_err(too_large)?;
    let lead = format!("{}:", text::counted(moves.len(), "move"));
    Ok(output::wrap([lead].into_iter().chain(moves), "  "))
}

pub(super) fn count(args: &Count, json: bool) -> Outcome {
    let board = Input::open(&args.position.board)?.board()?;
    let counts = game_after(&board, &args.position.moves)?
        .count(args.depth, !args.sequences_only)
        .map_err(too_large)?;
    let width = counts
        .iter()
        .map(|count| count.sequences.to_string().len())
        .max()
        .unwrap_or(0)
        .max("sequences".len());
    if !json {
        let positions = if args.sequences_only { "" } else { "     positions" };
        output::line(format_args!(" ply  {:>width$}{positions}", "sequences"))?;
    }
    counts.iter().try_for_each(|count| {
        let (ply, sequences) = (count.ply, count.sequences);
        // Written by hand, because a count may pass the 64 bits of a JSON value.
        output::line(match (json, count.positions) {
            (true, Some(positions)) => {
                format!(r#"{{"ply":{ply},"sequences":{sequences},"positions":{positions}}}"#)
            }
            (true, None) => format!(r#"{{"ply":{ply},"sequences":{sequences}}}"#),
            (false, Some(positions)) => format!("{ply:>4}  {sequences:>width$}  {positions:>12}"),
            (false, None) => format!("{ply:>4}  {sequences:>width$}"),
        })
    })
}

pub(super) fn rules(args: &Rules, json: bool) -> Outcome {
    let board = Input::open(&args.board)?.board()?;
    if json {
        return output::json(
            &json!({ "title": board.title(), "rules": board.rules(args.lang.language()) }),
        );
    }
    output::line(rules_text(&board, args.lang.language()))
}

pub(super) fn rules_text(board: &Board, language: crate::Language) -> String {
    let rules = board.rules(language);
    let lines: Vec<String> =
        rules.lines().map(|line| output::wrap(text::printable(line).split(' '), "  ")).collect();
    lines.join("\n")
}
