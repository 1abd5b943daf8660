//! Published pictures mark their gaps with `#`, which here begins a comment.
//!
//! A comment is only suspected if it holds nothing but a picture's symbols. That is not enough,
//! since a row may be commented out on purpose: it must also be one that nobody would write as a
//! note, like `##ooo##`, or the picture must have the right shape with it as part of a row.

use rustc_hash::FxHashSet;

use super::report::Report;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::syntax::tree::Picture;
use crate::text::{self, counted};

/// What other books and programs write for a marble or a hole.
const USUAL_MARKS: &str = "ox*●○•";

/// What is known of the place in which a picture stands.
pub(super) struct Frame<'f> {
    /// Every character of the symbols that stand for a cell, in lower case.
    pub symbols: &'f str,
    /// What may be written for `#`, the likeliest first.
    pub gaps: &'f [&'static str],
    /// What `#` may also have been drawn for, if it stands on cells.
    pub fillings: &'f [Filling<'f>],
    /// Whether `#` without any cell behind it can be told from a ruled line by the picture's shape.
    pub counts_gaps: bool,
    /// Whether some rows have the right shape.
    pub fits: &'f dyn Fn(&[String]) -> bool,
}

/// A symbol that puts something on a cell.
pub(super) struct Filling<'m> {
    pub symbol: &'m str,
    pub meaning: String,
}

struct Line<'p> {
    shown: &'p str,
    /// As much of the comment as could be the rest of a row.
    hidden: &'p str,
    /// Where the comment begins in the picture's body.
    at: usize,
    hides_cells: bool,
}

/// Reports `#` gaps. Says whether they are why the picture has the wrong shape, which is then reported too.
pub(super) fn spoil(picture: &Picture, frame: &Frame, report: &mut Report) -> bool {
    if !picture.body.value.contains('#') {
        return false;
    }
    let lines = lines(&picture.body.value, frame.symbols);
    let fits = |is_gap: &dyn Fn(&Line) -> bool, gap: &str| {
        let rows = lines
            .iter()
            .map(|line| if is_gap(line) { line.with(gap) } else { line.shown.to_owned() });
        (frame.fits)(&rows.filter(|row| !row.trim().is_empty()).collect::<Vec<_>>())
    };
    let fits_as_read = fits(&|_| false, "");
    let widths: FxHashSet<usize> = lines.iter().map(|line| places(line.shown)).collect();
    let seen_before = report.has_hash_gaps;
    let is_certain = |line: &Line| {
        line.hides_cells
            && !line.is_commented_out(&widths)
            && (seen_before || line.is_unlike_a_note())
    };
    let hides_cells = |line: &Line| line.hides_cells;
    let gaps_matter = frame.counts_gaps || !fits_as_read;
    let ends_a_row = |line: &Line| {
        line.hides_cells || (gaps_matter && line.follows_a_row() && !line.hidden.is_empty())
    };
    let is_any_row = |line: &Line| ends_a_row(line) || (gaps_matter && line.is_row_of_gaps());
    let readings: [&dyn Fn(&Line) -> bool; 4] =
        [&is_any_row, &ends_a_row, &hides_cells, &is_certain];
    let fitting = frame
        .gaps
        .iter()
        .flat_map(|&gap| readings.map(|is_gap| (is_gap, gap)))
        .find(|&(is_gap, gap)| lines.iter().any(is_gap) && fits(is_gap, gap));

    let (is_gap, gap) = fitting.unwrap_or((&is_certain, "-"));
    let suspects: Vec<&Line> = lines.iter().filter(|line| is_gap(line)).collect();
    let drawn: String = lines
        .iter()
        .flat_map(|line| [line.shown, if is_gap(line) { line.hidden } else { "" }])
        .collect();
    let filling = likeliest_filling(frame.fillings, &drawn)
        .filter(|filling| gap == "." && fits(is_gap, filling.symbol));
    let (symbol, cure) = cure(gap, filling, &drawn);
    let Some((span, mended)) = mended(picture, &suspects, symbol) else { return false };
    let is_the_cause = fitting.is_some() && !fits_as_read;
    let (code, lead) = match is_the_cause {
        true => (Code::PictureSize, "this picture has the wrong shape: "),
        false => (Code::PictureComment, ""),
    };
    let message = format!(
        "{lead}`#` begins a comment, so it hides part of {} in this picture",
        counted(suspects.len(), "row")
    );
    let help = format!("{cure} If this is a note, put some words in it.");
    report.add(Diagnostic::new(code, message, help).at(span).mended_by(mended));
    report.has_hash_gaps = true;
    is_the_cause
}

/// One for something that the picture has no other symbol for, or else one that it uses.
fn likeliest_filling<'m>(fillings: &'m [Filling<'m>], drawn: &str) -> Option<&'m Filling<'m>> {
    let drawn = text::fold(drawn);
    let used: Vec<&Filling> =
        fillings.iter().filter(|filling| drawn.contains(filling.symbol)).collect();
    fillings
        .iter()
        .find(|filling| used.iter().all(|other| other.meaning != filling.meaning))
        .or(used.first().copied())
}

/// The symbol to put for `#`, and the advice. Beside `.`, or all alone, `#` is the drawing and not its background.
fn cure<'s>(gap: &'s str, filling: Option<&Filling<'s>>, drawn: &str) -> (&'s str, String) {
    let meaning = if gap == "-" { "a gap" } else { "a cell with nothing on it" };
    let blank = format!("`{gap}` for {meaning}");
    let Some(filling) = filling else {
        return (gap, format!("Write {blank}, in place of each `#`."));
    };
    let filled = format!("{} for {}", text::quote(filling.symbol), filling.meaning);
    let is_alone = drawn.chars().all(|c| c == '#' || c.is_whitespace() || text::is_dash(c));
    if is_alone || drawn.contains(['.', '…']) {
        (filling.symbol, format!("In place of each `#`, write {filled}, or else {blank}."))
    } else {
        (gap, format!("In place of each `#`, write {blank}, or else {filled}."))
    }
}

/// The text from the first suspect to the last, with gaps in place of their `#`.
fn mended(picture: &Picture, suspects: &[&Line], gap: &str) -> Option<(Span, String)> {
    let start = suspects.first()?.at;
    let mut read = start;
    let mut text = String::new();
    for line in suspects {
        text += &picture.body.value[read..line.at];
        text += &line.hidden.replace('#', gap);
        read = line.at + line.hidden.len();
    }
    let offset = picture.body.span.start;
    Some((Span::new(offset + start, offset + read), text))
}

pub(super) fn places(row: &str) -> usize {
    text::with_plain_dots(row).filter(|(.., c)| !c.is_whitespace()).count()
}

fn lines<'p>(body: &'p str, symbols: &str) -> Vec<Line<'p>> {
    let split = |line: &'p str| line.split_at(line.find('#').unwrap_or(line.len()));
    let is_gap = |c: char| {
        c == '#' || c.is_whitespace() || text::is_dash(c) || (c == '.' && !symbols.contains('.'))
    };
    let plain = |c: char| if c == '…' { '.' } else { c.to_lowercase().next().unwrap_or(c) };
    let shown = body.split(['\n', '\r']).flat_map(|line| split(line).0.chars());
    let known: FxHashSet<char> = shown.map(plain).chain(symbols.chars()).collect();

    let mut lines = Vec::new();
    let mut start = 0;
    for line in body.split(['\n', '\r']) {
        let (shown, comment) = split(line);
        let has_hashes = comment.matches('#').nth(1).is_some();
        let belongs =
            |c: char| is_gap(c) || known.contains(&c) || (has_hashes && USUAL_MARKS.contains(c));
        let words = comment.find(|c| !belongs(plain(c)));
        // A real comment may follow the row: it begins at the last `#` before its words.
        let end = words.map_or(comment.len(), |words| comment[..words].rfind('#').unwrap_or(0));
        let hidden = comment[..end].trim_end();
        let hides_cells = hidden.contains(|c| !is_gap(plain(c)));
        let is_heading = words.is_some() && !hides_cells && shown.trim().is_empty();
        lines.push(Line {
            shown,
            hidden: if is_heading { "" } else { hidden },
            at: start + shown.len(),
            hides_cells,
        });
        start += line.len() + 1;
    }
    lines.retain(|line| line.follows_a_row() || !line.hidden.is_empty());
    lines
}

impl Line<'_> {
    fn with(&self, gap: &str) -> String {
        self.shown.to_owned() + &self.hidden.replace('#', gap)
    }

    fn follows_a_row(&self) -> bool {
        !self.shown.trim().is_empty()
    }

    fn is_row_of_gaps(&self) -> bool {
        self.hidden.matches('#').nth(1).is_some()
    }

    /// Whether `#` stands only in front of what is as wide as some other row.
    fn is_commented_out(&self, widths: &FxHashSet<usize>) -> bool {
        let rest = self.hidden.trim_start_matches('#');
        !self.follows_a_row() && !rest.contains('#') && widths.contains(&places(rest))
    }

    fn is_unlike_a_note(&self) -> bool {
        let is_word = |word: &str| {
            word.chars().all(char::is_alphabetic) && word.chars().min() != word.chars().max()
        };
        let touches_the_row = self.shown.ends_with(|c: char| !c.is_whitespace());
        let touches_its_cells =
            self.hidden.starts_with("##") && !self.hidden.contains(char::is_whitespace);
        let has_inner_hash = self.hidden.trim_start_matches('#').contains('#');
        (touches_the_row || touches_its_cells || has_inner_hash)
            && !self.hidden.split_whitespace().any(is_word)
    }
}
