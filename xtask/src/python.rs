//! Building the Python package and testing it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::{build, perform, root, target};

const MANIFEST: &str = "crates/python/Cargo.toml";

/// A command of the environment in `target/python`.
pub fn tool(name: &str) -> Command {
    let mut command = Command::new(target().join("python/bin").join(name));
    command.current_dir(root()).env("CARGO_TARGET_DIR", target().join("wheel"));
    command
}

/// Builds the wheel, and installs it with an extra and some other packages in an environment that starts empty.
pub fn install(extra: &str, others: &[&str]) -> Result<()> {
    let wheels = target().join("wheels");
    if !target().join("python").exists() {
        perform(Command::new("python3").args(["-m", "venv"]).arg(target().join("python")))?;
    }
    std::fs::remove_dir_all(&wheels).ok();
    perform(tool("pip").args(["wheel", "--quiet", "--no-deps", ".", "--wheel-dir"]).arg(&wheels))?;
    let wheel = only_file(&wheels)?;
    perform(
        tool("pip").args(["install", "--quiet", "--force-reinstall", "--no-deps"]).arg(&wheel),
    )?;
    perform(
        tool("pip")
            .args(["install", "--quiet", &format!("{}{extra}", wheel.display())])
            .args(others),
    )
}

fn only_file(folder: &Path) -> Result<PathBuf> {
    Ok(folder.read_dir()?.next().context("no wheel was built")??.path())
}

pub fn test() -> Result<()> {
    install("[train]", &["mypy", "pytest", "ruff"])?;
    let cargo = |words: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        perform(
            cargo
                .args(words.split(' '))
                .current_dir(root())
                .env("CARGO_TARGET_DIR", target().join("wheel")),
        )
    };
    cargo(&format!("fmt --check --manifest-path {MANIFEST}"))?;
    cargo(&format!("clippy --release --locked --manifest-path {MANIFEST} -- -D warnings"))?;
    perform(tool("ruff").args(["format", "--check", "crates"]))?;
    perform(tool("ruff").args(["check", "crates"]))?;
    perform(&mut tool("mypy"))?;
    perform(tool("pytest").arg("-q").env("SPACEWAR", build("dev")?))
}
