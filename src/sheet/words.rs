//! What a sheet says besides its rules and captions.

use crate::messages::{Language, Message, messages};

messages! {
    pub(super) enum SheetHeading {
        Examples,
        Counters,
        Assembly,
        Overlay,
        Start,
        Position,
        Floor { floor: u16 },
        Shape,
        NumberedShape { number: usize },
        Contents,
    }

    /// Over the solver's answer, after so many given moves.
    pub(super) enum SheetTitle {
        Solution { given: usize, title: String },
        BestPlay { given: usize, title: String },
    }

    /// Where to find the rules, if none or only some are beside the board.
    pub(super) enum SheetPointer {
        Rules { page: usize },
        MoreRules { page: usize },
    }

    /// What a sign in the key stands for.
    pub(super) enum SheetMeaning {
        Kind { colour: Message, kind: Message },
        Forward { colour: Message },
        OwnRegion { region: Message, colour: Message },
        /// `what` is `cell`, `side` or `area`.
        ToJoin { what: &'static str },
        ToJoinFor { what: &'static str, colour: Message },
        Groove,
        GrooveEnd,
        GrooveChoice,
        EndingChoice,
        StartMark,
        MarkedLine,
        AddedLine,
        AnotherLine,
        SidesMeet,
        EndsMeet,
        Upstairs,
        NamelessUpstairs,
        OuterRing,
        Gap,
        UnusedHole,
    }

    pub(super) enum SheetAdvice {
        ActualSize { ruler: Message },
        Assembly,
        Tile { part: usize, parts: usize, page: usize },
        Cutting,
        Laying,
        UnusedHoles,
    }
}

/// A page holds no messages, since its layout depends on the words.
pub(super) fn say(message: impl Into<Message>, language: Language) -> String {
    message.into().word(language)
}
