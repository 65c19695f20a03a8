use std::fs;
use std::io::{self, Write};

use super::temporary::{self, Readers};
use super::writing::{replace, retry_while_locked};
use super::{WriteError, write_atomically};
use crate::testing::put;

#[test]
fn a_full_disk_leaves_the_old_file_and_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.json");
    put(&path, "old");
    let fills_up = |file: &mut dyn Write| file.write_all(b"half").and(Err(io::ErrorKind::StorageFull.into()));
    assert_eq!(
        replace(&path, Readers::Usual, fills_up),
        Err(WriteError::from(io::Error::from(io::ErrorKind::StorageFull)))
    );
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_write_removes_what_a_kill_left_but_not_what_is_being_written() {
    let folder = tempfile::tempdir().unwrap();
    let [killed, running] = [(); 2].map(|()| {
        let mut file = temporary::create(folder.path(), Readers::Usual, None).unwrap();
        file.write_all(b"half").unwrap();
        file
    });
    killed.as_file().unlock().unwrap();
    put(&folder.path().join(".mazelab-backup"), "someone's own");
    write_atomically(&folder.path().join("maze.json"), b"new").unwrap();
    assert!(
        !killed.path().exists() && running.path().exists() && folder.path().join(".mazelab-backup").exists()
    );
}

#[test]
fn a_file_that_is_locked_for_a_moment_is_waited_for_and_other_errors_are_not() {
    let is_locked = |error: &io::Error| error.kind() == io::ErrorKind::ResourceBusy;
    let mut errors = vec![io::ErrorKind::ResourceBusy, io::ErrorKind::ResourceBusy];
    assert!(retry_while_locked(is_locked, || errors.pop().map_or(Ok(()), |kind| Err(kind.into()))).is_ok());
    errors.push(io::ErrorKind::StorageFull);
    assert!(retry_while_locked(is_locked, || errors.pop().map_or(Ok(()), |kind| Err(kind.into()))).is_err());
}

#[cfg(unix)]
#[test]
fn links_and_permissions_are_kept_and_read_only_files_refused() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [file, link, twin, ordinary] =
        ["file", "link", "twin", "ordinary"].map(|name| folder.path().join(name));
    let mode = |path: &std::path::Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    symlink("file", &link).unwrap();
    write_atomically(&link, b"first").unwrap();
    put(&ordinary, "");
    assert_eq!(mode(&file), mode(&ordinary));

    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    write_atomically(&link, b"second").unwrap();
    assert_eq!((link.is_symlink(), mode(&file)), (true, 0o640));

    fs::hard_link(&file, &twin).unwrap();
    write_atomically(&link, b"third").unwrap();
    assert_eq!(fs::read(&twin).unwrap(), b"third");

    fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(write_atomically(&link, b"fourth").unwrap_err().to_string().contains("read-only"));
    assert_eq!(fs::read(&file).unwrap(), b"third");
}
