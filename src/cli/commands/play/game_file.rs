//! The file that a game is saved in. Nothing that the game has not seen there is written over.

use std::path::{Path, PathBuf};

use crate::cli::console::Console;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::{Input, show};
use crate::cli::kind::FileKind;
use crate::cli::write;
use crate::disk::{self, Identity};
use crate::messages::{Message, messages};
use crate::saved::SavedGame;
use crate::{Game, syntax, text};

messages! {
    enum GameFileSays {
        CannotResume { label: String, reason: Message },
        Exists { path: String },
        Damaged { path: String, spare: String },
        Changed { path: String, spare: String },
        OtherGameKept { path: String, copy: String },
        NoHome,
    }
}

/// Also true of a damaged one, so that it is called a damaged game and not a bad board.
pub(super) fn is_saved_game(bytes: &[u8]) -> bool {
    FileKind::of(bytes) == Some(FileKind::SavedGame)
}

pub(super) fn read(input: &Input) -> Outcome<SavedGame> {
    SavedGame::read(&syntax::decode(&input.bytes).0).map_err(|fault| {
        Failure::rejected(GameFileSays::CannotResume { label: input.shown(), reason: fault.into() })
    })
}

pub(super) struct GameFile {
    path: PathBuf,
    /// What this game last read or wrote there.
    seen: Option<Vec<u8>>,
    /// Whether the game had to move to a file that nobody asked for.
    pub was_displaced: bool,
}

impl GameFile {
    /// A file that must not exist yet.
    pub fn new(path: PathBuf) -> Self {
        Self { path, seen: None, was_displaced: false }
    }

    /// The file that a game was resumed from.
    pub fn resumed(input: &Input) -> Self {
        Self { seen: Some(input.bytes.to_vec()), ..Self::new(PathBuf::from(&input.label)) }
    }

    pub fn is_at(&self, path: &Path) -> bool {
        Identity::of(&self.path) == Identity::of(path)
    }

    /// The path as it is typed in a command.
    pub fn as_argument(&self) -> String {
        let path = show(&self.path);
        text::shell_word(&if path.starts_with('-') { format!("./{path}") } else { path })
    }

    /// If another program has changed the file, or it was not read whole, both are kept: this game
    /// moves to a new file.
    pub fn save(&mut self, game: &Game, console: Console) -> Outcome {
        let bytes = SavedGame::of(game).to_text().into_bytes();
        let is_damaged = self.seen.as_deref().is_some_and(is_damaged);
        if !is_damaged && self.replace(&bytes)? {
            return Ok(());
        }
        let path = show(&self.path);
        if self.seen.is_none() {
            return Err(Failure::unusable(GameFileSays::Exists { path }));
        }
        *self = Self { was_displaced: true, ..Self::beside(&self.path, &bytes)? };
        let spare = show(&self.path);
        console.report(Failure::unusable(if is_damaged {
            GameFileSays::Damaged { path, spare }
        } else {
            GameFileSays::Changed { path, spare }
        }));
        Ok(())
    }

    /// A file that the player names may replace a saved game, but never anything else. Unless this
    /// game goes on from that one, a copy of it is kept.
    pub fn save_as(&mut self, game: &Game, path: &Path, console: Console) -> Outcome {
        if self.seen.is_some() && self.is_at(path) {
            return self.save(game, console);
        }
        let seen = disk::read_ordinary(path).ok().filter(|old| is_saved_game(old));
        // A damaged file stays where it is, so it needs no copy.
        if let Some(old) = &seen
            && !is_damaged(old)
            && !goes_on_from(game, old)
        {
            let copy = Self::beside(path, old)?;
            console.note(GameFileSays::OtherGameKept { path: show(path), copy: show(&copy.path) });
        }
        let mut named = Self { path: path.to_owned(), seen, was_displaced: self.was_displaced };
        named.save(game, console)?;
        *self = named;
        Ok(())
    }

    /// Writes to the first free name that is like `path`.
    fn beside(path: &Path, bytes: &[u8]) -> Outcome<Self> {
        let mut number = 2;
        loop {
            let mut spare = Self::new(numbered(path, number));
            let is_free = spare.path.symlink_metadata().is_err();
            if is_free && spare.replace(bytes)? {
                return Ok(spare);
            }
            number += 1;
        }
    }

    /// Writes, unless the file holds something that this game has not seen.
    fn replace(&mut self, bytes: &[u8]) -> Outcome<bool> {
        let is_written = disk::replace_unchanged(&self.path, self.seen.as_deref(), bytes)
            .map_err(|error| write::failed(&self.path, &error))?;
        if is_written {
            self.seen = Some(bytes.to_vec());
        }
        Ok(is_written)
    }
}

fn goes_on_from(game: &Game, saved: &[u8]) -> bool {
    let earlier = SavedGame::read(&syntax::decode(saved).0);
    earlier.is_ok_and(|earlier| SavedGame::of(game).goes_on_from(&earlier))
}

/// Whether some of the bytes are no text.
fn is_damaged(bytes: &[u8]) -> bool {
    syntax::decode(bytes).1.is_some()
}

/// `kuba.game.json` becomes `kuba-2.game.json`.
fn numbered(path: &Path, number: u32) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = path.file_prefix().unwrap_or_default().to_string_lossy();
    path.with_file_name(format!("{stem}-{number}{}", &name[stem.len()..]))
}

/// A path from the prompt, where no shell has taken its quotes away or put the home folder for `~`.
pub(super) fn typed_path(typed: &str) -> Outcome<PathBuf> {
    let unquoted =
        ['"', '\''].into_iter().find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let path = Path::new(unquoted.unwrap_or(typed));
    let Ok(within_home) = path.strip_prefix("~") else { return Ok(path.to_owned()) };
    let home = std::env::home_dir().ok_or_else(|| Failure::unusable(GameFileSays::NoHome))?;
    Ok(home.join(within_home))
}
