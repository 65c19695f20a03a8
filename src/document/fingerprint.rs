//! Whether a file is still as it was read or written.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use crate::storage::read_input;

/// A hash of a file's contents, because a file's date does not reliably show a change. If a later release hashes
/// differently, the only harm is that a restored drawing asks before it overwrites its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }

    /// A deleted file has not changed: there is nothing in it to lose.
    pub(crate) fn has_changed_at(self, path: &Path) -> bool {
        path.is_file() && !read_input(path).is_ok_and(|bytes| Self::of(&bytes) == self)
    }
}
