//! Published pictures mark their gaps with `#`, which here begins a comment.
//!
//! A comment is only suspected if it holds nothing but a picture's symbols. That is not enough,
//! since a row may be commented out on purpose: it must also be one that nobody would write as a
//! note, like `##ooo##`, or the picture must have the right shape with it as part of a row.

use rustc_hash::FxHashSet;

use super::reporter::Reporter;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::{Message, messages};
use crate::syntax::tree::Picture;
use crate::text;

messages! {
    enum HashGap {
        Hides { rows: usize },
        Spoils { rows: usize },
        Help { symbol: Message, meaning: SymbolFor },
        EitherHelp {
            symbol: Message,
            meaning: SymbolFor,
            other: Message,
            other_meaning: SymbolFor,
        },
        NoteHelp,
    }

    /// What a symbol of a picture stands for.
    pub(super) enum SymbolFor {
        Gap,
        Nothing,
        Inside,
        Marble { colour: Message },
    }
}

/// What other books and programs write for a marble or a hole.
const USUAL_MARKS: &str = "ox*●○•";

/// What is known of the place in which a picture stands.
pub(super) struct Frame<'f> {
    /// Every character of the symbols that stand for a cell, in lower case.
    pub symbols: &'f str,
    /// What may be written for `#`, the likeliest first.
    pub gaps: &'f [&'static str],
    /// What `#` may also have been drawn for, if it stands on cells.
    pub substitutes: &'f [Substitute<'f>],
    /// Whether `#` without any cell behind it can be told from a ruled line by the picture's shape.
    pub counts_gaps: bool,
    /// Whether some rows have the right shape.
    pub fits: &'f dyn Fn(&[String]) -> bool,
}

/// A symbol to write in place of `#`.
#[derive(Clone)]
pub(super) struct Substitute<'m> {
    pub symbol: &'m str,
    pub meaning: SymbolFor,
}

/// A line of a picture, parted where its comment begins.
struct Row<'p> {
    shown: &'p str,
    /// As much of the comment as could be the rest of a row.
    hidden: &'p str,
    /// Where the comment begins in the picture's body.
    at: usize,
    hides_cells: bool,
}

/// Which comments are taken for the rest of a row, from the boldest guess to the most cautious.
#[derive(Clone, Copy)]
enum Suspicion {
    /// Also the lines of nothing but `#`.
    AnyRow,
    /// Also the gaps at the end of a row.
    EndsOfRows,
    /// Those with cells in them.
    HiddenCells,
    /// Those that nobody would write as a note.
    Certain,
}

/// A picture with `#` in it, and what is known before any guess is tried.
struct Inquiry<'p> {
    frame: &'p Frame<'p>,
    rows: Vec<Row<'p>>,
    /// Of the rows as they are read now.
    widths: FxHashSet<usize>,
    fits_as_read: bool,
    /// Whether an earlier picture had `#` for its gaps.
    has_precedent: bool,
}

/// Reports `#` gaps, and says whether they are why the picture has the wrong shape.
pub(super) fn spoil(picture: &Picture, frame: &Frame, reporter: &mut Reporter) -> bool {
    if !picture.body.value.contains('#') {
        return false;
    }
    let inquiry = Inquiry::new(picture, frame, reporter.has_hash_gaps);
    let fitting = inquiry.fitting_guess();
    let (suspicion, gap) = fitting.unwrap_or((Suspicion::Certain, "-"));
    let suspects: Vec<&Row> =
        inquiry.rows.iter().filter(|row| inquiry.suspects(row, suspicion)).collect();
    let (symbol, cure) = inquiry.cure(suspicion, gap);
    let Some((span, mended)) = mended(picture, &suspects, symbol) else { return false };

    let is_the_cause = fitting.is_some() && !inquiry.fits_as_read;
    let rows = suspects.len();
    let help = Message::from(cure).then(HashGap::NoteHelp);
    let fault = if is_the_cause {
        Diagnostic::new(Code::PictureSize, HashGap::Spoils { rows }, help)
    } else {
        Diagnostic::new(Code::PictureComment, HashGap::Hides { rows }, help)
    };
    reporter.add(fault.at(span).mended_by(mended));
    reporter.has_hash_gaps = true;
    is_the_cause
}

impl<'p> Inquiry<'p> {
    fn new(picture: &'p Picture, frame: &'p Frame<'p>, has_precedent: bool) -> Self {
        let rows = rows(&picture.body.value, frame.symbols);
        let widths = rows.iter().map(|row| places(row.shown)).collect();
        let fits_as_read = frame.is_fitted_by(rows.iter().map(|row| row.shown.to_owned()));
        Self { frame, rows, widths, fits_as_read, has_precedent }
    }

    fn suspects(&self, row: &Row, suspicion: Suspicion) -> bool {
        let gaps_matter = self.frame.counts_gaps || !self.fits_as_read;
        let ends_in_gaps = row.shows_something() && !row.hidden.is_empty();
        match suspicion {
            Suspicion::AnyRow => {
                row.hides_cells || (gaps_matter && (ends_in_gaps || row.is_row_of_gaps()))
            }
            Suspicion::EndsOfRows => row.hides_cells || (gaps_matter && ends_in_gaps),
            Suspicion::HiddenCells => row.hides_cells,
            Suspicion::Certain => {
                row.hides_cells
                    && !row.is_commented_out(&self.widths)
                    && (self.has_precedent || row.is_unlike_a_note())
            }
        }
    }

    /// Whether the picture has the right shape with a symbol for each `#` of the suspects.
    fn fits(&self, suspicion: Suspicion, symbol: &str) -> bool {
        self.frame.is_fitted_by(self.rows.iter().map(|row| {
            if self.suspects(row, suspicion) { row.with(symbol) } else { row.shown.to_owned() }
        }))
    }

    /// The likeliest gap, and the boldest suspicion, that give the picture the right shape.
    fn fitting_guess(&self) -> Option<(Suspicion, &'static str)> {
        use Suspicion::{AnyRow, Certain, EndsOfRows, HiddenCells};
        for &gap in self.frame.gaps {
            for suspicion in [AnyRow, EndsOfRows, HiddenCells, Certain] {
                let has_suspects = self.rows.iter().any(|row| self.suspects(row, suspicion));
                if has_suspects && self.fits(suspicion, gap) {
                    return Some((suspicion, gap));
                }
            }
        }
        None
    }

    /// The symbol to put for `#`, and the advice.
    fn cure(&self, suspicion: Suspicion, gap: &'static str) -> (&'p str, HashGap) {
        let mut drawn = String::new();
        for row in &self.rows {
            drawn += row.shown;
            if self.suspects(row, suspicion) {
                drawn += row.hidden;
            }
        }
        let stands_on_cells = gap == ".";
        let meaning = if stands_on_cells { SymbolFor::Nothing } else { SymbolFor::Gap };
        let filled = likeliest(self.frame.substitutes, &drawn)
            .filter(|filled| stands_on_cells && self.fits(suspicion, filled.symbol));
        let Some(filled) = filled.cloned() else {
            return (gap, HashGap::Help { symbol: Message::quoted(gap), meaning });
        };
        let blank = Substitute { symbol: gap, meaning };
        // Beside `.`, or all alone, `#` is the drawing and not its background.
        let is_alone = drawn.chars().all(|c| c == '#' || c.is_whitespace() || text::is_dash(c));
        let is_the_drawing = is_alone || drawn.contains(['.', '…']);
        let [first, second] = if is_the_drawing { [filled, blank] } else { [blank, filled] };
        let advice = HashGap::EitherHelp {
            symbol: Message::quoted(first.symbol),
            meaning: first.meaning,
            other: Message::quoted(second.symbol),
            other_meaning: second.meaning,
        };
        (first.symbol, advice)
    }
}

impl Frame<'_> {
    fn is_fitted_by(&self, rows: impl Iterator<Item = String>) -> bool {
        let rows: Vec<String> = rows.filter(|row| !row.trim().is_empty()).collect();
        (self.fits)(&rows)
    }
}

/// One for something that the picture has no other symbol for, or else one that it uses.
fn likeliest<'m>(substitutes: &'m [Substitute<'m>], drawn: &str) -> Option<&'m Substitute<'m>> {
    let drawn = text::fold(drawn);
    let used: Vec<&Substitute> =
        substitutes.iter().filter(|substitute| drawn.contains(substitute.symbol)).collect();
    let is_new =
        |substitute: &&Substitute| used.iter().all(|other| other.meaning != substitute.meaning);
    substitutes.iter().find(is_new).or(used.first().copied())
}

/// The text from the first suspect to the last, with gaps in place of their `#`.
fn mended(picture: &Picture, suspects: &[&Row], gap: &str) -> Option<(Span, String)> {
    let start = suspects.first()?.at;
    let mut read = start;
    let mut text = String::new();
    for row in suspects {
        text += &picture.body.value[read..row.at];
        text += &row.hidden.replace('#', gap);
        read = row.at + row.hidden.len();
    }
    let offset = picture.body.span.start;
    Some((Span::new(offset + start, offset + read), text))
}

/// How many cells and gaps a row has.
pub(super) fn places(row: &str) -> usize {
    text::with_plain_dots(row).filter(|(.., c)| !c.is_whitespace()).count()
}

/// The lines that show a row, or might hide one.
fn rows<'p>(body: &'p str, symbols: &str) -> Vec<Row<'p>> {
    let split = |line: &'p str| line.split_at(line.find('#').unwrap_or(line.len()));
    let is_gap = |c: char| {
        c == '#' || c.is_whitespace() || text::is_dash(c) || (c == '.' && !symbols.contains('.'))
    };
    let plain = |c: char| if c == '…' { '.' } else { c.to_lowercase().next().unwrap_or(c) };
    let shown = body.split(['\n', '\r']).flat_map(|line| split(line).0.chars());
    let known: FxHashSet<char> = shown.map(plain).chain(symbols.chars()).collect();

    let mut rows = Vec::new();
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
        rows.push(Row {
            shown,
            hidden: if is_heading { "" } else { hidden },
            at: start + shown.len(),
            hides_cells,
        });
        start += line.len() + 1;
    }
    rows.retain(|row| row.shows_something() || !row.hidden.is_empty());
    rows
}

impl Row<'_> {
    fn with(&self, gap: &str) -> String {
        self.shown.to_owned() + &self.hidden.replace('#', gap)
    }

    fn shows_something(&self) -> bool {
        !self.shown.trim().is_empty()
    }

    fn is_row_of_gaps(&self) -> bool {
        self.hidden.matches('#').nth(1).is_some()
    }

    /// Whether `#` stands only in front of what is as wide as some other row.
    fn is_commented_out(&self, widths: &FxHashSet<usize>) -> bool {
        let rest = self.hidden.trim_start_matches('#');
        !self.shows_something() && !rest.contains('#') && widths.contains(&places(rest))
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
