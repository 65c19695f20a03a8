//! `label!`, `message!` and `messages!` are the three ways to name an entry of the catalogue. `tests/catalogue.rs`
//! finds every use of them, and checks that the entry exists and that each of its variables is given.

/// The text of an entry that has no variables, such as the name of a button: `label!("button-save")`.
macro_rules! label {
    ($id:literal) => {
        $crate::words::label_text($id)
    };
}

/// An entry with its facts: `message!("path-length", search, moves = path.len() - 1)`.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::Entry {
            id: $id,
            facts: vec![$((stringify!($name), $crate::words::message!(@fact $name $($value)?))),*],
        }
    };
    (@fact $name:ident) => {
        $crate::words::ToMessage::to_message(&$name)
    };
    (@fact $name:ident $value:expr) => {
        $crate::words::ToMessage::to_message(&$value)
    };
}

/// Declares an enum whose variants are things to say. It gets `ToMessage` and `Display`.
///
/// ```text
/// messages! {
///     pub(crate) enum ExportError {
///         NoSearch = "export-no-search",
///         TooManyPictures { steps: usize } = "export-too-many-pictures",
///         Solve(cause: SolveError),
///     }
/// }
/// ```
///
/// The fields of a variant are the facts of its entry. A variant with round brackets has no entry: it says what
/// its value says, and `?` converts that value to the enum.
macro_rules! messages {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $enum:ident {
            $(
                $(#[$variant_attribute:meta])*
                $variant:ident
                $({ $($field:ident: $field_type:ty),* $(,)? })?
                $(($inner:ident: $inner_type:ty))?
                $(= $id:literal)?,
            )*
        }
    ) => {
        $(#[$attribute])*
        $visibility enum $enum {
            $($(#[$variant_attribute])* $variant $({ $($field: $field_type),* })? $(($inner_type))?,)*
        }

        impl $crate::words::ToMessage for $enum {
            fn to_message(&self) -> $crate::words::Message {
                match self {
                    $(Self::$variant $({ $($field),* })? $(($inner))? => {
                        $crate::words::message!($(@fact $inner)? $($id)? $($(, $field)*)?)
                    })*
                }
            }
        }

        $crate::words::display_as_message!($enum);

        $($(impl From<$inner_type> for $enum {
            fn from($inner: $inner_type) -> Self {
                Self::$variant($inner)
            }
        })?)*
    };
}

/// Implements `Display` for a type by putting its message into words.
macro_rules! display_as_message {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&$crate::words::ToMessage::to_message(self), f)
            }
        }
    };
}

/// Implements `ToMessage` for types whose `Display` is the same in every language.
macro_rules! said_as_text {
    ($($type:ty),*) => {
        $(impl $crate::words::ToMessage for $type {
            fn to_message(&self) -> $crate::words::Message {
                $crate::words::Message::Text(self.to_string())
            }
        })*
    };
}

/// Gives each variant of an enum a `name()` that is never translated. Files and flags use it, and an entry of the
/// catalogue can choose its wording by it, as in `{ $container -> [stack] … }`.
macro_rules! names {
    ($enum:ident { $($variant:ident = $name:literal),* $(,)? }) => {
        impl $enum {
            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        impl $crate::words::ToMessage for $enum {
            fn to_message(&self) -> $crate::words::Message {
                $crate::words::ToMessage::to_message(self.name())
            }
        }
    };
}

pub(crate) use {display_as_message, label, message, messages, names, said_as_text};
