//! Why a board file is refused.

use serde_json::error::Category;

use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::{Message, messages};
use crate::text;

messages! {
    /// Why a board file is refused.
    pub(super) enum BoardFileFault {
        Damaged { cause: Message },
        DamagedHelp,
        SavedGame,
        SavedGameHelp,
        Newer { version: u64, newest: u64 },
        NewerHelp,
        Bytes { limit: usize },
        Cells { limit: usize },
        Colours { limit: usize },
        Kinds { limit: usize },
        Parts { limit: usize },
        Players { limit: usize },
        GrooveSteps { limit: usize },
        LineSteps { limit: usize },
        Labels { limit: usize },
        LimitHelp,
        UnknownHelp,
    }

    /// What is wrong in a damaged board file. `$detail` is the JSON reader's English.
    pub(super) enum Damage {
        Foreign,
        CutShort { detail: String },
        NotJson { detail: String, line: usize, column: usize },
        WrongData { detail: String, line: usize },
        UnknownField { name: Message, line: usize },
        UnknownChoice { name: Message, line: usize },
        MissingField { name: Message, line: usize },
        RepeatedField { name: Message, line: usize },
        TooNew { name: &'static str },
        BadVariant { name: Message },
        Empty,
        LongLine,
        TwoMarbles { cell: Message },
        BadColour { name: Message },
        BadCellName { name: Message },
        CellOrder { cell: Message },
        SameName,
        ColourOrder,
        UnknownCell { name: Message },
        UnknownColour { name: Message },
        Direction,
        StrayFrom { kind: &'static str },
        ClaimOnNeutral { name: Message },
        BadKind { name: Message },
        TakenName { name: Message },
        UnknownKind { name: Message },
        NeutralKind { name: Message },
        NotNeutral { name: Message },
        Misplaced { field: &'static str },
        NumberedKind,
        TwoMovers,
        ScoreFields,
        ShapeSize { limit: usize },
    }
}

pub(super) fn damaged(cause: impl Into<Message>) -> Diagnostic {
    let cause = BoardFileFault::Damaged { cause: cause.into() };
    Diagnostic::new(Code::BadBoardFile, cause, BoardFileFault::DamagedHelp)
}

pub(super) fn too_large(cause: BoardFileFault) -> Diagnostic {
    Diagnostic::new(Code::TooLarge, cause, BoardFileFault::LimitHelp)
}

/// The JSON reader's complaint, at the character where it gave up.
pub(super) fn unreadable(json: &str, error: &serde_json::Error) -> Diagnostic {
    /// It quotes the file, which may hold anything.
    const LONGEST_DETAIL: usize = 200;
    let detail = text::shorten(&error.to_string(), LONGEST_DETAIL);
    let line = error.line();
    let column = error.column();
    let cause = match error.classify() {
        Category::Eof => Damage::CutShort { detail },
        Category::Syntax | Category::Io => Damage::NotJson { detail, line, column },
        Category::Data => misnamed(&detail, line).unwrap_or(Damage::WrongData { detail, line }),
    };
    let earlier_lines = json.split_inclusive('\n').take(line.saturating_sub(1));
    let line_start: usize = earlier_lines.map(str::len).sum();
    let start = json.floor_char_boundary(line_start + column.saturating_sub(1));
    let may_be_newer = matches!(cause, Damage::UnknownField { .. } | Damage::UnknownChoice { .. });
    let help = if may_be_newer { BoardFileFault::UnknownHelp } else { BoardFileFault::DamagedHelp };
    Diagnostic::new(Code::BadBoardFile, BoardFileFault::Damaged { cause: cause.into() }, help)
        .at(Span::new(start, json.ceil_char_boundary(start + 1)))
}

/// The complaints that are about a name. Serde tells them apart only by their words.
fn misnamed(complaint: &str, line: usize) -> Option<Damage> {
    let (fault, rest) = complaint.split_once(" `")?;
    let name = Message::quoted(rest.split('`').next()?);
    match fault {
        "unknown field" => Some(Damage::UnknownField { name, line }),
        "unknown variant" => Some(Damage::UnknownChoice { name, line }),
        "missing field" => Some(Damage::MissingField { name, line }),
        "duplicate field" => Some(Damage::RepeatedField { name, line }),
        _ => None,
    }
}
