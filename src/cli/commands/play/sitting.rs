//! The conversation at the prompt.

use std::fmt::Display;
use std::io::{BufRead, IsTerminal};

use super::computer::{self, Computer};
use super::game_file::{self, GameFile};
use super::keyword::{PlayKeyword, spells};
use super::parts::{self, Begun, IfOptional};
use crate::board::CellName;
use crate::cli::args::FlagValue;
use crate::cli::commands::rules;
use crate::cli::console::{Console, ERROR, bold, paragraph, wrap};
use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::position::{self, LegalMoves, PositionRecord};
use crate::cli::{move_list, screen};
use crate::diagnostic::did_you_mean;
use crate::messages::{Message, messages};
use crate::playtest::Level;
use crate::saved::move_words;
use crate::{Game, text};

messages! {
    enum PlaySays {
        Welcome,
        WelcomeToParts,
        Help,
        HelpWithParts,
        Swap,
        FinalPrompt,
        SwapPrompt { player: Message },
        PartPrompt { player: Message, parts: String },
        NotBegun,
        NotDone,
        HintReplaces,
        SavedWithoutParts { parts: String },
        ComputerPlays { player: Message, text: String },
        Paused,
        NoHistory,
        NothingToUndo,
        TookBack { moves: Message },
        Saved { file: String },
    }
}

pub(super) struct Sitting<'b> {
    pub console: Console,
    pub game: Game<'b>,
    pub begun: Begun,
    pub computer: Computer,
    /// Where `save` writes if no file is named.
    pub file: GameFile,
    pub saves_each_move: bool,
    /// Whether the last of those saves failed.
    pub is_unsaved: bool,
}

impl Sitting<'_> {
    pub fn run(mut self) -> Outcome {
        if self.saves_each_move {
            self.file.save(&self.game, self.console)?;
        }
        let board = self.game.board();
        let language = self.console.language;
        self.print(bold(text::printable(board.title_in(language))))?;
        for about in board.about_in(language) {
            self.print(paragraph(&text::printable(about)))?;
        }
        self.say(PlaySays::Welcome)?;
        if board.has_parts() {
            self.say(PlaySays::WelcomeToParts)?;
        }
        self.show()?;
        self.converse()?;
        if self.file.was_displaced || self.is_unsaved {
            return Err(Failure::reported(Status::Unusable));
        }
        Ok(())
    }

    fn converse(&mut self) -> Outcome {
        let stdin = std::io::stdin();
        let is_typed = stdin.is_terminal();
        let mut lines = stdin.lock().split(b'\n');
        loop {
            self.let_computer_move()?;
            if is_typed && !self.console.is_json {
                self.prompt()?;
            }
            let Some(line) = lines.next() else {
                // The shell's prompt should not follow ours on its line.
                return if is_typed { self.print("") } else { Ok(()) };
            };
            let line = line.map_err(Failure::unreadable_input)?;
            let line = String::from_utf8_lossy(&line);
            let line = line.trim();
            let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            let rest = rest.trim();
            match PlayKeyword::read(first, self.console.language) {
                // Only a person can be asked whether their turn is over.
                None if is_typed => self.play(line, IfOptional::Ask)?,
                None => self.play(line, IfOptional::End)?,
                Some(PlayKeyword::Done) => self.end_turn()?,
                Some(PlayKeyword::Quit) => return Ok(()),
                Some(PlayKeyword::Help) => self.help()?,
                Some(PlayKeyword::Moves) => self.list_moves(rest)?,
                Some(PlayKeyword::Rules) => self.print_rules()?,
                Some(PlayKeyword::History) => self.list_history()?,
                Some(PlayKeyword::Hint) => self.hint()?,
                Some(PlayKeyword::Undo) => self.undo(rest.parse().unwrap_or(1))?,
                Some(PlayKeyword::Computer) => self.seat_computer(rest),
                Some(PlayKeyword::Level) => self.set_level(rest),
                Some(PlayKeyword::Save) => self.save(rest)?,
            }
        }
    }

    fn prompt(&self) -> Outcome {
        let may_swap = self.game.state().position().turn.may_swap();
        let prompt = match self.player() {
            None => PlaySays::FinalPrompt.into(),
            Some(player) if !self.begun.is_empty() => {
                PlaySays::PartPrompt { player, parts: self.begun.text() }.into()
            }
            Some(player) if may_swap => PlaySays::SwapPrompt { player }.into(),
            Some(player) => player,
        };
        self.console.text(bold(self.console.word(prompt) + ">") + " ")
    }

    /// Whose turn it is, unless the game is over.
    fn player(&self) -> Option<Message> {
        self.game.state().to_move().map(|seat| self.game.board().colour_word(seat))
    }

    fn help(&self) -> Outcome {
        self.say(PlaySays::Help)?;
        if self.game.board().has_parts() {
            self.say(PlaySays::HelpWithParts)?;
        }
        Ok(())
    }

    fn play(&mut self, line: &str, at_its_end: IfOptional) -> Outcome {
        let moves_before = self.game.history().len();
        let parts_before = self.begun.text();
        let mut refused = None;
        let words = move_list::split(self.game.board(), line);
        for (text, if_optional) in parts::entries(&words, at_its_end) {
            // The rest of a line waits for the computer's reply.
            if self.computer.is_to_move(&self.game) {
                self.save_if_asked();
                self.let_computer_move()?;
            }
            let is_swap = spells(text, PlaySays::Swap, self.console.language);
            let text = if is_swap { "swap" } else { text };
            if let Err(illegal) = self.begun.enter(&mut self.game, text, if_optional) {
                refused = Some(illegal);
                break;
            }
        }
        if self.game.history().len() > moves_before {
            self.changed()?;
        } else if self.begun.text() != parts_before {
            self.show_parts()?;
        }
        if let Some(illegal) = refused {
            let guess = PlayKeyword::nearest(&illegal.text, self.console.language);
            self.complain(illegal.to_message(), did_you_mean(guess));
        }
        Ok(())
    }

    fn end_turn(&mut self) -> Outcome {
        if self.begun.finish(&mut self.game) {
            return self.changed();
        }
        let cause = if self.begun.is_empty() { PlaySays::NotBegun } else { PlaySays::NotDone };
        self.complain(cause.into(), Message::NONE);
        Ok(())
    }

    /// Left to itself, it pauses now and then, since some games never end.
    fn let_computer_move(&mut self) -> Outcome {
        const MOST_AT_ONCE: usize = 400;
        let before = self.game.history().len();
        while self.computer.is_to_move(&self.game) {
            if self.game.history().len() >= before + MOST_AT_ONCE {
                return self.say(PlaySays::Paused);
            }
            // It may have been given the seat in the middle of a turn.
            self.begun = Begun::default();
            for named in self.computer.choose(&self.game)? {
                let player = self.player().unwrap_or(Message::NONE);
                self.print("")?;
                self.say(PlaySays::ComputerPlays { player, text: bold(&named.text) })?;
                self.game.play_named(named);
                self.changed()?;
            }
        }
        Ok(())
    }

    /// Those that name a cell, if one is given.
    fn list_moves(&self, cell: &str) -> Outcome {
        match self.begun.choices(&self.game) {
            Ok(mut moves) => {
                if let Some(cell) = CellName::parse(cell).map(|name| name.to_string()) {
                    moves.retain(|text| text.split('-').any(|word| word == cell));
                }
                let count = moves.len();
                let lead = if !self.game.board().has_parts() {
                    LegalMoves::Lead { count }
                } else if self.begun.is_empty() {
                    LegalMoves::FirstParts { count }
                } else {
                    LegalMoves::NextParts { count }
                };
                self.print(position::listing(self.console, lead, moves))
            }
            // Too many to list is no reason to end the game.
            Err(failure) => {
                self.console.report(failure);
                Ok(())
            }
        }
    }

    fn print_rules(&self) -> Outcome {
        self.print(rules::wrapped(self.game.board(), self.console.language))
    }

    fn list_history(&self) -> Outcome {
        if self.game.moves().is_empty() {
            return self.say(PlaySays::NoHistory);
        }
        self.print(wrap(self.game.history(), ""))
    }

    fn hint(&mut self) -> Outcome {
        let mut hint = self.computer.hint(&self.game)?;
        if !self.begun.is_empty() {
            hint = hint.then(PlaySays::HintReplaces);
        }
        self.print(paragraph(&self.console.word(hint)))
    }

    /// In the middle of a turn, only its parts go. Otherwise the computer's replies go too, or it
    /// would only make them again.
    fn undo(&mut self, count: usize) -> Outcome {
        if !self.begun.is_empty() {
            let parts = self.begun.undo(count.max(1));
            self.say(PlaySays::TookBack { moves: Message::some_of(parts) })?;
            return self.show_parts();
        }
        let mut undone: Vec<String> = std::iter::from_fn(|| self.game.undo()).take(count).collect();
        while self.computer.is_to_move(&self.game)
            && let Some(reply) = self.game.undo()
        {
            undone.push(reply);
        }
        if undone.is_empty() {
            return self.say(PlaySays::NothingToUndo);
        }
        self.say(PlaySays::TookBack { moves: Message::some_of(undone) })?;
        self.changed()
    }

    fn seat_computer(&mut self, names: &str) {
        let names: Vec<&str> = move_words(names).collect();
        match computer::seats(self.game.board(), &names, self.console.language) {
            Ok(seats) => self.computer.seats = seats,
            Err(cause) => self.complain(cause, Message::NONE),
        }
    }

    fn set_level(&mut self, level: &str) {
        match level.parse().ok().and_then(Level::new) {
            Some(level) => self.computer.level = level,
            None => self.complain(FlagValue::Level.into(), Message::NONE),
        }
    }

    fn save(&mut self, named: &str) -> Outcome {
        let saved = if named.is_empty() {
            self.file.save(&self.game, self.console)
        } else {
            game_file::typed_path(named)
                .and_then(|path| self.file.save_as(&self.game, &path, self.console))
        };
        // A file that cannot be written is no reason to end the game.
        if let Err(failure) = saved {
            self.console.report(failure);
            return Ok(());
        }
        self.is_unsaved = false;
        if !self.begun.is_empty() {
            self.say(PlaySays::SavedWithoutParts { parts: self.begun.text() })?;
        }
        self.say(PlaySays::Saved { file: self.file.as_argument() })
    }

    fn changed(&mut self) -> Outcome {
        self.save_if_asked();
        self.show()
    }

    fn save_if_asked(&mut self) {
        if !self.saves_each_move {
            return;
        }
        let saved = self.file.save(&self.game, self.console);
        self.is_unsaved = saved.is_err();
        if let Err(failure) = saved {
            self.console.report(failure);
        }
    }

    fn show(&mut self) -> Outcome {
        if self.console.is_json {
            self.console.json(&PositionRecord::of(&mut self.game)?)?;
            if self.begun.is_empty() {
                return Ok(());
            }
        }
        self.show_parts()
    }

    /// The board with the parts that have been typed, which are never shown as JSON.
    fn show_parts(&self) -> Outcome {
        let language = self.console.language;
        let picture = match self.begun.draft(&self.game) {
            Some(draft) => screen::mid_turn(&self.game, &draft, language),
            None => screen::position(&self.game, language),
        };
        self.print(format_args!("\n{picture}"))
    }

    fn say(&self, message: impl Into<Message>) -> Outcome {
        self.print(self.console.word(message))
    }

    /// With `--json`, standard output is kept for the positions.
    fn print(&self, text: impl Display) -> Outcome {
        if self.console.is_json {
            self.console.note_text(text);
            return Ok(());
        }
        self.console.line(text)
    }

    fn complain(&self, cause: Message, hint: Message) {
        let cause = self.console.word(cause.into_sentence());
        let cause = Message::verbatim(format_args!("{ERROR}{cause}{ERROR:#}"));
        let complaint = self.console.word(cause.then(hint));
        // A terminal would break a long line inside a word, but a script wants it whole.
        let is_seen = std::io::stderr().is_terminal();
        self.console.note_text(if is_seen { paragraph(&complaint) } else { complaint });
    }
}
