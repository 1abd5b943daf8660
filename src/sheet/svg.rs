//! A page as SVG, in millimetres.
//!
//! Letters are drawn as outlines, so the page looks the same whatever fonts a machine has.
//! The same words lie over them as transparent text, for selecting, searching and reading aloud.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::sync::Arc;

use kurbo::{BezPath, PathEl, Point, Rect, Size};
use svg::node::Blob;
use svg::node::element::{Element, Title};
use svg::{Document, Node};

use super::font::Face;
use super::page::{Form, Ink, Item, Page, Text};
use super::purpose::Purpose;
use crate::messages::Language;

/// A length as it is written: to a thousandth of a millimetre. All rounding is here.
#[derive(Clone, Copy)]
pub(super) struct Mm(pub f64);

impl Mm {
    /// Done by hand, because a sheet is mostly numbers and `write!` is slow at them.
    fn push_to(self, text: &mut String) {
        // The nudge keeps a value that lies exactly between two from depending on its last bit.
        let thousandths = (self.0.abs() * 1000.0 + 0.5001) as u64;
        if self.0 < 0.0 && thousandths > 0 {
            text.push('-');
        }
        push_digits(thousandths / 1000, text);
        let mut fraction = thousandths % 1000;
        let mut place = 100;
        if fraction > 0 {
            text.push('.');
        }
        while fraction > 0 {
            push_digits(fraction / place, text);
            fraction %= place;
            place /= 10;
        }
    }
}

fn push_digits(number: u64, text: &mut String) {
    if number >= 10 {
        push_digits(number / 10, text);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

impl Display for Mm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.push_to(&mut text);
        f.write_str(&text)
    }
}

pub(super) fn path_data(path: &BezPath, data: &mut String) {
    let mut add = |command: char, points: &[Point]| {
        data.push(command);
        for (index, length) in points.iter().flat_map(|point| [point.x, point.y]).enumerate() {
            if index > 0 {
                data.push(' ');
            }
            Mm(length).push_to(data);
        }
    };
    for element in path.iter() {
        match element {
            PathEl::MoveTo(to) => add('M', &[to]),
            PathEl::LineTo(to) => add('L', &[to]),
            PathEl::QuadTo(control, to) => add('Q', &[control, to]),
            PathEl::CurveTo(first, second, to) => add('C', &[first, second, to]),
            PathEl::ClosePath => add('Z', &[]),
        }
    }
}

pub(super) fn root(size: Size, title: &str) -> Document {
    Document::new()
        .set("width", format!("{}mm", Mm(size.width)))
        .set("height", format!("{}mm", Mm(size.height)))
        .set("viewBox", format!("0 0 {} {}", Mm(size.width), Mm(size.height)))
        .add(Title::new(crate::text::printable(title)))
}

pub(super) fn document(
    page: &Page,
    number: usize,
    title: &str,
    language: Language,
    purpose: Purpose,
) -> String {
    let marked = drawing(page, Some("#ffffff"), title)
        .set("data-page", number)
        .set("data-sheet", purpose.name());
    format!("{}\n", marked.set("xml:lang", language.code()))
}

/// A drawing on no paper, to be shown on something else.
pub(super) fn cutout(page: &Page, title: &str) -> String {
    drawing(page, None, title).to_string()
}

fn drawing(page: &Page, background: Option<&str>, title: &str) -> Document {
    let mut writer =
        Writer { glyphs: BTreeMap::new(), definitions: Element::new("defs"), clips: 0 };
    let mut body = Element::new("g");
    for (name, value) in [
        ("stroke-linecap", "round"),
        ("stroke-linejoin", "round"),
        ("font-family", "DejaVu Sans, sans-serif"),
    ] {
        body.assign(name, value);
    }
    if let Some(paint) = background {
        let mut paper = rect(page.size.to_rect());
        paper.assign("fill", paint);
        body.append(paper);
    }
    writer.items(&page.canvas.items, &mut body);
    for (name, face) in &writer.glyphs {
        let mut data = String::new();
        path_data(&face.outline(name.id), &mut data);
        writer.definitions.append(Blob::new(format!("<path id=\"{name}\" d=\"{data}\"/>")));
    }
    root(page.size, title)
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .add(writer.definitions)
        .add(body)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct GlyphName {
    face_number: usize,
    id: u32,
}

impl Display for GlyphName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.face_number {
            0 => write!(f, "r{}", self.id),
            1 => write!(f, "b{}", self.id),
            supplied => write!(f, "s{supplied}-{}", self.id),
        }
    }
}

struct Writer {
    glyphs: BTreeMap<GlyphName, Arc<Face>>,
    definitions: Element,
    clips: usize,
}

fn measured(name: &str, lengths: &[(&str, f64)]) -> Element {
    let mut element = Element::new(name);
    for &(attribute, length) in lengths {
        element.assign(attribute, Mm(length).to_string());
    }
    element
}

fn rect(rect: Rect) -> Element {
    measured(
        "rect",
        &[("x", rect.x0), ("y", rect.y0), ("width", rect.width()), ("height", rect.height())],
    )
}

/// Neighbouring paths in one ink become one element.
fn can_merge(first: &Item, second: &Item) -> bool {
    let path_ink = |item: &Item| match *item {
        Item::Shape { form: Form::Path(_), ink, .. } => Some(ink),
        _ => None,
    };
    path_ink(first).is_some() && path_ink(first) == path_ink(second)
}

impl Writer {
    fn items(&mut self, items: &[Item], parent: &mut Element) {
        for group in items.chunk_by(can_merge) {
            match &group[0] {
                Item::Shape { form, ink, cell } => {
                    let mut element = shape(form, group);
                    apply(*ink, &mut element);
                    if let Some(cell) = cell {
                        element.assign("data-cell", cell.to_string());
                    }
                    parent.append(element);
                }
                Item::Text(text) => self.text(text, parent),
                Item::Clip(window, items) => {
                    self.clips += 1;
                    let mut clip = Element::new("clipPath");
                    clip.assign("id", format!("window{}", self.clips));
                    clip.append(rect(*window));
                    self.definitions.append(clip);
                    let mut group = Element::new("g");
                    group.assign("clip-path", format!("url(#window{})", self.clips));
                    self.items(items, &mut group);
                    parent.append(group);
                }
            }
        }
    }

    fn text(&mut self, item: &Text, parent: &mut Element) {
        let Text { at, text, font, paint, shaped } = item;
        let x = Mm(at.x);
        let y = Mm(at.y);
        let scale = (font.scale() * 1e8).round() / 1e8;
        // Written directly, since there is so much of it. A `Text` node escapes the words.
        let mut outlines =
            format!("<g fill=\"{paint}\" transform=\"matrix({scale} 0 0 -{scale} {x} {y})\">");
        for (run, glyph) in shaped.glyphs() {
            if &text[glyph.cluster.clone()] == " " {
                continue;
            }
            let name = GlyphName { face_number: run.face_number, id: glyph.id };
            self.glyphs.entry(name).or_insert_with(|| Arc::clone(&run.face));
            let _ = write!(outlines, "<use xlink:href=\"#{name}\" x=\"");
            Mm(glyph.at.x).push_to(&mut outlines);
            if glyph.at.y != 0.0 {
                let _ = write!(outlines, "\" y=\"{}", Mm(glyph.at.y));
            }
            outlines.push_str("\"/>");
        }

        let size = Mm(font.size);
        let length = Mm(item.width());
        let direction = if shaped.is_rtl { " direction=\"rtl\" text-anchor=\"end\"" } else { "" };
        let weight = if font.bold { " font-weight=\"bold\"" } else { "" };
        let words = svg::node::Text::new(text.as_str());
        let _ = write!(
            outlines,
            "</g>\n<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" \
             textLength=\"{length}\"{weight}{direction} fill-opacity=\"0\">{words}</text>"
        );
        parent.append(Blob::new(outlines));
    }
}

fn shape(form: &Form, group: &[Item]) -> Element {
    match form {
        Form::Rect(bounds) => rect(*bounds),
        Form::Circle(centre, radius) => {
            measured("circle", &[("cx", centre.x), ("cy", centre.y), ("r", *radius)])
        }
        Form::Polygon(corners) => {
            let points: Vec<String> =
                corners.iter().map(|corner| format!("{},{}", Mm(corner.x), Mm(corner.y))).collect();
            let mut polygon = Element::new("polygon");
            polygon.assign("points", points.join(" "));
            polygon
        }
        Form::Path(_) => {
            let mut data = String::new();
            for item in group {
                if let Item::Shape { form: Form::Path(path), .. } = item {
                    path_data(path, &mut data);
                }
            }
            let mut path = Element::new("path");
            path.assign("d", data);
            path
        }
    }
}

fn apply(ink: Ink, element: &mut Element) {
    element.assign("fill", ink.fill.map_or("none".to_owned(), |paint| paint.to_string()));
    if let Some((paint, width)) = ink.stroke {
        element.assign("stroke", paint.to_string());
        element.assign("stroke-width", Mm(width).to_string());
    }
    if let Some([dash, gap]) = ink.dash {
        element.assign("stroke-dasharray", format!("{} {}", Mm(dash), Mm(gap)));
    }
}
