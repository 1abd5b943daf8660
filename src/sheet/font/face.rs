//! One face of a font file: which characters it has, how it shapes them, and their outlines.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use harfrust::{GlyphBuffer, ShapeOptions, ShapePlan, ShaperData, ShaperInstance, UnicodeBuffer};
use kurbo::{Affine, BezPath, Point};
use rustc_hash::FxHashMap;
use skrifa::charmap::MappingIndex;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};

/// Whatever a face's own units, lengths leave this file in these.
pub const UNITS_PER_EM: f64 = 2048.0;

pub(super) type FontData = Arc<Cow<'static, [u8]>>;

/// DejaVu Sans, regular and bold.
pub(super) static BUILT_IN: LazyLock<Vec<Arc<Face>>> = LazyLock::new(|| {
    let files = [dejavu::sans::regular(), dejavu::sans::bold()];
    files
        .into_iter()
        .filter_map(|file| Face::new(Arc::new(file.into()), 0, None))
        .map(Arc::new)
        .collect()
});

pub struct Face {
    pub data: FontData,
    /// Its place in a collection.
    pub index: u32,
    /// The setting of a variable font's weight axis.
    #[cfg_attr(not(feature = "export"), expect(dead_code, reason = "only PDF asks"))]
    pub variable_weight: Option<f32>,
    pub(super) is_bold: bool,
    /// From the face's own units to [`UNITS_PER_EM`].
    pub(super) scale: f64,
    characters: MappingIndex,
    tables: ShaperData,
    instance: ShaperInstance,
    /// One for each script and direction met so far. Making one costs far more than shaping a line.
    plans: Mutex<Vec<ShapePlan>>,
    /// Those of the glyphs drawn so far, which every page needs again.
    outlines: Mutex<FxHashMap<u32, Arc<BezPath>>>,
}

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Face").field(&self.name()).finish()
    }
}

impl Face {
    pub(super) fn new(data: FontData, index: u32, variable_weight: Option<f32>) -> Option<Self> {
        let font = FontRef::from_index(&data, index).ok()?;
        let units = font.head().ok()?.units_per_em();
        if units == 0 {
            return None;
        }
        let variations = variable_weight
            .map(|value| harfrust::Variation { tag: skrifa::Tag::new(b"wght"), value });
        Some(Self {
            data: Arc::clone(&data),
            index,
            variable_weight,
            is_bold: variable_weight.unwrap_or(font.attributes().weight.value()) >= 600.0,
            scale: UNITS_PER_EM / f64::from(units),
            characters: MappingIndex::new(&font),
            tables: ShaperData::new(&font),
            instance: ShaperInstance::from_variations(&font, variations),
            plans: Mutex::default(),
            outlines: Mutex::default(),
        })
    }

    fn font(&self) -> Option<FontRef<'_>> {
        FontRef::from_index(&self.data, self.index).ok()
    }

    pub fn name(&self) -> String {
        let Some(font) = self.font() else { return String::new() };
        let name = font.localized_strings(StringId::FULL_NAME).english_or_first();
        name.map(|name| name.to_string()).unwrap_or_default()
    }

    /// The glyph for a character on its own. A colour picture with no outline does not count.
    pub(super) fn glyph(&self, c: char) -> Option<u32> {
        let font = self.font()?;
        let id = self.characters.charmap(&font).map(c).filter(|&id| id != GlyphId::NOTDEF)?;
        let is_picture =
            font.color_glyphs().get(id).is_some() && self.outline(id.to_u32()).is_empty();
        (!is_picture).then_some(id.to_u32())
    }

    /// The buffer must have its script and direction set. The result is in the face's own units.
    pub(super) fn shape(&self, buffer: UnicodeBuffer) -> Option<GlyphBuffer> {
        let font = self.font()?;
        let shaper = self.tables.shaper(&font).instance(Some(&self.instance)).build();
        let script = Some(buffer.script());
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        let known = plans
            .iter()
            .position(|plan| plan.script() == script && plan.direction() == buffer.direction());
        let place = known.unwrap_or(plans.len());
        if known.is_none() {
            plans.push(ShapePlan::new(&shaper, buffer.direction(), script, None, &[]));
        }
        Some(shaper.shape(buffer, ShapeOptions::new().plan(plans.get(place))))
    }

    /// With y growing upward.
    pub fn outline(&self, id: u32) -> Arc<BezPath> {
        let mut outlines = self.outlines.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(outlines.entry(id).or_insert_with(|| Arc::new(self.trace(id))))
    }

    fn trace(&self, id: u32) -> BezPath {
        let Some(glyph) = self.font().and_then(|font| font.outline_glyphs().get(GlyphId::new(id)))
        else {
            return BezPath::new();
        };
        let settings =
            DrawSettings::unhinted(Size::unscaled(), LocationRef::new(self.instance.coords()));
        let mut pen = Pen(BezPath::new());
        match glyph.draw(settings, &mut pen) {
            Ok(_) => Affine::scale(self.scale) * pen.0,
            Err(_) => BezPath::new(),
        }
    }
}

struct Pen(BezPath);

fn point(x: f32, y: f32) -> Point {
    Point::new(x.into(), y.into())
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(point(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(point(x1, y1), point(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to(point(x1, y1), point(x2, y2), point(x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
