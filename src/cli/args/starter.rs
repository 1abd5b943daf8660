//! The boards that `totike new` can start from.

use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::layout::Pattern;

#[derive(Clone, Copy)]
pub(crate) enum Starter {
    Square,
    Picture,
    Hex,
    Triangles,
    Rings,
    Arcs,
    Free,
    Floors,
    Points,
    Star,
    Wrapped,
    /// For those who do not know the tilings by name yet.
    AnyTiling,
    Tiling(Pattern),
}

impl ValueEnum for Starter {
    fn value_variants<'a>() -> &'a [Self] {
        use Starter::*;
        static ALL: LazyLock<Vec<Starter>> = LazyLock::new(|| {
            let plain = [Square, Picture, Hex, Triangles, Rings, Arcs, Free, Floors, Points, Star];
            [&plain[..], &[Wrapped, AnyTiling], &Pattern::ALL.map(Tiling)].concat()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Square => "square",
            Self::Picture => "picture",
            Self::Hex => "hex",
            Self::Triangles => "triangles",
            Self::Rings => "rings",
            Self::Arcs => "arcs",
            Self::Free => "free",
            Self::Floors => "floors",
            Self::Points => "points",
            Self::Star => "star",
            Self::Wrapped => "wrapped",
            Self::AnyTiling => "tiling",
            Self::Tiling(pattern) => pattern.name,
        }))
    }
}
