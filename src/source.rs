//! The whole way from a file's contents to a checked board.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::board::{Board, Design};
use crate::compilation::{Chosen, Compilation};
use crate::compile::{self, Doubts, Draft, SourceMap};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};
use crate::syntax;
use crate::variants::{Choice, Family};

messages! {
    enum BoardFileChoice {
        Cause,
        Help,
    }
}

/// Compiles and checks a `.board` source. `name` is the title if the source gives none.
/// Its variants are left aside, with any mistakes inside them.
///
/// ```
/// let compilation = totike::compile("layout square 7 x 6\narrows suoth", "four");
/// assert!(compilation.board().is_none());
/// assert_eq!(compilation.diagnostics()[0].code().name(), "unknown-direction");
/// assert_eq!(compilation.diagnostics()[0].suggestion(), Some("south"));
/// ```
pub fn compile(source: &str, name: &str) -> Compilation {
    Source::new(source, name).compile(&Choice::default())
}

/// Like [`compile()`], with some of the source's variants applied in the order given. A name that
/// it does not have, or that is given twice, is an error.
///
/// ```
/// let source = "layout square 7 x 6\narrows south\nvariant long { win when line 5 }";
/// assert_eq!(totike::compile(source, "Four").variants()[0].name(), "long");
/// let board = totike::compile_variant(source, "Four", &["long"]).into_board()?;
/// assert_eq!((board.title(), board.winning_lines()), ("Four (long)", 44));
/// # Ok::<(), totike::Diagnostic>(())
/// ```
pub fn compile_variant(source: &str, name: &str, variants: &[impl AsRef<str>]) -> Compilation {
    let source = Source::new(source, name);
    match source.choose(variants) {
        Ok(choice) => source.compile(&choice),
        Err(fault) => source.refuse(fault),
    }
}

/// The mistakes of a source's board and of each variant alone, in the order of the text. One that
/// the board has is given once, and the others name [their variant](Diagnostic::variant).
///
/// ```
/// let source = "layout square 7 x 6\narrows south\nvariant up { arrows nroth }";
/// assert_eq!(totike::check(source, "Four")[0].variant(), Some("up"));
/// ```
pub fn check(source: &str, name: &str) -> Vec<Diagnostic> {
    Source::new(source, name).compile_with_variants().diagnostics().to_vec()
}

/// Reads and checks a board file, as [`Board::to_json`] writes it.
pub fn load(json: &str) -> Compilation {
    load_variant(json, &[])
}

/// Like [`load`], for a file that is known to be of these variants, though it may not say so.
pub(crate) fn load_variant(json: &str, names: &[String]) -> Compilation {
    match Board::from_json(json) {
        Ok(mut board) => {
            if !names.is_empty() {
                let variant = names.to_vec();
                board = Board::new(Design { variant, ..board.design().clone() });
            }
            let chosen = Chosen { names: board.variant().to_vec(), ..Chosen::default() };
            let draft = Draft { board, spans: SourceMap::default(), doubts: Doubts::default() };
            Compilation::checked("".into(), Some(draft), Vec::new(), chosen)
        }
        Err(faults) => Compilation::checked(json.into(), None, faults, Chosen::default()),
    }
}

/// Reads a source or a board file, whichever the bytes are, in any encoding that editors save.
pub fn read(bytes: &[u8], name: &str) -> Compilation {
    Source::read(bytes, name).compile(&Choice::default())
}

/// A file's text, read once, from which any choice of variants can be compiled.
pub(crate) struct Source {
    text: Arc<str>,
    name: String,
    /// About its encoding.
    warning: Option<Diagnostic>,
    is_board_file: bool,
    family: Family,
    /// The board's own, which are not laid at any variant's door.
    mistakes: OnceCell<FxHashSet<Mistake>>,
}

/// What makes two diagnostics the same mistake. An error may be worded otherwise in a variant, say
/// with another list of known names, but a warning that is tells something new.
#[derive(PartialEq, Eq, Hash)]
struct Mistake(Code, Option<Range<usize>>, Option<Message>);

impl Mistake {
    fn of(found: &Diagnostic) -> Self {
        Self(found.code(), found.span(), (!found.is_error()).then(|| found.cause().clone()))
    }
}

impl Source {
    pub fn new(text: &str, name: &str) -> Self {
        Self { family: Family::parse(text), ..Self::unparsed(text, name) }
    }

    /// A source or a board file, whichever the bytes are.
    pub fn read(bytes: &[u8], name: &str) -> Self {
        let (text, warning) = syntax::decode(bytes);
        if text.trim_start().starts_with('{') {
            return Self { warning, is_board_file: true, ..Self::unparsed(&text, name) };
        }
        Self { warning, ..Self::new(&text, name) }
    }

    fn unparsed(text: &str, name: &str) -> Self {
        Self {
            text: text.into(),
            name: name.to_owned(),
            warning: None,
            is_board_file: false,
            family: Family::default(),
            mistakes: OnceCell::new(),
        }
    }

    pub fn family(&self) -> &Family {
        &self.family
    }

    pub fn choose(&self, names: &[impl AsRef<str>]) -> Result<Choice, Diagnostic> {
        if self.is_board_file && !names.is_empty() {
            let (cause, help) = (BoardFileChoice::Cause, BoardFileChoice::Help);
            return Err(Diagnostic::new(Code::UnknownName, cause, help));
        }
        self.family.choose(names)
    }

    pub fn compile(&self, choice: &Choice) -> Compilation {
        let mut compilation = self.compile_plainly(choice);
        if !choice.is_empty() {
            compilation.blame_variants(|found| self.mistakes().contains(&Mistake::of(found)));
        }
        if let Some(warning) = &self.warning {
            compilation.warn_first(warning.clone());
        }
        compilation
    }

    /// The board, with the mistakes of each variant beside its own.
    pub fn compile_with_variants(&self) -> Compilation {
        let mut board = self.compile(&Choice::default());
        for choice in self.family.each_alone() {
            board.adopt(&self.compile(&choice));
        }
        board
    }

    fn compile_plainly(&self, choice: &Choice) -> Compilation {
        if self.is_board_file {
            return load(&self.text);
        }
        let family = &self.family;
        let chosen = Chosen {
            offered: family.variants(),
            names: family.names(choice),
            spans: family.spans(choice),
        };
        let mut diagnostics =
            [family.refusals(), &family.faults_of(choice), &family.warnings_of(choice)].concat();
        let statements = family.statements(choice);
        let draft = compile::compile(&statements, &self.name, &chosen.names, &mut diagnostics);
        Compilation::checked(self.text.clone(), draft, diagnostics, chosen)
    }

    fn mistakes(&self) -> &FxHashSet<Mistake> {
        self.mistakes.get_or_init(|| {
            self.compile_plainly(&Choice::default()).diagnostics().iter().map(Mistake::of).collect()
        })
    }

    /// No board, because of a wrong choice, or of the mistakes that may have hidden a variant.
    fn refuse(&self, fault: Diagnostic) -> Compilation {
        if self.family.is_in_doubt() {
            return self.compile(&Choice::default());
        }
        let chosen = Chosen { offered: self.family.variants(), ..Chosen::default() };
        Compilation::checked(self.text.clone(), None, vec![fault], chosen)
    }
}
