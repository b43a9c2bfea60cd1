//! The desktop's files: those that a user names, and the folder of the game's own.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use directories::ProjectDirs;
use tempfile::NamedTempFile;

use crate::desktop::recorder::numbered;
use crate::host::Store;

const LARGEST_DOCUMENT: usize = 1 << 20;

/// Reads an ordinary file. A device or a pipe could keep the game waiting for ever.
pub fn read_text(path: &Path, limit: usize) -> Result<String> {
    let read = || {
        ensure!(path.metadata()?.is_file(), "it is not an ordinary file");
        let mut bytes = Vec::new();
        File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= limit, "it is over the limit of {} MiB", limit >> 20);
        String::from_utf8(bytes).context("it is not UTF-8 text")
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A folder that is made when something is first written in it.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    /// The platform's usual place for settings.
    pub fn of_settings() -> Folder {
        Folder(ProjectDirs::from("", "", "spacewar").map(|places| places.config_dir().to_owned()))
    }

    /// A folder within the platform's usual place for a program's data.
    pub fn of_data(name: &str) -> Folder {
        Folder(ProjectDirs::from("", "", "spacewar").map(|places| places.data_dir().join(name)))
    }

    /// A name in the folder that starts with the local date and time, so that names sort by age.
    pub fn dated(&self, label: &str, ending: &str) -> Result<PathBuf> {
        let name = self.create()?.join(format!("{}-{label}.{ending}", crate::library::now().1));
        (1..)
            .map(|number| numbered(&name, number))
            .find(|path| path.symlink_metadata().is_err())
            .context("no name is free")
    }

    /// The paths of the files with an ending, the last in the alphabet first.
    pub fn list(&self, ending: &str) -> Result<Vec<String>> {
        let Some(folder) = self.0.as_ref().filter(|folder| folder.exists()) else {
            return Ok(Vec::new());
        };
        let entries =
            fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
        let paths = entries
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|it| it == ending));
        let mut names: Vec<_> = paths.map(|path| path.display().to_string()).collect();
        names.sort_by(|a, b| b.cmp(a));
        Ok(names)
    }

    /// The folder, made if need be.
    pub fn create(&self) -> Result<&Path> {
        let folder = self.0.as_deref().context("there is no home folder")?;
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(folder)
    }
}

impl Store for Folder {
    fn locate(&self, name: &str) -> String {
        self.0.as_deref().unwrap_or(Path::new("")).join(name).display().to_string()
    }

    fn read(&self, name: &str) -> Result<String> {
        let path = self.0.as_ref().map(|folder| folder.join(name)).filter(|path| path.exists());
        path.map_or(Ok(String::new()), |path| read_text(&path, LARGEST_DOCUMENT))
    }

    fn update(&self, name: &str, edit: &dyn Fn(&str) -> Result<String>) -> Result<()> {
        let folder = self.create()?;
        let failed = || format!("cannot write {}", self.locate(name));
        let lock = File::create(folder.join(".lock")).with_context(failed)?;
        lock.lock().with_context(failed)?;
        let text = edit(&self.read(name)?)?;
        // A link, such as to a folder of dotfiles, stays a link.
        let path = folder.join(name).canonicalize().unwrap_or_else(|_| folder.join(name));
        let write = || -> Result<()> {
            let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(folder))?;
            draft.write_all(text.as_bytes())?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(&path).map(drop)?)
        };
        write().with_context(failed)
    }
}
