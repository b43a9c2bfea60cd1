//! Where a picture or a film goes on the desktop. It gets its name only once it is whole.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, anyhow, ensure};
use spacewar_film::{FRAME_RATE, Format};
use tempfile::{Builder, TempPath};

use crate::host::Export;

pub struct FileExport {
    out: BufWriter<Box<dyn Write>>,
    /// Declared before the draft, so that it is stopped before that is removed.
    encoder: Option<Encoder>,
    draft: TempPath,
    path: PathBuf,
    overwrite: bool,
}

impl FileExport {
    pub fn create(path: &Path, format: Format, overwrite: bool) -> Result<FileExport> {
        let failed = || format!("cannot write {}", path.display());
        ensure!(
            overwrite || path.symlink_metadata().is_err(),
            "{}: it exists; --force replaces it",
            failed()
        );
        let folder = std::path::absolute(path).with_context(failed)?.with_file_name("");
        // Made as any file is, since a temporary file's usual permissions are for its owner alone.
        let draft =
            Builder::new().prefix(".spacewar").make_in(folder, |draft| File::create_new(draft));
        let (file, draft) = draft.with_context(failed)?.into_parts();
        let mut encoder = (format == Format::Frames).then(|| Encoder::start(&draft)).transpose()?;
        let pipe = encoder.as_mut().and_then(|encoder| encoder.process.stdin.take());
        let out =
            BufWriter::new(pipe.map_or(Box::new(file) as Box<dyn Write>, |pipe| Box::new(pipe)));
        Ok(FileExport { out, encoder, draft, path: path.to_owned(), overwrite })
    }

    /// A pipe that breaks means that ffmpeg has died, which must not pass for a reader that has had enough.
    fn explain(&mut self, error: io::Error) -> io::Error {
        match &mut self.encoder {
            Some(encoder) => {
                io::Error::other(encoder.wait().err().unwrap_or(anyhow!("ffmpeg stopped reading")))
            }
            None => io::Error::other(format!("cannot write {}: {error}", self.path.display())),
        }
    }
}

impl Write for FileExport {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).map_err(|error| self.explain(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|error| self.explain(error))
    }
}

impl Export for FileExport {
    fn keep(mut self: Box<Self>) -> Result<String> {
        self.flush()?;
        let FileExport { out, encoder, draft, path, overwrite } = *self;
        drop(out);
        encoder.map_or(Ok(()), |mut encoder| encoder.wait())?;
        let kept = if overwrite { draft.persist(&path) } else { draft.persist_noclobber(&path) };
        kept.map_err(|failure| failure.error)
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path.display().to_string())
    }
}

/// ffmpeg, turning a stream of PPM frames into an MP4.
struct Encoder {
    process: Child,
    /// A file and not a pipe, which could fill and stall it.
    complaints: File,
}

impl Encoder {
    fn start(out: &Path) -> Result<Encoder> {
        let complaints = tempfile::tempfile()?;
        let mut command = Command::new("ffmpeg");
        command.args([
            "-loglevel",
            "error",
            "-f",
            "image2pipe",
            "-c:v",
            "ppm",
            "-framerate",
            &FRAME_RATE.to_string(),
            "-i",
            "-",
        ]);
        // Players want this pixel format, and it wants even sides.
        command.args([
            "-vf",
            "pad=ceil(iw/2)*2:ceil(ih/2)*2",
            "-pix_fmt",
            "yuv420p",
            "-crf",
            "18",
            "-preset",
            "veryfast",
        ]);
        command.args(["-movflags", "+faststart", "-f", "mp4", "-y"]).arg(out);
        let process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(complaints.try_clone()?)
            .spawn();
        Ok(Encoder {
            process: process
                .context("an MP4 needs ffmpeg, and a GIF does not; cannot run ffmpeg")?,
            complaints,
        })
    }

    fn wait(&mut self) -> Result<()> {
        let (status, mut said) = (self.process.wait()?, Vec::new());
        self.complaints.rewind()?;
        self.complaints.read_to_end(&mut said)?;
        ensure!(
            status.success(),
            "ffmpeg failed ({status}): {:.200}",
            String::from_utf8_lossy(&said).trim()
        );
        Ok(())
    }
}

impl Drop for Encoder {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
