//! Reads numbers, lengths, strings, cells, pictures and regions.

use unicode_normalization::UnicodeNormalization;

use super::Rule;
use super::node::Node;
use super::tree::{
    Area, CellRef, Length, Marbles, Number, Picture, Region, RegionBody, Sign, Spanned, Word,
};
use crate::board::CellName;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::geometry::Point;
use crate::messages::{Language, Message, messages};
use crate::{limits, text};

messages! {
    enum ValueFault {
        HugeNumber { number: Message },
        HugeNumberHelp,
        HugeLength { length: Message },
        HugeLengthHelp,
        HugeAngle { angle: Message },
        HugeAngleHelp,
        NoSuchCell { cell: Message },
        NoSuchCellHelp,
        NoSuchLanguage { code: Message },
        NoSuchLanguageHelp,
        SecondRegion,
        SecondRegionHelp,
        SecondTurn,
        SecondTurnHelp,
    }
}

pub(super) type Read<T> = Result<T, Diagnostic>;

const MOST_DEGREES: f64 = 100.0 * 360.0;

pub(super) fn word(node: &Node) -> Word {
    node.spanning(node.text.nfc().collect())
}

pub(super) fn words(node: &Node, rule: Rule) -> Vec<Word> {
    node.all(rule).map(word).collect()
}

pub(super) fn name_in(node: &Node) -> Read<Word> {
    node.get(Rule::name).map(word)
}

pub(super) fn marbles_in(node: &Node) -> Read<Marbles> {
    marbles(node.get(Rule::marbles)?)
}

/// The name among the parts, with the kind that may follow it.
pub(super) fn marbles(node: &Node) -> Read<Marbles> {
    Ok(Marbles { name: name_in(node)?, kind: node.find(Rule::kind_name).map(word) })
}

/// The directions of every `along` among the parts.
pub(super) fn along_in(node: &Node) -> Vec<Word> {
    let lists = node.all(Rule::along).chain(node.all(Rule::ways));
    lists.flat_map(|list| words(list, Rule::direction)).collect()
}

fn number(node: &Node) -> Read<Number> {
    let Ok(value) = node.text.parse() else {
        let fault = ValueFault::HugeNumber { number: Message::quoted(node.text) };
        return Err(
            Diagnostic::new(Code::TooLarge, fault, ValueFault::HugeNumberHelp).at(node.span)
        );
    };
    Ok(node.spanning(value))
}

pub(super) fn number_in(node: &Node) -> Read<Number> {
    number(node.get(Rule::number)?)
}

/// The first and last number among the parts: both of `1 to 5` or `8 x 10`, or one twice.
pub(super) fn numbers_in(node: &Node) -> Read<(Number, Number)> {
    let first = number_in(node)?;
    Ok((first, node.all(Rule::number).nth(1).map_or(Ok(first), number)?))
}

fn decimal_in(node: &Node) -> Read<f64> {
    let plain = |c| match c {
        ',' => '.',
        c if text::is_dash(c) => '-',
        c => c,
    };
    let digits: String = node.get(Rule::decimal)?.text.chars().map(plain).collect();
    digits.parse().map_err(|_| node.unreadable())
}

/// The `index`th length among the parts.
pub(super) fn length_in(node: &Node, index: usize) -> Read<Length> {
    let length = node.nth(Rule::length, index)?;
    let unit = match length.get(Rule::unit)?.text.to_ascii_lowercase().as_str() {
        "cm" => 10.0,
        "in" => 25.4,
        _ => 1.0,
    };
    let millimetres = decimal_in(length)? * unit;
    if millimetres.abs() > limits::LENGTH_MM {
        let fault = ValueFault::HugeLength { length: Message::quoted(length.text) };
        return Err(
            Diagnostic::new(Code::TooLarge, fault, ValueFault::HugeLengthHelp).at(length.span)
        );
    }
    Ok(length.spanning(millimetres))
}

pub(super) fn angle(node: &Node) -> Read<Spanned<f64>> {
    let degrees = decimal_in(node)?;
    if degrees.abs() > MOST_DEGREES {
        let fault = ValueFault::HugeAngle { angle: Message::quoted(node.text) };
        return Err(Diagnostic::new(Code::TooLarge, fault, ValueFault::HugeAngleHelp).at(node.span));
    }
    Ok(node.spanning(degrees))
}

/// The degrees after an optional `turn`, which need no unit.
pub(super) fn turn_in(node: &Node) -> Read<Option<Spanned<f64>>> {
    if let Some(second) = node.all(Rule::turn).nth(1) {
        let fault =
            Diagnostic::new(Code::SaidTwice, ValueFault::SecondTurn, ValueFault::SecondTurnHelp);
        return Err(fault.at(second.span));
    }
    let Some(turn) = node.find(Rule::turn) else { return Ok(None) };
    if let Some(with_unit) = turn.find(Rule::angle) {
        return angle(with_unit).map(Some);
    }
    let number = number_in(turn)?;
    Ok(Some(Spanned::new(f64::from(number.value), number.span)))
}

/// The `index`th point among the parts.
pub(super) fn point_in(node: &Node, index: usize) -> Read<Point> {
    let point = node.nth(Rule::point, index)?;
    Ok(Point::new(length_in(point, 0)?.value, length_in(point, 1)?.value))
}

pub(super) fn string_in(node: &Node) -> Read<Word> {
    let string = node.get(Rule::string)?;
    let mut inner = string.text.chars();
    inner.next();
    inner.next_back();
    let mut inner = inner.peekable();
    let mut unescaped = String::new();
    while let Some(c) = inner.next() {
        unescaped.push(match c {
            '\\' => inner.next_if(|next| matches!(next, '"' | '\\')).unwrap_or(c),
            '\t' | '\u{A0}' => ' ',
            _ => c,
        });
    }
    Ok(string.spanning(unescaped.nfc().collect()))
}

/// The language of a `board` or an `about`: English, unless it names another.
pub(super) fn language_in(node: &Node) -> Read<Language> {
    let Some(code) = node.find(Rule::language) else { return Ok(Language::English) };
    let known = Language::ALL.into_iter().find(|it| it.code().eq_ignore_ascii_case(code.text));
    known.ok_or_else(|| {
        let fault = ValueFault::NoSuchLanguage { code: Message::quoted(code.text) };
        Diagnostic::new(Code::BadValue, fault, ValueFault::NoSuchLanguageHelp).at(code.span)
    })
}

pub(super) fn cell(node: &Node) -> Read<CellRef> {
    let Some(name) = CellName::parse(node.text) else {
        let fault = ValueFault::NoSuchCell { cell: Message::quoted(node.text) };
        return Err(
            Diagnostic::new(Code::UnknownCell, fault, ValueFault::NoSuchCellHelp).at(node.span)
        );
    };
    Ok(node.spanning(name))
}

pub(super) fn cells_in(node: &Node) -> Read<Vec<CellRef>> {
    node.all(Rule::cell).map(cell).collect()
}

pub(super) fn corners(range: &Node) -> Read<[CellRef; 2]> {
    Ok([cell(range.nth(Rule::cell, 0)?)?, cell(range.nth(Rule::cell, 1)?)?])
}

pub(super) fn picture_in(node: &Node) -> Option<Picture> {
    let picture = node.find(Rule::picture)?;
    let rows = picture.all(Rule::picture_row).map(|row| row.spanning(row.text.to_owned()));
    let body = Span::new(picture.find(Rule::open)?.span.end, picture.find(Rule::close)?.span.start);
    let text = picture.text.get(body.start - picture.span.start..body.end - picture.span.start)?;
    Some(Picture {
        rows: rows.collect(),
        body: Word::new(text.to_owned(), body),
        span: node.span.to(picture.span),
    })
}

pub(super) fn region_body(statement: &Node) -> Read<RegionBody> {
    match picture_in(statement) {
        Some(picture) => Ok(RegionBody::Picture(picture)),
        None => region_in(statement).map(RegionBody::Areas),
    }
}

pub(super) fn region_in(node: &Node) -> Read<Region> {
    region(node.get(Rule::region)?)
}

pub(super) fn region(region: &Node) -> Read<Region> {
    let mut areas = Vec::new();
    let mut sign = Sign::Plus;
    for part in &region.parts {
        match part.rule {
            Rule::plus => sign = Sign::Plus,
            Rule::kw_except => sign = Sign::Except,
            _ => areas.push((sign, part.spanning(area(part)?))),
        }
    }
    Ok(region.spanning(areas))
}

/// The region after an optional `in`.
pub(super) fn inside(node: &Node) -> Read<Option<Region>> {
    if let Some(second) = node.all(Rule::inside).nth(1) {
        let fault = Diagnostic::new(
            Code::SaidTwice,
            ValueFault::SecondRegion,
            ValueFault::SecondRegionHelp,
        );
        return Err(fault.at(second.span));
    }
    node.find(Rule::inside).map(region_in).transpose()
}

fn area(node: &Node) -> Read<Area> {
    Ok(match node.rule {
        Rule::cell => Area::Cell(cell(node)?.value),
        Rule::range => {
            let [first, second] = corners(node)?;
            Area::Range(first, second)
        }
        Rule::rows => {
            let (first, last) = numbers_in(node)?;
            Area::Rows(first, last)
        }
        Rule::columns => {
            let column = |part: &Node| {
                let index = CellName::parse_column(part.text).ok_or_else(|| part.unreadable())?;
                Read::Ok(part.spanning(u32::from(index)))
            };
            let first = column(node.get(Rule::column)?)?;
            Area::Columns(first, node.all(Rule::column).nth(1).map_or(Ok(first), column)?)
        }
        Rule::floor => Area::Floor(number_in(node)?),
        Rule::kw_edge => Area::Edge,
        Rule::kw_all => Area::All,
        Rule::side_row if node.has(Rule::kw_home) => Area::HomeRow,
        Rule::side_row => Area::FarRow,
        _ => Area::Named(word(node).value),
    })
}
