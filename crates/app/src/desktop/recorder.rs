//! Saving matches to files while they are played.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::mem;
use std::path::{Path, PathBuf};
use std::time::Instant;

use spacewar_timeline::{Appender, MAX_BYTES, Timeline};

use crate::library::{self, TIME_BETWEEN_TABLES};

/// Records the first match to a file, and later ones to numbered files beside it.
///
/// A failure names the file and is reported once. The rest of that match is not recorded, and what
/// has been written still opens.
pub struct Recorder {
    path: PathBuf,
    /// Whether the first match may replace a file. No later one does.
    overwrite: bool,
    /// The number of the latest file that was tried. The first has none in its name.
    number: u64,
    state: State,
}

enum State {
    BetweenMatches,
    Recording(Recording),
    Failed,
}

struct Recording {
    output: Output,
    appender: Appender,
    last_table: Instant,
}

struct Output {
    file: File,
    path: PathBuf,
    bytes: usize,
}

impl Recorder {
    /// Refuses a path that plainly will not do. Nothing is touched until a match starts.
    pub fn new(path: PathBuf, overwrite: bool) -> io::Result<Recorder> {
        let refuse = |kind, reason| Err(failure(&path, io::Error::new(kind, reason)));
        if path.is_dir() {
            return refuse(ErrorKind::IsADirectory, "it is a folder");
        }
        if !overwrite && path.symlink_metadata().is_ok() {
            return refuse(ErrorKind::AlreadyExists, "it exists; --force replaces it");
        }
        if !path.parent().is_some_and(|folder| Path::new(".").join(folder).is_dir()) {
            return refuse(ErrorKind::NotFound, "there is no such folder");
        }
        Ok(Recorder { overwrite, ..Recorder::starting_at(path) })
    }

    /// Takes the next number if another copy of the game takes this name first.
    pub fn starting_at(path: PathBuf) -> Recorder {
        Recorder { path, overwrite: false, number: 0, state: State::BetweenMatches }
    }

    /// Keeps up with a match, or finishes one that is `over`.
    pub fn keep(&mut self, timeline: &Timeline, over: bool) -> io::Result<()> {
        if over { self.finish(timeline) } else { self.keep_up(timeline) }
    }

    /// Call this on every frame of a match, paused or not. It writes about once a second.
    pub fn keep_up(&mut self, timeline: &Timeline) -> io::Result<()> {
        self.keep_up_at(Instant::now(), timeline)
    }

    /// Writes the rest of a match. The next call of either method begins another file.
    pub fn finish(&mut self, timeline: &Timeline) -> io::Result<()> {
        let kept_up = self.keep_up(timeline);
        match mem::replace(&mut self.state, State::BetweenMatches) {
            State::Recording(Recording { mut output, appender, .. }) => {
                appender.finish(timeline).map_or(Ok(()), |table| output.append(&table))
            }
            State::BetweenMatches | State::Failed => kept_up,
        }
    }

    fn keep_up_at(&mut self, now: Instant, timeline: &Timeline) -> io::Result<()> {
        let mut recording = match mem::replace(&mut self.state, State::Failed) {
            State::BetweenMatches => self.begin(now, timeline)?,
            State::Recording(recording) => recording,
            State::Failed => return Ok(()),
        };
        if now - recording.last_table >= TIME_BETWEEN_TABLES
            && let Some(table) = recording.appender.more(timeline)
        {
            recording.output.append(&table)?;
            recording.last_table = now;
        }
        self.state = State::Recording(recording);
        Ok(())
    }

    fn begin(&mut self, now: Instant, timeline: &Timeline) -> io::Result<Recording> {
        let (appender, head) = Appender::begin(timeline, library::now().0);
        let mut output = self.create_next_file()?;
        output.append(&head)?;
        Ok(Recording { output, appender, last_table: now })
    }

    /// A name that is taken, even since [`new`](Self::new) looked, is passed over.
    fn create_next_file(&mut self) -> io::Result<Output> {
        loop {
            self.number += 1;
            let path = numbered(&self.path, self.number);
            let replace = mem::take(&mut self.overwrite);
            match if replace { File::create(&path) } else { File::create_new(&path) } {
                Ok(file) => return Ok(Output { file, path, bytes: 0 }),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(failure(&path, error)),
            }
        }
    }
}

impl Output {
    /// There is no buffer, so what has been appended outlives the program.
    fn append(&mut self, text: &str) -> io::Result<()> {
        self.bytes += text.len();
        let written = if self.bytes > MAX_BYTES {
            let reason = format!("it has reached a replay's limit of {} MiB", MAX_BYTES >> 20);
            Err(io::Error::new(ErrorKind::FileTooLarge, reason))
        } else {
            self.file.write_all(text.as_bytes())
        };
        written.map_err(|error| failure(&self.path, error))
    }
}

/// `match.toml`, `match-2.toml`, `match-3.toml` and so on.
pub fn numbered(path: &Path, number: u64) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

fn failure(path: &Path, cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), format!("cannot record to {}: {cause}", path.display()))
}

#[cfg(test)]
mod tests;
