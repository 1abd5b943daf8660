//! `--proof`: the file, or why there is none.

use std::path::Path;

use serde_json::{Value as Json, json};

use crate::board::Board;
use crate::cli::console::{Console, paragraph};
use crate::cli::failure::Outcome;
use crate::cli::files::show;
use crate::cli::kind::FileKind;
use crate::cli::write::{self, OutputFile};
use crate::messages::{Message, messages};
use crate::solve::{Certificate, NoProof};
use crate::text;

messages! {
    enum ProofSays {
        Written { path: String, claim: Message, command: String },
        NotWritten { reason: Message },
    }
}

/// What became of a proof, for people and for programs.
pub(super) struct ProofFile {
    message: Message,
    pub json: Json,
}

impl ProofFile {
    pub fn save(
        proof: Result<Certificate, NoProof>,
        board: &Board,
        path: &Path,
        console: Console,
    ) -> Outcome<Self> {
        let Certificate { bytes, thesis, method, positions } = match proof {
            Ok(certificate) => certificate,
            Err(reason) => {
                let json = json!({ "written": null, "reason": console.word(reason.clone()) });
                let message = ProofSays::NotWritten { reason: reason.into() }.into();
                return Ok(Self { message, json });
            }
        };
        let json = json!({
            "written": path.to_string_lossy(),
            "claim": thesis.text(board),
            "method": method.word(),
            "positions": positions,
            "bytes": bytes.len(),
        });
        write::all(&[OutputFile::new(path, FileKind::Proof, bytes)])?;
        let path = show(path);
        let command = format!("totike verify {}", text::shell_word(&path));
        let message = ProofSays::Written { path, claim: thesis.in_words(board), command }.into();
        Ok(Self { message, json })
    }

    pub fn tell(self, console: Console) -> Outcome {
        let words = console.word(self.message);
        // A command stays on one line, to be copied.
        let (prose, command) = words.split_once('\n').unwrap_or((&words, ""));
        console.line(format!("{}\n{command}", paragraph(prose)).trim_end())
    }
}
