//! Books draw a hole as `o` beside a peg such as `x` or `O`. Here both would fill their cells.

use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::{Message, messages};
use crate::syntax::tree::Picture;

messages! {
    enum DrawnHole {
        AsMarble { hole: Message, peg: Message, colour: Message },
        AsRegion { hole: Message, peg: Message },
        Help { peg: Message },
    }
}

/// The `o`s of a picture that has another symbol with the same meaning.
pub(super) struct Holes {
    hole: Message,
    peg: Message,
    /// From the first hole to the last.
    span: Span,
    /// The text of the span, with `.` for each hole.
    mended: String,
}

impl Holes {
    /// `alike` are the places of all the symbols that mean what `o` does.
    pub fn find(picture: &Picture, alike: &[Span]) -> Option<Self> {
        let offset = picture.body.span.start;
        let written = |span: Span| &picture.body.value[span.start - offset..span.end - offset];
        let is_all_round = alike.iter().all(|&span| matches!(written(span), "o" | "O"));
        let hole_symbols: &[&str] = if is_all_round { &["o"] } else { &["o", "O"] };
        let (holes, pegs): (Vec<Span>, Vec<Span>) =
            alike.iter().partition(|&&span| hole_symbols.contains(&written(span)));
        let first = *holes.first()?;
        let span = first.to(*holes.last()?);
        let peg = Message::quoted(written(*pegs.first()?));
        let mut mended = written(span).to_owned();
        for hole in &holes {
            mended.replace_range(hole.start - span.start..hole.end - span.start, ".");
        }
        Some(Self { hole: Message::quoted(written(first)), peg, span, mended })
    }

    pub fn read_as_marbles_of(&self, colour: &str) -> Diagnostic {
        self.warning(DrawnHole::AsMarble {
            hole: self.hole.clone(),
            peg: self.peg.clone(),
            colour: Message::quoted(colour),
        })
    }

    pub fn read_as_region(&self) -> Diagnostic {
        self.warning(DrawnHole::AsRegion { hole: self.hole.clone(), peg: self.peg.clone() })
    }

    fn warning(&self, cause: DrawnHole) -> Diagnostic {
        let help = DrawnHole::Help { peg: self.peg.clone() };
        Diagnostic::new(Code::PictureHole, cause, help).at(self.span).mended_by(&self.mended)
    }
}
