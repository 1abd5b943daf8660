//! What can be wrong with an editor's message.

use gen_lsp_types::ErrorCodes;
use gen_lsp_types::json_rpc::{Error, Id, ResponseObject};

use crate::messages::{Language, Message, messages};
use crate::text;

messages! {
    pub(super) enum ProtocolFault {
        NoLength,
        TooLong { mebibytes: u64 },
        NotJson { detail: String },
        OtherCharset,
        NotAnObject,
        OtherVersion,
        NoMethod,
        BadId,
        InitializedTwice,
        AfterShutdown,
        NotInitialized,
        UnknownMethod { method: String },
        NoParameters,
        BadParameters { detail: String },
        UnknownCommand { command: Message },
        NotOpen { uri: String },
        Bug,
    }
}

impl ProtocolFault {
    fn code(&self) -> ErrorCodes {
        match self {
            Self::NoLength | Self::TooLong { .. } | Self::NotJson { .. } => ErrorCodes::ParseError,
            Self::OtherCharset
            | Self::NotAnObject
            | Self::OtherVersion
            | Self::NoMethod
            | Self::BadId
            | Self::InitializedTwice
            | Self::AfterShutdown => ErrorCodes::InvalidRequest,
            Self::NotInitialized => ErrorCodes::ServerNotInitialized,
            Self::UnknownMethod { .. } => ErrorCodes::MethodNotFound,
            Self::NoParameters
            | Self::BadParameters { .. }
            | Self::UnknownCommand { .. }
            | Self::NotOpen { .. } => ErrorCodes::InvalidParams,
            Self::Bug => ErrorCodes::InternalError,
        }
    }

    /// Short and printable, since it may repeat what the editor sent.
    pub fn word(self, language: Language) -> String {
        text::shorten(&Message::from(self).word(language), 300)
    }

    pub fn into_response(self, id: Id, language: Language) -> ResponseObject {
        let code = self.code();
        ResponseObject::from_error(id, Error { code, message: self.word(language), data: None })
    }
}
