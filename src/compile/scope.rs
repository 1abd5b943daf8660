//! All that a statement may refer to.

use super::areas::Areas;
use super::colours::Palette;
use super::kinds::Kinds;
use super::regions::Regions;
use super::sides::Sides;
use crate::board::Grid;
use crate::layout::Layout;

pub(super) struct Scope<'s> {
    pub layout: &'s Layout,
    pub regions: Regions<'s>,
    pub palette: Palette,
    pub kinds: Kinds,
    pub sides: &'s Sides,
}

impl Scope<'_> {
    pub fn areas(&self) -> &Areas<'_> {
        &self.regions.areas
    }

    pub fn grid(&self) -> &Grid {
        &self.layout.grid
    }
}
