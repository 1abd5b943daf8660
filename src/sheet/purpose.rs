//! What a sheet shows. Its files say so, so that one is not written over another.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Board,
    Booklet,
    Solution,
    Contact,
    Worksheet,
}

impl Purpose {
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Booklet => "booklet",
            Self::Solution => "solution",
            Self::Contact => "contact",
            Self::Worksheet => "worksheet",
        }
    }
}
