//! A temporary folder that is removed no matter how this process ends.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{
    cleanup::{self, Resource},
    folder,
};

#[derive(Debug)]
pub(crate) struct ScratchFolder {
    path: PathBuf,
}

impl ScratchFolder {
    pub(crate) fn new() -> io::Result<Self> {
        let mut registry = cleanup::lock_registry();
        let mut builder = tempfile::Builder::new();
        builder.prefix("queens-");
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let path = builder.tempdir_in(folder::canonicalize_path(&std::env::temp_dir())?)?.keep();
        registry.add(Resource::Folder(path.clone()));
        Ok(Self { path })
    }

    /// An absolute path with no symbolic links.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        let is_removed = folder::remove(&self.path).is_ok();
        // Lock the registry even if the removal failed. After Ctrl-C the lock blocks for ever, which stops the caller
        // from carrying on after the interrupt handler has removed its folder.
        let mut registry = cleanup::lock_registry();
        if is_removed {
            registry.remove(Resource::Folder(self.path.clone()));
        }
    }
}
