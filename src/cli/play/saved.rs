//! A saved game: the moves, with the whole board file, so that later edits to the board
//! cannot spoil it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::cli::files::{self, Input, show};
use crate::cli::kind::Kind;
use crate::cli::{Outcome, Status, output, write};
use crate::disk::{self, Identity};
use crate::{Board, Game, syntax};

const FORMAT: &str = "totike-game";
const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    format: String,
    version: u64,
    moves: Vec<String>,
    board: Value,
}

/// Also true of a damaged one, so that it is called a damaged game and not a bad board.
pub(super) fn is_saved_game(bytes: &[u8]) -> bool {
    Kind::of(bytes) == Some(Kind::SavedGame)
}

/// The board, and the moves as a list.
pub(super) fn read(input: &Input) -> Result<(Board, String), Status> {
    let refuse =
        |cause: String| output::rejected(format!("{} cannot be resumed: {cause}", input.label));
    let damaged = |error| {
        refuse(format!(
            "it is damaged, or not a saved game ({})",
            crate::text::shorten(&format!("{error}"), 200)
        ))
    };
    let text = syntax::decode(&input.bytes).0;
    match serde_json::from_str::<Header>(&text).map_err(damaged)? {
        header if header.format != FORMAT => {
            return Err(refuse("it is not a saved game".to_owned()));
        }
        header if header.version > VERSION => {
            return Err(refuse("it was saved by a newer totike; install that one".to_owned()));
        }
        _ => {}
    }
    let saved: SavedGame = serde_json::from_str(&text).map_err(damaged)?;
    Ok((
        files::sound_board(crate::load(&saved.board.to_string()), &input.label)?,
        saved.moves.join(" "),
    ))
}

fn to_bytes(game: &Game) -> Result<Vec<u8>, Status> {
    let saved = serde_json::from_str(&game.board().to_json()).and_then(|board| {
        let moves = game.history().map(str::to_owned).collect();
        serde_json::to_string(&SavedGame {
            format: FORMAT.to_owned(),
            version: VERSION,
            moves,
            board,
        })
    });
    Ok((saved.map_err(output::unusable)? + "\n").into_bytes())
}

/// Where a game is saved.
pub(super) struct GameFile {
    pub path: PathBuf,
    /// What this game last read or wrote there. Nothing else is written over.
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
        Self { seen: Some(input.bytes.clone()), ..Self::new(PathBuf::from(&input.label)) }
    }

    pub fn is_at(&self, path: &Path) -> bool {
        Identity::of(&self.path) == Identity::of(path)
    }

    /// If another program has changed the file, or it was not read whole, both are kept: this one moves to a new file.
    pub fn save(&mut self, game: &Game) -> Outcome {
        let bytes = to_bytes(game)?;
        let is_damaged = self.seen.as_deref().is_some_and(is_damaged);
        if !is_damaged && self.replace(&bytes)? {
            return Ok(());
        }
        if self.seen.is_none() {
            return Err(exists(&self.path));
        }
        let spare = Self::beside(&self.path, &bytes)?;
        output::unusable(format!(
            "{} {}, and is left as it is; this game is saved in {} instead",
            show(&self.path),
            if is_damaged {
                "has bytes that could not be read"
            } else {
                "was changed by another program"
            },
            show(&spare.path)
        ));
        *self = Self { was_displaced: true, ..spare };
        Ok(())
    }

    /// Writes to the first free name that is like `path`.
    fn beside(path: &Path, bytes: &[u8]) -> Result<Self, Status> {
        let mut spare = Self::new(numbered(path, 2));
        for number in 3.. {
            if spare.path.symlink_metadata().is_err() && spare.replace(bytes)? {
                break;
            }
            spare = Self::new(numbered(path, number));
        }
        Ok(spare)
    }

    /// The path as it is typed in a command.
    pub fn as_argument(&self) -> String {
        let path = show(&self.path);
        crate::text::shell_word(&if path.starts_with('-') { format!("./{path}") } else { path })
    }

    /// A file that the player names may replace a saved game, but never anything else. Unless this game
    /// goes on from that one, a copy of it is kept.
    pub fn save_as(&mut self, game: &Game, path: &Path) -> Outcome {
        if self.seen.is_some() && self.is_at(path) {
            return self.save(game);
        }
        let seen = disk::read_ordinary(path).ok().filter(|old| is_saved_game(old));
        // A damaged file stays where it is, so it needs no copy.
        if let Some(old) = seen.as_deref().filter(|old| !is_damaged(old))
            && !goes_on_from(&to_bytes(game)?, old)
        {
            let copy = Self::beside(path, old)?;
            output::note(format_args!(
                "{} held another game, which is kept in {}.",
                show(path),
                show(&copy.path)
            ));
        }
        let mut named = Self { path: path.to_owned(), seen, was_displaced: self.was_displaced };
        named.save(game)?;
        *self = named;
        Ok(())
    }

    fn replace(&mut self, bytes: &[u8]) -> Result<bool, Status> {
        let is_done = disk::replace_unchanged(&self.path, self.seen.as_deref(), bytes)
            .map_err(|error| write::failed(&self.path, &error))?;
        if is_done {
            self.seen = Some(bytes.to_vec());
        }
        Ok(is_done)
    }
}

/// Whether one saved game has the board and all the moves of another.
fn goes_on_from(new: &[u8], old: &[u8]) -> bool {
    let parse = |bytes| serde_json::from_str::<SavedGame>(&syntax::decode(bytes).0).ok();
    parse(new)
        .zip(parse(old))
        .is_some_and(|(new, old)| new.board == old.board && new.moves.starts_with(&old.moves))
}

/// A path from the prompt, where no shell has taken its quotes away or put the home folder for `~`.
pub(super) fn typed_path(typed: &str) -> Result<PathBuf, Status> {
    let unquoted =
        ['"', '\''].into_iter().find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let path = Path::new(unquoted.unwrap_or(typed));
    let Ok(within_home) = path.strip_prefix("~") else { return Ok(path.to_owned()) };
    let home = std::env::home_dir()
        .ok_or_else(|| output::unusable("the home folder is not known; write the path in full"))?;
    Ok(home.join(within_home))
}

fn is_damaged(bytes: &[u8]) -> bool {
    syntax::decode(bytes).1.is_some()
}

fn exists(path: &Path) -> Status {
    output::unusable(format!(
        "{} already exists and was left as it is; name another file",
        show(path)
    ))
}

/// `kuba.game.json` becomes `kuba-2.game.json`.
fn numbered(path: &Path, number: u32) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = path.file_prefix().unwrap_or_default().to_string_lossy();
    path.with_file_name(format!("{stem}-{number}{}", &name[stem.len()..]))
}
