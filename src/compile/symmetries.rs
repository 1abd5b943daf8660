//! The images that `mirror` and `rotate` would make, for tools that draw with them.

use std::hash::Hash;
use std::str::FromStr;

use rustc_hash::FxHashSet;

use super::image::{self, Isometry, Transform};
use crate::board::{Cell, Grid};
use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::tree::{ImageKind, Spanned};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    LeftRight,
    TopBottom,
    /// So many equal turns about the centre.
    Ways(u8),
}

/// Whoever reads a symmetry says what to write instead.
#[derive(Debug)]
pub(crate) struct NotASymmetry;

impl FromStr for Symmetry {
    type Err = NotASymmetry;

    fn from_str(word: &str) -> Result<Self, NotASymmetry> {
        match word {
            "left-right" => Ok(Self::LeftRight),
            "top-bottom" => Ok(Self::TopBottom),
            _ => match word.parse() {
                Ok(ways @ 2..) => Ok(Self::Ways(ways)),
                _ => Err(NotASymmetry),
            },
        }
    }
}

impl std::fmt::Display for Symmetry {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::LeftRight => f.write_str("left-right"),
            Self::TopBottom => f.write_str("top-bottom"),
            Self::Ways(ways) => ways.fmt(f),
        }
    }
}

pub(crate) struct Symmetries<'s>(Vec<Transform<'s>>);

impl<'s> Symmetries<'s> {
    pub fn new(grid: &'s Grid, symmetries: &[Symmetry]) -> Result<Self, Diagnostic> {
        let places = image::places(grid);
        let mut transforms = Vec::new();
        for symmetry in symmetries {
            let kind = match *symmetry {
                Symmetry::LeftRight => ImageKind::LeftRight,
                Symmetry::TopBottom => ImageKind::TopBottom,
                Symmetry::Ways(ways) => {
                    ImageKind::Rotate(Spanned::new(ways.into(), Span::default()))
                }
            };
            let isometry = Isometry::new(&kind)?;
            for image in 1..=isometry.images() {
                transforms.push(Transform::new(grid, places.clone(), isometry, image));
            }
        }
        Ok(Self(transforms))
    }

    /// Whether every image of every cell is a cell.
    pub fn fit(&self, grid: &Grid) -> bool {
        self.0.iter().all(|image| grid.cells().all(|cell| image.cell(cell).is_some()))
    }

    /// A thing, and then its images, their images and so on, as far as they stay on the board.
    pub fn orbit<T: Clone + Eq + Hash>(
        &self,
        first: T,
        image: impl Fn(&Transform, &T) -> Option<T>,
    ) -> Vec<T> {
        let mut seen = FxHashSet::from_iter([first.clone()]);
        let mut orbit = vec![first];
        let mut done = 0;
        while let Some(thing) = orbit.get(done).cloned() {
            let images = self.0.iter().filter_map(|transform| image(transform, &thing));
            orbit.extend(images.filter(|new| seen.insert(new.clone())));
            done += 1;
        }
        orbit
    }

    pub fn of_cell(&self, cell: Cell) -> Vec<Cell> {
        self.orbit(cell, |image, &cell| image.cell(cell))
    }
}
