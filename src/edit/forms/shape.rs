//! The picture of a `shape` condition, as places that can be clicked.

use std::collections::BTreeSet;

use crate::edit::picture;
use crate::syntax::tree::Picture;

/// A row, counted downward, and a place in it, counted in half cells: hexagons are set off by one.
type Spot = (i32, i32);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    spots: BTreeSet<Spot>,
    is_hex: bool,
    /// From its opening brace. It stays as it was drawn until it is changed itself.
    written: Option<String>,
}

/// A place in or beside a shape.
pub(crate) struct ShapeSpot {
    pub word: String,
    /// In cell widths from the top left, with y growing downward.
    pub at: [f64; 2],
    pub is_chosen: bool,
}

impl Shape {
    /// Four marbles that touch.
    pub(super) fn first(is_hex: bool) -> Self {
        let lean = i32::from(is_hex);
        Self { spots: [(0, 0), (0, 2), (1, lean), (1, 2 + lean)].into(), is_hex, written: None }
    }

    pub(super) fn read(picture: &Picture, written: &str, is_hex: bool) -> Self {
        let mut spots = BTreeSet::new();
        for (row, written) in (0..).zip(&picture.rows) {
            let symbols = written.value.replace('…', "...");
            let symbols = symbols.chars().filter(|symbol| !symbol.is_whitespace());
            // Rows of hexagons are centred.
            let left = if is_hex { -(symbols.clone().count() as i32) } else { 0 };
            let cells = (left..).step_by(2).zip(symbols).filter(|(_, it)| matches!(it, 'o' | 'O'));
            spots.extend(cells.map(|(place, _)| (row, place)));
        }
        let written = written.find('{').map(|brace| written[brace..].to_owned());
        Self { spots, is_hex, written }.in_corner()
    }

    /// Each row is set off by half a cell more, or less, than the one above it.
    pub(super) fn redrawn(&self, is_hex: bool) -> Self {
        if is_hex == self.is_hex {
            return self.clone();
        }
        let lean = i32::from(is_hex) - i32::from(self.is_hex);
        let spots = self.spots.iter().map(|&(row, place)| (row, place + lean * row)).collect();
        Self { spots, is_hex, written: None }.in_corner()
    }

    /// `None` if there is no such place, or no marble would be left.
    pub(super) fn toggled(&self, word: &str) -> Option<Self> {
        let spot = self.room().into_iter().find(|&spot| word_of(spot) == word)?;
        let spots = &self.spots ^ &BTreeSet::from([spot]);
        (!spots.is_empty()).then(|| Self { spots, is_hex: self.is_hex, written: None }.in_corner())
    }

    pub fn shown(&self) -> Vec<ShapeSpot> {
        let show = |spot: Spot| ShapeSpot {
            word: word_of(spot),
            at: [f64::from(spot.1 + 2) / 2.0, f64::from(spot.0 + 1)],
            is_chosen: self.spots.contains(&spot),
        };
        self.room().into_iter().map(show).collect()
    }

    /// From its opening brace.
    pub(super) fn spelled(&self) -> String {
        if let Some(written) = &self.written {
            return written.clone();
        }
        let (bottom, right) = self.far_corner();
        let line = |row: i32| {
            // A row of hexagons that is set off has a place more or less at each end.
            let is_set_off = |place| !self.has_place((row, place));
            let middle = right / 2;
            let own = self.spots.range((row, 0)..(row + 1, 0));
            let reach = own.map(|spot| (spot.1 - middle).abs()).max();
            let reach = reach.unwrap_or(i32::from(is_set_off(middle)));
            let places = if self.is_hex { middle - reach..=middle + reach } else { 0..=right };
            let indent = if self.is_hex { right - middle + 1 - reach } else { 0 };
            let symbol = |place| if self.spots.contains(&(row, place)) { "o" } else { "." };
            let symbols: Vec<&str> = places.step_by(2).map(symbol).collect();
            " ".repeat(indent as usize) + &symbols.join(" ")
        };
        let rows: Vec<String> = (0..=bottom).map(line).collect();
        picture::block("", &rows).trim_start().to_owned()
    }

    /// The places of its box, and one more all round.
    fn room(&self) -> Vec<Spot> {
        let (bottom, right) = self.far_corner();
        let all = (-1..=bottom + 1).flat_map(|row| (-2..=right + 2).map(move |place| (row, place)));
        all.filter(|&spot| self.has_place(spot)).collect()
    }

    fn has_place(&self, spot: Spot) -> bool {
        let parity = |(row, place): Spot| (place + if self.is_hex { row } else { 0 }) & 1;
        self.spots.first().is_some_and(|&first| parity(first) == parity(spot))
    }

    fn far_corner(&self) -> Spot {
        self.spots.iter().fold((0, 0), |far, spot| (far.0.max(spot.0), far.1.max(spot.1)))
    }

    fn in_corner(self) -> Self {
        let top = self.spots.first().map_or(0, |spot| spot.0);
        let left = self.spots.iter().map(|spot| spot.1).min().unwrap_or(0);
        let spots = self.spots.iter().map(|&(row, place)| (row - top, place - left)).collect();
        Self { spots, ..self }
    }
}

fn word_of((row, place): Spot) -> String {
    format!("{}-{}", row + 1, place + 2)
}
