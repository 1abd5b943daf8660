//! Why an edit was not made.

use crate::diagnostic::Diagnostic;
use crate::messages::{Message, messages};

messages! {
    pub(crate) enum EditRefusal {
        /// Part of the text was not understood, and the edit would write over it.
        Unready,
        Mistake { cause: Message },
        /// Every statement would be sound, but the game as a whole would not.
        Unplayable { cause: Message },
        /// The text has no such card, field or choice, though it may have had a moment ago.
        Gone,
        Needed,
        BadName,
        BadSymbol,
        NameTaken { name: Message },
        InUse { name: Message, line: Message },
        Crooked,
        Crossing,
        LastPoint,
        VariantTaken { name: Message },
        /// It would be sound on top of the other chosen variants, but no longer alone.
        SpoilsVariant { name: String, cause: Message },
        SeveralVariants,
        TooManyVariants { limit: usize },
    }
}

/// The text after an edit.
pub(super) type Edited = Result<String, EditRefusal>;

impl EditRefusal {
    /// Leaves out the cure, which speaks of a text that was never written.
    pub(super) fn mistake(error: &Diagnostic) -> Self {
        Self::Mistake { cause: error.cause().clone() }
    }
}
