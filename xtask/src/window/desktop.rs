//! A virtual X display with the real game on it.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde_json::Value;
use tempfile::TempDir;

use crate::run;

/// Generous, because the machine may be busy and draws in software.
const PATIENCE: Duration = Duration::from_secs(60);

/// A program that is killed when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Display {
    name: String,
    _manager: Running,
    _server: Running,
}

impl Display {
    pub fn start() -> Result<Display> {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x900x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Running(server.stdout(Stdio::piped()).spawn().context("cannot run Xvfb")?);
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().context("Xvfb has no output")?)
            .read_line(&mut number)?;
        let name = format!(":{}", number.trim());

        let mut manager = Command::new("openbox");
        manager.env("DISPLAY", &name).stdout(Stdio::null()).stderr(Stdio::null());
        let manager = Running(manager.spawn().context("cannot run openbox")?);
        let display = Display { name, _manager: manager, _server: server };
        wait_for("the window manager", || Ok(display.xdotool(&["get_num_desktops"]).ok()))?;
        Ok(display)
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        self.show(&mut command);
        command
    }

    /// Makes a command's windows open here.
    pub fn show<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY")
    }

    pub fn xdotool(&self, arguments: &[&str]) -> Result<String> {
        run(self.command("xdotool").args(arguments))
    }
}

/// The game in a window, recording, with a home folder of its own.
pub struct Game<'a> {
    pub display: &'a Display,
    pub window: String,
    pub process: Running,
    /// When the window was found.
    pub shown: Instant,
    program: &'a Path,
    home: TempDir,
}

impl<'a> Game<'a> {
    pub fn open(display: &'a Display, program: &'a Path, arguments: &str) -> Result<Game<'a>> {
        let home = TempDir::new()?;
        let mut command = display.command(program);
        command.args(arguments.split_whitespace());
        if !arguments.contains("--kiosk") {
            command.arg("--record").arg(home.path().join("match.toml"));
        }
        command.env("HOME", home.path()).env_remove("XDG_CONFIG_HOME").env_remove("XDG_DATA_HOME");
        let process = Running(command.spawn()?);
        let pid = process.0.id().to_string();
        let search = ["search", "--onlyvisible", "--all", "--pid", &pid, "--name", "Spacewar"];
        let window =
            wait_for("the window", || Ok(display.xdotool(&search).ok()))?.trim().to_owned();
        let shown = Instant::now();
        display.xdotool(&["windowactivate", "--sync", &window])?;
        Ok(Game { display, window, process, shown, program, home })
    }

    /// Presses and releases keys as fast as X allows.
    pub fn tap(&self, keys: &str) -> Result<()> {
        let arguments: Vec<_> =
            ["key", "--delay", "0"].into_iter().chain(keys.split(' ')).collect();
        self.display.xdotool(&arguments).map(drop)
    }

    /// The state after each tick that has reached the recording.
    pub fn states(&self) -> Result<Vec<Value>> {
        self.simulate(&self.home.path().join("match.toml"))
    }

    /// The files with an ending in one of the game's data folders, oldest first.
    pub fn saved(&self, folder: &str, ending: &str) -> Vec<PathBuf> {
        let entries = self.home.path().join(".local/share/spacewar").join(folder).read_dir();
        let mut paths: Vec<_> =
            entries.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|it| it == ending));
        paths.sort();
        paths
    }

    pub fn simulate(&self, recording: &Path) -> Result<Vec<Value>> {
        if !recording.metadata().is_ok_and(|file| file.len() > 0) {
            return Ok(Vec::new());
        }
        let lines = run(Command::new(self.program).arg("simulate").arg(recording))?;
        lines.lines().map(|line| Ok(serde_json::from_str(line)?)).collect()
    }

    /// Waits until the recording has a state that is `wanted`, and gives the first such.
    pub fn wait_until(&self, what: &str, wanted: impl Fn(&Value) -> bool) -> Result<Value> {
        wait_for(what, || Ok(self.states()?.into_iter().find(&wanted)))
    }

    /// Waits until all that has been played so far is recorded, and gives the last state.
    pub fn settle(&self) -> Result<Value> {
        let mut latest = Value::Null;
        for _ in 0..2 {
            let recorded = self.states()?.len();
            latest = wait_for("more ticks", || Ok(self.states()?.split_off(recorded).pop()))?;
        }
        Ok(latest)
    }

    /// Saves the window's picture as `target/screenshots/NAME.png`.
    pub fn screenshot(&self, name: &str) -> Result<PathBuf> {
        let (dump, folder) =
            (self.home.path().join("window.xwd"), crate::target().join("screenshots"));
        std::fs::create_dir_all(&folder)?;
        let picture = folder.join(name).with_extension("png");
        run(self
            .display
            .command("xwd")
            .args(["-silent", "-nobdrs", "-id", &self.window, "-out"])
            .arg(&dump))?;
        run(Command::new("convert").arg(&dump).arg(&picture))?;
        Ok(picture)
    }
}

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(found) = look()? {
            return Ok(found);
        }
        sleep(Duration::from_millis(25));
    }
    bail!("gave up waiting for {what}")
}
