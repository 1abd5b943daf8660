//! What is said about a line that cannot be read.

use super::forms::example_like;
use super::options::options_of;
use crate::board::MoveKind;
use crate::messages::{Message, messages};

messages! {
    pub(super) enum SyntaxFault {
        Misfit { found: Message, previous: Message },
        Missing { previous: Message },
        NoUnit { number: Message },
        LastComma,
        Invisible { code: String },
        UnclosedBrace,
        StrayBrace,
        UnclosedText,
        HashAsSymbol,
        HashInColour,
        OutsideLayout { word: Message },
        OutsideVariant { word: Message },
        OutsidePlayer { word: Message },
        NestedVariant,
        NoSuchStatement { word: Message },
        InsideBraces { word: Message },
        NoSuchLine { word: Message },
    }

    pub(super) enum SyntaxCure {
        Write { choices: Message },
        EndOrWrite { choices: Message },
        EndBefore,
        Add { choices: Message },
        AddRest,
        Inward,
        DropComma,
        DropCommaOrGoOn { choices: Message },
        Retype,
        CloseBrace,
        HiddenBrace,
        DropBrace,
        CloseText,
        EscapedQuote,
        OtherSymbol,
        QuoteColour,
        MoveIntoLayout,
        MoveIntoVariant,
        MoveVariantOut,
        MoveIntoPlayer,
        WholeBlock,
        WholeKind,
        WholeTopic { topic: Message },
        ImageGoesWithLayer,
        ListEveryCell,
        VariantName,
        MoveBelowBrace,
        BeginStatement,
        BeginLine { choices: Message },
        Example { example: String },
        Rewrite { lines: Message },
        Rewritten { lines: Message },
        ThenLine { earlier: Message, last: Message },
    }

    enum TakenOptions {
        Several { kind: &'static str, options: Message },
    }
}

/// "For example: …", or nothing if the line is like no statement.
pub(super) fn example_for(line: &str) -> Message {
    let example = removal_like(line).map(str::to_owned).or_else(|| example_like(line));
    example.map_or(Message::NONE, |example| SyntaxCure::Example { example }.into())
}

/// A `without` on the same topic, of those that take more than one word.
fn removal_like(line: &str) -> Option<&'static str> {
    let line = line.to_lowercase();
    let mut words = line.split_whitespace();
    match (words.next()?, words.next()?) {
        ("without", "print") => Some("without print pitch"),
        ("without", "region") => Some("without region home"),
        ("without", "player") => Some("without player dark"),
        ("without", "colour" | "color") => Some("without colour dark"),
        ("without", "kind") => Some("without kind king"),
        ("without", "take") => Some("without take back"),
        ("without", "flip") => Some("without flip flanked"),
        _ => None,
    }
}

/// "`move lift` takes the options `capturing`, `compulsory` and `when`."
pub(crate) fn options_in_words(kind: MoveKind) -> Message {
    let options = Message::all_of(options_of(kind).map(Message::quoted));
    TakenOptions::Several { kind: kind.name(), options }.into()
}
