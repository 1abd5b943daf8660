//! Why a sheet cannot be made.

use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::messages::{Message, messages};

messages! {
    enum SheetFault {
        TooManyPages { most: usize },
        TooManyPagesHelp,
        TooManyPixels { dpi: u32 },
        TooManyPixelsHelp,
        NoPdf,
        NoPdfHelp,
        CannotEmbed { font: Message },
        CannotEmbedHelp,
    }
}

pub(super) fn too_many_pages() -> Diagnostic {
    let cause = SheetFault::TooManyPages { most: limits::PAGES };
    Diagnostic::new(Code::TooLarge, cause, SheetFault::TooManyPagesHelp)
}

pub(super) fn too_many_pixels(dpi: u32) -> Diagnostic {
    Diagnostic::new(
        Code::TooLarge,
        SheetFault::TooManyPixels { dpi },
        SheetFault::TooManyPixelsHelp,
    )
}

pub(super) fn no_pdf() -> Diagnostic {
    Diagnostic::new(Code::TooLarge, SheetFault::NoPdf, SheetFault::NoPdfHelp)
}

pub(super) fn cannot_embed(font: &str) -> Diagnostic {
    let cause = SheetFault::CannotEmbed { font: Message::quoted(font) };
    Diagnostic::new(Code::BadValue, cause, SheetFault::CannotEmbedHelp)
}
