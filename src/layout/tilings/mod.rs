//! The eight semi-regular tilings and their duals, whose cells are polygons.
//!
//! The pitch is the width of the circle that fits in a tiling's smallest polygon.

mod lines;
mod patch;
mod patterns;
#[cfg(test)]
mod tests;
mod tile;

use rustc_hash::FxHashSet;

pub(crate) use patterns::Pattern;

use self::patch::Patch;
use self::tile::Tile;
use super::{Built, Layout, PITCH, lattice, sizes};
use crate::board::{CellName, Site, Tiling};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{self, Point};
use crate::limits;
use crate::messages::{Message, messages};
use crate::syntax::tree::{Number, Word};
use crate::text;

messages! {
    enum UnknownTiling {
        Name { name: Message },
        Help { names: Message },
    }
}

pub(super) fn patches(name: &Word, across: Number, up: Number) -> Built {
    let patch = patch_of(name)?;
    let (across, up) = sizes::sides(across, up, |across, up| patch.count(across, up))?;
    Ok(from_tiles(patch.repeated(across, up), patch.pitch()))
}

pub(super) fn around(name: &Word, radius: Number) -> Built {
    let patch = patch_of(name)?;
    let tiles = patch.around(radius.value, limits::CELLS);
    if tiles.len() > limits::CELLS {
        return Err(vec![sizes::too_many_cells_so_far(tiles.len()).at(radius.span)]);
    }
    Ok(from_tiles(tiles, patch.pitch()))
}

fn patch_of(name: &Word) -> Result<Patch, Vec<Diagnostic>> {
    let pattern = Pattern::named(&name.value).ok_or_else(|| vec![unknown(name)])?;
    Ok((pattern.patch)())
}

fn unknown(name: &Word) -> Diagnostic {
    let names = Pattern::ALL.map(|pattern| pattern.name);
    let cause = UnknownTiling::Name { name: Message::quoted(&name.value) };
    let help = UnknownTiling::Help { names: Message::one_of(names.map(Message::quoted)) };
    let guess = text::nearest(&name.value, names);
    Diagnostic::new(Code::UnknownName, cause, help).at(name.span).suggesting(guess)
}

fn from_tiles(tiles: Vec<Tile>, pitch: f64) -> Layout {
    let (names, tiles): (Vec<CellName>, Vec<Tile>) = named(tiles).into_iter().unzip();
    let on_paper = |point: Point| (point.to_vec2() * (PITCH / pitch)).to_point();
    let site = |(name, tile): (CellName, &Tile)| {
        let corners = tile.corners.iter().map(|&corner| on_paper(tile.at + corner));
        Site::polygon(name, on_paper(tile.at), corners.collect())
    };
    let mut sites: Vec<Site> = names.into_iter().zip(&tiles).map(site).collect();
    lattice::centre(sites.iter_mut());
    Layout::assemble(Tiling::Tiles, sites, lines::trace(&tiles), FxHashSet::default())
}

/// The tiles in the order of their names. Those whose centres are level make a row, and each row
/// starts again from `a`.
fn named(tiles: Vec<Tile>) -> Vec<(CellName, Tile)> {
    let rows = geometry::ranks(&tiles.iter().map(|tile| tile.at.y).collect::<Vec<_>>());
    let mut tiles: Vec<(u16, Tile)> = rows.into_iter().zip(tiles).collect();
    tiles.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.at.x.total_cmp(&b.1.at.x)));
    let rows = tiles.chunk_by(|a, b| a.0 == b.0).flat_map(|row| row.iter().enumerate());
    rows.map(|(column, (row, tile))| (CellName::new(column, usize::from(*row)), tile.clone()))
        .collect()
}
