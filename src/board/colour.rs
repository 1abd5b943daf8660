//! The colours of marbles: one for each player, and the neutral ones.

use std::fmt;

/// A colour's place in its board's tables. A player is known by their colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Colour(u8);

impl Colour {
    pub fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Colours(u32);

impl Colours {
    pub const NONE: Self = Self(0);

    pub fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub(super) fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub fn only(colour: Colour) -> Self {
        Self(1 << colour.0)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn without(self, colour: Colour) -> Self {
        self.difference(Self::only(colour))
    }

    pub fn contains(self, colour: Colour) -> bool {
        self.0 >> colour.0 & 1 == 1
    }

    /// Whether a cell's content is a marble of one of these colours.
    pub fn holds(self, marble: Option<Colour>) -> bool {
        marble.is_some_and(|colour| self.contains(colour))
    }

    /// A bit for each colour.
    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Colour> {
        super::Bits([u64::from(self.0)]).iter().map(Colour::new)
    }
}

impl FromIterator<Colour> for Colours {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        colours.into_iter().map(Self::only).fold(Self::NONE, Self::union)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ColourInfo {
    pub name: String,
    pub symbol: String,
    pub paint: Paint,
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Paint(pub [u8; 3]);

impl Paint {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    /// Reads any CSS colour.
    pub fn parse(css: &str) -> Option<Self> {
        let [red, green, blue, alpha] = csscolorparser::parse(css).ok()?.to_rgba8();
        (alpha > 0).then_some(Self([red, green, blue]))
    }

    /// Whether black shows better on it than white.
    pub fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        299 * red + 587 * green + 114 * blue > 140_000
    }

    /// Black or white, whichever shows on it.
    pub fn contrast(self) -> Self {
        if self.is_light() { Self::BLACK } else { Self::WHITE }
    }
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
