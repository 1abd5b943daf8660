//! The boards that are built in.

use std::fmt;
use std::sync::LazyLock;

use serde::Serialize;

use crate::variants;

/// A built-in board's source.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The kind of game, such as `rolling`.
    pub family: &'static str,
    /// The name by which commands know it, such as `connect-four`.
    pub name: &'static str,
    /// The text of its `.board` file. For a variant of another board, that board with the
    /// variant written in.
    pub source: &'static str,
    /// The board and the variants that it stands for, if it has no file of its own.
    pub same_as: Option<SameAs>,
}

/// A built-in board with a choice among its variants. Shown as a command takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SameAs {
    /// The name of the board.
    pub board: &'static str,
    /// The names of the variants, in the order in which they apply.
    pub variants: &'static [&'static str],
}

impl SameAs {
    /// The source of the board, with all its variants.
    pub(crate) fn source(self) -> &'static str {
        named(FILES, self.board).map_or("", |entry| entry.source)
    }
}

impl fmt::Display for SameAs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.variants {
            [] => f.write_str(self.board),
            names => write!(f, "{} --variant {}", self.board, names.join(",")),
        }
    }
}

const FILES: &[Entry] = include!(concat!(env!("OUT_DIR"), "/gallery.rs"));

/// A variant that is also known by a name and titles of its own.
struct OwnName {
    name: &'static str,
    same_as: SameAs,
    title: &'static str,
    hungarian_title: &'static str,
}

const fn own_name(
    name: &'static str,
    (board, variants): (&'static str, &'static [&'static str]),
    (title, hungarian_title): (&'static str, &'static str),
) -> OwnName {
    OwnName { name, same_as: SameAs { board, variants }, title, hungarian_title }
}

/// Names that have been released, and so stay for good.
#[rustfmt::skip]
const OWN_NAMES: &[OwnName] = &[
    own_name("abalone-princess", ("abalone", &["princess"]),
        ("Abalone: Princess", "Abalone: Hercegnő")),
    own_name("abalone-setup", ("abalone", &["setup"]),
        ("Abalone with a free start", "Abalone szabad kezdőállással")),
    own_name("abalone-square-gather", ("abalone-square", &["gather"]),
        ("Abalone on a square: gathering", "Abalone négyzetes táblán: gyűjtögetés")),
    own_name("abalone-square-long", ("abalone-square", &["long"]),
        ("Abalone on a square: long pushes", "Abalone négyzetes táblán: hosszú tolások")),
    own_name("abalone-square-princess", ("abalone-square", &["princess"]),
        ("Abalone on a square: Princess", "Abalone négyzetes táblán: Hercegnő")),
    own_name("abalone-square-quick", ("abalone-square", &["quick"]),
        ("Abalone on a square: a quick game", "Abalone négyzetes táblán: gyors parti")),
    own_name("abalone-square-sacrifice", ("abalone-square", &["sacrifice"]),
        ("Abalone on a square: sacrifices", "Abalone négyzetes táblán: áldozatok")),
    own_name("abalone-square-sidestep", ("abalone-square", &["sidestep"]),
        ("Abalone on a square: sidesteps", "Abalone négyzetes táblán: oldallépések")),
    own_name("abalone-square-slide", ("abalone-square", &["slide"]),
        ("Abalone on a square: slides", "Abalone négyzetes táblán: csúszások")),
    own_name("abalone-square-stride", ("abalone-square", &["stride"]),
        ("Abalone on a square: strides", "Abalone négyzetes táblán: nagy lépések")),
    own_name("castle-20", ("castle", &["twenty"]),
        ("Várjáték: twenty attackers", "Várjáték: húsz támadó")),
    own_name("castle-8", ("castle", &["eight"]),
        ("Várjáték: eight attackers", "Várjáték: nyolc támadó")),
    own_name("fox-and-17-geese", ("fox-and-geese", &["seventeen"]),
        ("Fox and seventeen geese", "Róka és tizenhét liba")),
    own_name("fox-diagonal", ("fox-and-geese", &["diagonal"]),
        ("Fox and geese: the nimble fox", "Róka és libák: a fürge róka")),
    own_name("pikk-pakk-1", ("pikk-pakk", &[]),
        ("Pikk-Pakk I", "Pikk-Pakk I.")),
    own_name("pikk-pakk-2", ("pikk-pakk", &["falling"]),
        ("Pikk-Pakk II", "Pikk-Pakk II.")),
    own_name("pikk-pakk-3", ("pikk-pakk", &["square"]),
        ("Pikk-Pakk III", "Pikk-Pakk III.")),
    own_name("pikk-pakk-setup", ("pikk-pakk", &["setup"]),
        ("Pikk-Pakk I with a free start", "Pikk-Pakk I. szabad kezdőállással")),
    own_name("wolf-and-dogs-roaming", ("wolf-and-dogs", &["roaming"]),
        ("Wolf and roaming dogs", "Farkas és kóbor kutyák")),
    own_name("wolf-diagonal", ("wolf-and-dogs", &["diagonal"]),
        ("Wolf and dogs: the nimble wolf", "Farkas és kutyák: a fürge farkas")),
];

impl OwnName {
    fn entry(&self) -> Option<Entry> {
        let board = named(FILES, self.same_as.board)?;
        let written = variants::written_out(board.source, self.same_as.variants).ok()?;
        let retitled = written.lines().map(|line| match line.split('"').next() {
            Some("board ") => format!("board \"{}\"\n", self.title),
            Some("board hu ") => format!("board hu \"{}\"\n", self.hungarian_title),
            _ => format!("{line}\n"),
        });
        // Made once, and needed for as long as the program runs.
        let source = retitled.collect::<String>().leak();
        Some(Entry { family: board.family, name: self.name, source, same_as: Some(self.same_as) })
    }
}

/// Every built-in board, by family and name. Among them are the variants that have names of their
/// own.
pub fn entries() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let mut entries = FILES.to_vec();
        entries.extend(OWN_NAMES.iter().filter_map(OwnName::entry));
        entries.sort_by_key(|entry| (entry.family, entry.name));
        entries
    });
    &ENTRIES
}

/// The built-in board with this name.
pub fn find(name: &str) -> Option<&'static Entry> {
    // Writing the variants out takes a moment, which other names need not wait for.
    let is_own_name = OWN_NAMES.iter().any(|own| own.name.eq_ignore_ascii_case(name));
    named(if is_own_name { entries() } else { FILES }, name)
}

fn named(entries: &'static [Entry], name: &str) -> Option<&'static Entry> {
    entries.iter().find(|entry| entry.name.eq_ignore_ascii_case(name))
}
