//! Whose search a record holds.

use super::{Algorithm, Container, Guarantee};
use crate::words::{Message, ToMessage, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// One of Mazelab's searches.
    Search(Algorithm),
    /// One of Mazelab's searches with a quirk, so that it makes the same mistake as a person's program.
    Model(Algorithm),
    /// A person's program. The cells that it visited are known, but not what waited or how it chose.
    Program,
    /// A person's program that was watched as it ran, and was seen to use this container.
    Watched(Container),
    /// The same, of the reference solution with which that program is compared.
    Reference(Container),
}

impl Origin {
    pub(crate) fn of(algorithm: Algorithm) -> Self {
        if algorithm.quirk.is_some() { Self::Model(algorithm) } else { Self::Search(algorithm) }
    }

    pub(crate) fn algorithm(self) -> Option<Algorithm> {
        match self {
            Self::Search(algorithm) | Self::Model(algorithm) => Some(algorithm),
            Self::Program | Self::Watched(_) | Self::Reference(_) => None,
        }
    }

    pub(crate) fn is_a_program(self) -> bool {
        self.algorithm().is_none()
    }

    pub(crate) fn container(self) -> Option<Container> {
        if let Self::Watched(container) | Self::Reference(container) = self {
            Some(container)
        } else {
            self.algorithm().map(Algorithm::container)
        }
    }

    pub(crate) fn guarantee(self) -> Guarantee {
        self.algorithm().map_or(Guarantee::None, Algorithm::guarantee)
    }

    /// Whether entries wait before they are taken. If not, each entry appears only in the step that visits it.
    pub(crate) fn has_waiting_entries(self) -> bool {
        self.container().is_some_and(|container| container != Container::CallStack)
    }

    pub(crate) fn title(self) -> Message {
        match self {
            Self::Search(algorithm) => algorithm.title_with_options(),
            Self::Model(_) => message!("search-model"),
            Self::Program | Self::Watched(_) => message!("search-program"),
            Self::Reference(_) => message!("search-reference"),
        }
    }
}

/// Its short name, for tables and sentences.
impl ToMessage for Origin {
    fn to_message(&self) -> Message {
        match self {
            Self::Search(search) => search.to_message(),
            Self::Model(search) => message!("search-model-short", search),
            Self::Program | Self::Watched(_) => message!("search-program-short"),
            Self::Reference(_) => message!("search-reference-short"),
        }
    }
}
