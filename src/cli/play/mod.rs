//! `totike play`: people take turns at one prompt, with or without the computer.

mod computer;
mod saved;
pub(super) mod screen;

use std::io::{BufRead, IsTerminal};

use computer::Computer;
use saved::GameFile;

use super::args::Play;
use super::files::{Input, show};
use super::output::{self, BOLD, ERROR};
use super::{Outcome, Status, inspect, move_list};
use crate::{Game, Language, text};

const HELP: &str = "\
Type a move, or one of these:
  moves         list the legal moves
  hint          suggest a move
  undo [N]      take back your last move, or the last N of anybody's
  computer WHO  let the computer play for a player, `all` or `none`
  level N       set how well it plays, from 1 to 5
  rules         show the rules
  history       list the moves so far
  save [FILE]   save the game; go on later with `totike play FILE`
  quit          leave";

const COMMANDS: [&str; 10] =
    ["moves", "hint", "computer", "level", "undo", "rules", "history", "save", "quit", "help"];

struct Table<'b> {
    game: Game<'b>,
    /// Where `save` writes if no file is named.
    file: GameFile,
    saves_each_move: bool,
    /// How the last of those saves went.
    saved: Outcome,
    computer: Computer,
    language: Language,
    json: bool,
}

pub(super) fn run(args: &Play, json: bool) -> Outcome {
    let path = args.resume.as_ref().or(args.board.as_ref()).ok_or(Status::Unusable)?;
    let input = Input::open(path)?;
    let is_saved = args.resume.is_some() || saved::is_saved_game(&input.bytes);
    let (board, earlier) =
        if is_saved { saved::read(&input)? } else { (input.board()?, String::new()) };
    if let Some(named) = args.board.as_ref().filter(|_| args.resume.is_some())
        && Input::open(named)?.board()?.to_json() != board.to_json()
    {
        output::note(format_args!(
            "The game was saved with another board than {}, and goes on with that one.",
            show(named)
        ));
    }
    let mut game = Game::new(&board);
    move_list::words(&earlier).try_for_each(|text| game.play(text)).map_err(output::rejected)?;
    inspect::play_all(&mut game, &args.moves)?;
    let resumed = is_saved.then(|| GameFile::resumed(&input));
    let file = match &args.save {
        Some(path) => {
            resumed.filter(|file| file.is_at(path)).unwrap_or_else(|| GameFile::new(path.clone()))
        }
        None => {
            resumed.unwrap_or_else(|| GameFile::new(format!("{}.game.json", input.name).into()))
        }
    };
    let seats = args
        .computer
        .as_ref()
        .map(|names| computer::seats(&board, names))
        .transpose()
        .map_err(output::unusable)?;
    let mut table = Table {
        game,
        computer: Computer::new(&board, seats.unwrap_or_default(), args.level, args.seed),
        file,
        saves_each_move: args.save.is_some(),
        saved: Ok(()),
        language: args.lang.language(),
        json,
    };
    if table.saves_each_move {
        table.file.save(&table.game)?;
    }
    let about = board
        .about()
        .map(|about| output::wrap(text::printable(about).split(' '), "") + "\n")
        .collect::<String>();
    table.say(format_args!(
        "{BOLD}{}{BOLD:#}\n{about}Type a move, or `help`.",
        text::printable(board.title())
    ))?;
    table.show()?;
    table.converse()?;
    if table.file.was_displaced { Err(Status::Unusable) } else { table.saved }
}

fn complain(cause: &str, hint: &str) {
    output::note(format_args!("{ERROR}{}.{ERROR:#}{hint}", text::capitalise(cause)));
}

impl Table<'_> {
    /// With `--json`, standard output is kept for the positions.
    fn say(&self, words: impl std::fmt::Display) -> Outcome {
        if !self.json {
            return output::line(words);
        }
        output::note(words);
        Ok(())
    }

    fn show(&mut self) -> Outcome {
        match self.json {
            true => output::json(&inspect::position_json(&mut self.game)?),
            false => output::line(format_args!("\n{}", screen::position(&self.game))),
        }
    }

    fn converse(&mut self) -> Outcome {
        let stdin = std::io::stdin();
        let is_typed = stdin.is_terminal();
        let mut lines = stdin.lock().split(b'\n');
        loop {
            self.let_computer_move()?;
            if is_typed && !self.json {
                output::text(format_args!(
                    "{BOLD}{}>{BOLD:#} ",
                    self.game.to_move().unwrap_or("undo, save or quit")
                ))?;
            }
            let Some(line) = lines.next() else {
                return if is_typed { self.say("") } else { Ok(()) };
            };
            let line =
                line.map_err(|error| output::unusable(format!("cannot read the input: {error}")))?;
            let line = String::from_utf8_lossy(&line);
            let (command, rest) =
                line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
            match command.to_lowercase().as_str() {
                "" => {}
                "quit" | "exit" | "q" => return Ok(()),
                "help" | "?" => self.say(HELP)?,
                "moves" => self.say(inspect::move_list(&self.game).unwrap_or_default())?,
                "rules" => self.say(inspect::rules_text(self.game.board(), self.language))?,
                "history" if self.game.history().len() == 0 => {
                    self.say("No move has been made yet.")?
                }
                "history" => self.say(output::wrap(self.game.history(), ""))?,
                "undo" | "u" => self.undo(rest.trim().parse().unwrap_or(1))?,
                "hint" => {
                    let hint = self.computer.hint(&self.game)?;
                    self.say(hint)?;
                }
                "computer" => {
                    let names: Vec<String> = move_list::words(rest).map(str::to_owned).collect();
                    match computer::seats(self.game.board(), &names) {
                        Ok(seats) => self.computer.seats = seats,
                        Err(cause) => complain(&cause, ""),
                    }
                }
                "level" => match rest.trim().parse() {
                    Ok(level) => self.computer.level = level,
                    Err(cause) => complain(cause, ""),
                },
                // A file that cannot be written has been reported, and is no reason to end the game.
                "save" => {
                    let saved = match rest.trim() {
                        "" => self.file.save(&self.game),
                        named => saved::typed_path(named)
                            .and_then(|path| self.file.save_as(&self.game, &path)),
                    };
                    if saved.is_ok() {
                        self.saved = saved;
                        self.say(format_args!(
                            "Saved. Go on with `totike play {}`.",
                            self.file.as_argument()
                        ))?;
                    }
                }
                _ => self.play(&line)?,
            }
        }
    }

    /// Left to itself, it pauses now and then, since some games never end.
    fn let_computer_move(&mut self) -> Outcome {
        const MOST_AT_ONCE: usize = 400;
        let before = self.game.history().len();
        while self.computer.seats.holds(self.game.state().to_move()) {
            if self.game.history().len() >= before + MOST_AT_ONCE {
                return self.say("Press Enter to let it go on.");
            }
            for named in self.computer.choose(&self.game, self.computer.level)? {
                self.say(format_args!(
                    "\n{} plays {BOLD}{}{BOLD:#}",
                    self.game.to_move().unwrap_or_default(),
                    named.text
                ))?;
                self.game.play_named(named);
                self.changed()?;
            }
        }
        Ok(())
    }

    fn play(&mut self, line: &str) -> Outcome {
        let before = self.game.history().len();
        let mut refusal = None;
        for text in move_list::split(self.game.board(), line) {
            // The rest of a line waits for the computer's reply.
            if self.computer.seats.holds(self.game.state().to_move()) {
                self.save_if_asked();
                self.let_computer_move()?;
            }
            refusal = self.game.play(text).err();
            if refusal.is_some() {
                break;
            }
        }
        if self.game.history().len() > before {
            self.changed()?;
        }
        if let Some(illegal) = refusal {
            let hint = text::nearest(&illegal.text, COMMANDS)
                .map_or(String::new(), |command| format!(" Did you mean `{command}`?"));
            complain(&illegal.to_string(), &hint);
        }
        Ok(())
    }

    /// The computer's replies go too, or it would only make them again.
    fn undo(&mut self, count: usize) -> Outcome {
        let mut undone: Vec<String> = std::iter::from_fn(|| self.game.undo()).take(count).collect();
        while self.computer.seats.holds(self.game.state().to_move())
            && let Some(reply) = self.game.undo()
        {
            undone.push(reply);
        }
        if undone.is_empty() {
            return self.say("There is no move to take back.");
        }
        self.say(format_args!("Took back {}.", text::some_of(undone)))?;
        self.changed()
    }

    fn changed(&mut self) -> Outcome {
        self.save_if_asked();
        self.show()
    }

    fn save_if_asked(&mut self) {
        if self.saves_each_move {
            self.saved = self.file.save(&self.game);
        }
    }
}
