//! The stable names of the kinds of mistake.

use std::fmt;

use super::Severity;

macro_rules! codes {
    ($($variant:ident $name:literal $severity:ident $summary:literal,)*) => {
        /// A kind of mistake. Its name, such as `roll-loop`, never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $(#[doc = $summary] $variant,)*
        }

        impl Code {
            /// Every code, errors first.
            pub const ALL: &[Code] = &[$(Self::$variant,)*];

            /// The stable name.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// The mistake in a few words.
            pub fn summary(self) -> &'static str {
                match self { $(Self::$variant => $summary,)* }
            }

            /// Whether it is an error or a warning.
            pub fn severity(self) -> Severity {
                match self { $(Self::$variant => Severity::$severity,)* }
            }
        }
    };
}

codes! {
    Syntax "syntax" Error "A line cannot be read.",
    NoLayout "no-layout" Error "The file has no layout.",
    SaidTwice "said-twice" Error "Something that can be said once is said again.",
    UnknownName "unknown-name" Error "A name was never given to anything.",
    UnknownCell "unknown-cell" Error "A cell, row, column or floor is not on the board.",
    UnknownDirection "unknown-direction" Error "The layout has no such direction.",
    ReservedName "reserved-name" Error "A name would be taken for something else.",
    BadValue "bad-value" Error "A number, length or colour makes no sense there.",
    BadLayout "bad-layout" Error "The layout cannot be laid out.",
    WrongLayout "wrong-layout" Error "A statement does not work on this layout.",
    RegionLoop "region-loop" Error "A region is made from itself.",
    PictureSize "picture-size" Error "A picture does not fit the board.",
    PictureSymbol "picture-symbol" Error "A symbol in a picture has no meaning, or two.",
    RollLoop "roll-loop" Error "A marble would roll round for ever.",
    GrooveOffLine "groove-off-line" Error "A groove follows no line, or could follow two.",
    ImageConflict "image-conflict" Error "A mirrored, rotated or copied image disagrees with the board.",
    ImageOffBoard "image-off-board" Error "A mirrored, rotated or copied image falls off the board.",
    BadOption "bad-option" Error "An option does not fit its statement.",
    Unsupported "unsupported-marble" Error "A start marble has nothing to rest on.",
    SetupTooBig "setup-too-big" Error "The setup marbles do not fit.",
    PlayerWithoutMoves "player-without-moves" Error "A player has no kind of move.",
    Unwinnable "unwinnable" Error "Nobody can ever win.",
    AlreadyWon "already-won" Error "The game is decided before it begins.",
    NoFirstMove "no-first-move" Error "The game cannot begin.",
    OverlayTooBig "overlay-too-big" Error "The board is larger than the transparent board.",
    OverlayOffHoles "overlay-off-holes" Error "The cells miss the holes of the transparent board.",
    TooLarge "too-large" Error "A limit is passed.",
    BadBoardFile "bad-board-file" Error "A board file is damaged or inconsistent.",
    NewerBoardFile "newer-board-file" Error "A board file comes from a later version.",
    Refuted "refuted" Error "A claim is false.",
    UnreachableCell "unreachable-cell" Warning "No marble can ever rest on some cells.",
    CellOnNoLine "cell-on-no-line" Warning "Some cells lie on no winning line.",
    PlayerCannotWin "player-cannot-win" Warning "One player can never win.",
    ImpossibleGoal "impossible-goal" Warning "No move can bring a goal about.",
    RegionTooBig "region-too-big" Warning "A region is larger than the marbles that must fill it.",
    StartWouldRoll "start-would-roll" Warning "A start marble sits on a slope.",
    MarblesTooWide "marbles-too-wide" Warning "Marbles on two cells would collide.",
    SeparatePieces "separate-pieces" Warning "The board is in separate pieces.",
    EmptyRegion "empty-region" Warning "A region has no cells.",
    NoEffect "no-effect" Warning "A statement does nothing.",
    MissingGlyph "missing-glyph" Warning "The sheet's font lacks a character.",
    Encoding "encoding" Warning "The file is not saved as Unicode, or is damaged.",
    Conjecture "conjecture" Warning "A claim is not proven.",
    DecidedInSetup "decided-in-setup" Warning "The game can be decided before the first move.",
    TooManyMoves "too-many-moves" Warning "The game has too many ways to move to be played.",
    QuickWin "quick-win" Note "One player can force a win within seven moves.",
    PictureComment "picture-comment" Warning "Gaps in a picture are written as `#`, which begins a comment.",
    PictureHole "picture-hole" Warning "An `o` in a picture looks like a hole, but is read as filled.",
    LostDefault "lost-default" Warning "An `also` takes a default away.",
    OneLanguage "one-language" Warning "A variant changes a text in only one of its languages.",
    SameFileName "same-file-name" Warning "Two choices of variants write files of the same name.",
    ImmobileMarbles "immobile-marbles" Warning "Some marbles have no move.",
    Ambiguous "ambiguous" Warning "A rule says more than it seems to.",
}

impl Code {
    /// The code with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|code| code.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
