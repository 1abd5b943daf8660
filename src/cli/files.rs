//! Finds and reads boards.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::args::VariantArg;
use super::console::Console;
use super::failure::{Failure, Outcome, Status};
use super::render;
use crate::gallery::{self, Entry};
use crate::messages::{Message, messages};
use crate::source::Source;
use crate::variants::{self, Choice};
use crate::{Board, Compilation, Variant, disk, text};

messages! {
    enum InputFault {
        Unreadable { path: String, reason: Message },
        Missing { path: String, reason: Message },
        Misspelt { path: String, reason: Message, guess: &'static str },
        UnreadableFolder { path: String, reason: Message },
        EmptyFolder { path: String },
        WrongChoice { label: String, cause: Message, cure: Message },
    }
}

/// A board from a file or the gallery, with a choice among its variants.
#[derive(Clone)]
pub(super) struct Input {
    /// The file, or the name in the gallery.
    pub label: String,
    /// What its outputs are called.
    pub name: String,
    pub bytes: Rc<[u8]>,
    /// The names of the chosen variants.
    pub chosen: Vec<String>,
    source: Rc<Source>,
    choice: Choice,
    /// Whether it comes after the board itself, whose mistakes have then been shown.
    follows_board: bool,
}

impl Input {
    /// A file, that file with `.board` added, or a gallery board, in that order.
    pub fn open(written: &Path) -> Outcome<Self> {
        if let Some(entry) = built_in(written) {
            return Ok(Self::new(entry.name.to_owned(), entry.name, entry.source.as_bytes()));
        }
        let path = completed(written);
        let bytes = disk::read(&path).map_err(|error| unreadable(&path, &error))?;
        Ok(Self::new(path.to_string_lossy().into_owned(), &stem(&path), &bytes))
    }

    fn new(label: String, name: &str, bytes: &[u8]) -> Self {
        Self {
            label,
            name: name.to_owned(),
            bytes: bytes.into(),
            chosen: Vec::new(),
            source: Rc::new(Source::read(bytes, name)),
            choice: Choice::default(),
            follows_board: false,
        }
    }

    /// Opens a board with the variants that `--variant` names.
    pub fn choose(written: &Path, variant: &VariantArg) -> Outcome<Self> {
        let names = variant.names();
        match built_in(written).and_then(|entry| entry.same_as) {
            Some(same) if !names.is_empty() => {
                Self::new(same.board.to_owned(), same.board, same.source().as_bytes())
                    .with_variants(&[same.variants, &names].concat())
            }
            _ => Self::open(written)?.with_variants(&names),
        }
    }

    pub fn with_variants(self, names: &[&str]) -> Outcome<Self> {
        match self.source.choose(names) {
            Ok(choice) => Ok(self.with_choice(choice)),
            // The board's mistakes stop it anyway, and may be what hides the variant.
            Err(_) if self.source.family().is_in_doubt() => Ok(self),
            Err(fault) => Err(Failure::unusable(InputFault::WrongChoice {
                label: self.shown(),
                cause: fault.cause().clone(),
                cure: fault.cure().clone(),
            })),
        }
    }

    fn with_choice(&self, choice: Choice) -> Self {
        let chosen = self.source.family().names(&choice);
        Self { name: variants::file_stem(&self.name, &chosen), chosen, choice, ..self.clone() }
    }

    pub fn variants(&self) -> Vec<Variant> {
        self.source.family().variants()
    }

    /// Each of the board's variants alone.
    pub fn each_variant(&self) -> impl Iterator<Item = Self> {
        let choices = self.source.family().each_alone();
        choices.map(|choice| Self { follows_board: true, ..self.with_choice(choice) })
    }

    /// The label and the chosen variants, safe to show: `mine.board (quick)`.
    pub fn shown(&self) -> String {
        match self.chosen.as_slice() {
            [] => text::printable(&self.label),
            names => text::printable(&format!("{} ({})", self.label, names.join(", "))),
        }
    }

    /// The choice as `--variant` takes it, if there is one.
    pub fn variant(&self) -> Option<String> {
        (!self.chosen.is_empty()).then(|| self.chosen.join(","))
    }

    pub fn compile(&self) -> Compilation {
        self.source.compile(&self.choice)
    }

    /// Shows the mistakes that have not been shown already.
    pub fn report(&self, console: Console, compilation: &Compilation) {
        let mut news = compilation.diagnostics().to_vec();
        news.retain(|found| !self.follows_board || found.variant().is_some());
        render::report_all(console, &news, compilation.source(), &self.label);
    }

    /// The board, for a command that only uses it: warnings are left to `check`.
    pub fn board(&self, console: Console) -> Outcome<Board> {
        let compilation = self.compile();
        if compilation.board().is_none() {
            self.report(console, &compilation);
        }
        compilation.into_board().map_err(|_| Failure::reported(Status::Rejected))
    }

    /// For work on a thread that may be left behind, which can borrow nothing that ends.
    pub fn lasting_board(&self, console: Console) -> Outcome<&'static Board> {
        Ok(Box::leak(Box::new(self.board(console)?)))
    }
}

/// What a path stands for: the board as `--variant` chooses it, and with `each_variant` every
/// variant after it.
pub(super) fn choices(
    path: &Path,
    variant: &VariantArg,
    each_variant: bool,
) -> Outcome<Vec<Input>> {
    let board = Input::choose(path, variant)?;
    let variants: Vec<Input> =
        if each_variant { board.each_variant().collect() } else { Vec::new() };
    Ok([board].into_iter().chain(variants).collect())
}

/// The [`choices`] of several boards, each opened only when its turn comes.
pub(super) fn inputs(
    paths: Vec<Outcome<PathBuf>>,
    variant: &VariantArg,
    each_variant: bool,
) -> impl Iterator<Item = Outcome<Input>> {
    paths.into_iter().flat_map(move |path| {
        match path.and_then(|path| choices(&path, variant, each_variant)) {
            Ok(inputs) => inputs.into_iter().map(Ok).collect(),
            Err(failure) => vec![Err(failure)],
        }
    })
}

/// The gallery's board of that name, unless there is such a file.
pub(super) fn built_in(written: &Path) -> Option<&'static Entry> {
    gallery::find(&written.to_string_lossy()).filter(|_| !is_file(&completed(written)))
}

fn unreadable(file: &Path, error: &io::Error) -> Failure {
    let path = show(file);
    let reason = disk::reason(error);
    if error.kind() != io::ErrorKind::NotFound {
        return Failure::unusable(InputFault::Unreadable { path, reason });
    }
    let names = gallery::entries().iter().map(|entry| entry.name);
    Failure::unusable(match text::nearest(&stem(file), names) {
        Some(guess) => InputFault::Misspelt { path, reason, guess },
        None => InputFault::Missing { path, reason },
    })
}

/// The board, or else its mistakes are shown.
pub(super) fn sound_board(
    console: Console,
    compilation: Compilation,
    label: &str,
) -> Outcome<Board> {
    if compilation.board().is_none() {
        render::report(console, &compilation, label);
    }
    compilation.into_board().map_err(|_| Failure::reported(Status::Rejected))
}

/// A path, safe to show.
pub(super) fn show(path: &Path) -> String {
    text::shorten(&path.to_string_lossy(), 300)
}

/// A file's name without the ending that marks it as a board.
pub(super) fn stem(path: &Path) -> String {
    /// Longest first.
    const ENDINGS: [&str; 5] = [".board.json", ".board.txt", ".board", ".json", ".txt"];
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let lower = name.to_ascii_lowercase();
    let stem = ENDINGS.iter().filter_map(|ending| lower.strip_suffix(ending));
    let length = stem.map(str::len).find(|&length| length > 0).unwrap_or(name.len());
    name[..length].to_owned()
}

/// The path with `.board` added, if only that is a file.
pub(super) fn completed(path: &Path) -> PathBuf {
    let longer = path.with_added_extension("board");
    if !is_file(path) && is_file(&longer) { longer } else { path.to_owned() }
}

fn is_file(path: &Path) -> bool {
    path.exists() && !path.is_dir()
}

/// The boards that some paths name, with a failure for each folder that gives none.
pub(super) fn expand(paths: &[PathBuf]) -> Vec<Outcome<PathBuf>> {
    let boards_at =
        |path: &PathBuf| if path.is_dir() { boards_in(path) } else { vec![Ok(path.clone())] };
    paths.iter().flat_map(boards_at).collect()
}

/// The sources in and under a folder. If it has none, it stands for its board files, or else for
/// the gallery's board of that name.
fn boards_in(folder: &Path) -> Vec<Outcome<PathBuf>> {
    let mut faults = Vec::new();
    let files = disk::files_under(folder, &mut |inner: &Path, error| {
        faults
            .push(InputFault::UnreadableFolder { path: show(inner), reason: disk::reason(&error) });
    });
    let (mut boards, others): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| disk::is_source(file));
    if boards.is_empty() {
        boards.extend(others.into_iter().filter(|file| disk::has_ending(file, ".board.json")));
    }
    if boards.is_empty() {
        match gallery::find(&folder.to_string_lossy()) {
            Some(_) => boards.push(folder.to_owned()),
            None => faults.push(InputFault::EmptyFolder { path: show(folder) }),
        }
    }
    let failures = faults.into_iter().map(|fault| Err(Failure::unusable(fault)));
    boards.into_iter().map(Ok).chain(failures).collect()
}
