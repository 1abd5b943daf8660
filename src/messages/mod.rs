//! What the program says to people, as typed values that are worded only when they are shown.
//!
//! A feature declares what it can say with [`messages!`], beside its logic. The variant
//! `ColourFault::Unknown { name }` is the entry `colour-fault-unknown` of each language's
//! [Fluent](https://projectfluent.org) catalogue, the folders `en/` and `hu/`, and `$name` is its
//! field. The front ends call [`Message::word`]; nothing below them looks at the words.

mod catalogue;
pub(crate) mod hungarian;
mod hungarian_names;
mod language;
mod message;
#[cfg(test)]
pub(crate) mod tests;
mod worded;

pub use language::Language;
pub(crate) use language::spaced;
pub(crate) use message::{Argument, Message};
pub(crate) use worded::Worded;

/// Declares an enum of messages. Each field is an [`Argument`].
macro_rules! messages {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis enum $family:ident {
            $(
                $(#[$variant_attribute:meta])*
                $variant:ident $({ $($field:ident: $type:ty),* $(,)? })?
            ),* $(,)?
        }
    )+) => {$(
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        $visibility enum $family {
            $($(#[$variant_attribute])* $variant $({ $($field: $type),* })?),*
        }

        impl From<$family> for $crate::messages::Message {
            fn from(message: $family) -> Self {
                match message {$(
                    $family::$variant $({ $($field),* })? => Self::entry(
                        concat!(stringify!($family), stringify!($variant)),
                        vec![$($(
                            (stringify!($field), $crate::messages::Argument::into_message($field))
                        ),*)?],
                    ),
                )*}
            }
        }

        impl $crate::messages::Argument for $family {
            fn into_message(self) -> $crate::messages::Message {
                self.into()
            }
        }

        #[cfg(test)]
        inventory::submit!($crate::messages::tests::Declared {
            family: stringify!($family),
            variants: &[$((stringify!($variant), &[$($(stringify!($field)),*)?])),*],
        });
    )+};
}
pub(crate) use messages;
