//! In how many moves the puzzles of a game are to be won.

use std::fmt;
use std::str::FromStr;

use crate::messages::messages;

/// A range of the winner's own moves, with both its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lengths {
    pub least: u32,
    pub most: u32,
}

messages! {
    pub(crate) enum LengthsFault {
        Unreadable { most: u32 },
    }
}

impl Lengths {
    pub const USUAL: Self = Self { least: 2, most: 4 };
    const LONGEST: u32 = 50;

    /// A length for each of so many puzzles, spread evenly and shortest first.
    pub(super) fn spread(self, count: u8) -> Vec<u32> {
        let count = u32::from(count);
        let width = self.most - self.least + 1;
        (0..count).map(|place| self.least + (2 * place + 1) * width / (2 * count)).collect()
    }
}

/// `3` or `2-4`.
impl FromStr for Lengths {
    type Err = LengthsFault;

    fn from_str(text: &str) -> Result<Self, LengthsFault> {
        let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
        match (least.trim().parse(), most.trim().parse()) {
            (Ok(least @ 1..), Ok(most @ ..=Self::LONGEST)) if least <= most => {
                Ok(Self { least, most })
            }
            _ => Err(LengthsFault::Unreadable { most: Self::LONGEST }),
        }
    }
}

impl fmt::Display for Lengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.least == self.most {
            write!(f, "{}", self.least)
        } else {
            write!(f, "{}-{}", self.least, self.most)
        }
    }
}
