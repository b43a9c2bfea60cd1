//! Building the web page, serving it and testing it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use crate::window::Display;
use crate::{build, perform, root, run, target};

const TARGET: &str = "wasm32-unknown-unknown";
const WASM: &str = "spacewar_bg.wasm";
/// The most that the whole page may weigh, gzipped.
const BUDGET: usize = 2_000_000;

/// A cargo that can build for the browser: ours if rustup can add the target, or else conda-forge's.
pub fn cargo() -> Result<Command> {
    let (mut cargo, borrowed) = (Command::new("cargo"), target().join("wasm-toolchain"));
    let library =
        run(Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]))?;
    let has_target = || {
        PathBuf::from(library.trim()).exists()
            || run(Command::new("rustup").args(["target", "add", TARGET])).is_ok()
    };
    if borrowed.exists() || !has_target() {
        if !borrowed.exists() {
            let mut micromamba = Command::new("micromamba");
            micromamba.args([
                "create",
                "-qy",
                "-c",
                "conda-forge",
                "rust=1.96",
                &format!("rust-std-{TARGET}=1.96"),
                "-p",
            ]);
            run(micromamba.arg(&borrowed)).context(format!(
                "the page needs Rust's {TARGET} target, from rustup or by micromamba"
            ))?;
        }
        let path = std::env::var_os("PATH").unwrap_or_default();
        cargo.env(
            "PATH",
            std::env::join_paths(
                [borrowed.join("bin")].into_iter().chain(std::env::split_paths(&path)),
            )?,
        );
    }
    cargo.current_dir(root()).env("CARGO_TARGET_DIR", target().join("wasm"));
    Ok(cargo)
}

/// Makes `target/web`, and gives its path.
pub fn make() -> Result<PathBuf> {
    perform(cargo()?.args([
        "build",
        "--locked",
        "--package",
        "spacewar",
        "--profile",
        "page",
        "--target",
        TARGET,
    ]))?;
    let folder = target().join("web");
    fs::remove_dir_all(&folder).ok();
    Bindgen::new()
        .input_path(target().join("wasm").join(TARGET).join("page/spacewar.wasm"))
        .web(true)?
        .omit_default_module_path(false)
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&folder)?;
    let size = folder.join(WASM).metadata()?.len().to_string();
    for name in ["index.html", "start.js", "page.js", "icon.svg"] {
        let text = fs::read_to_string(root().join("crates/app/web").join(name))?;
        fs::write(folder.join(name), text.replace("WASM_BYTES", &size))?;
    }

    let mut weight = 0;
    for entry in folder.read_dir()?.collect::<Result<Vec<_>, _>>()? {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&fs::read(entry.path())?)?;
        let packed = encoder.finish()?;
        weight += packed.len();
        fs::write(entry.path().with_added_extension("gz"), packed)?;
    }
    eprintln!("{} is {:.2} MB gzipped", folder.display(), weight as f64 / 1e6);
    ensure!(weight <= BUDGET, "the page is over its budget of {BUDGET} bytes");
    Ok(folder)
}

pub fn serve(options: &[String]) -> Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--release", "--package", "spacewar-server", "--", "--web"]).arg(make()?);
    perform(cargo.args(options).current_dir(root()))
}

pub fn lint() -> Result<()> {
    perform(cargo()?.args([
        "clippy",
        "--locked",
        "--package",
        "spacewar",
        "--target",
        TARGET,
        "--",
        "-D",
        "warnings",
    ]))
}

/// Node.js, ready to run the scripts in `xtask/browser` on a fresh page and on this build of the game.
pub fn node(program: &Path) -> Result<Command> {
    let (page, scripts, mut node) = (make()?, root().join("xtask/browser"), Command::new("node"));
    if !scripts.join("node_modules").exists() {
        run(Command::new("npm").args(["install", "--no-package-lock"]).current_dir(&scripts))?;
    }
    node.env("SPACEWAR", program)
        .env("SPACEWAR_PAGE", page)
        .env("SCREENSHOTS", target().join("screenshots"));
    node.current_dir(scripts);
    Ok(node)
}

/// Runs the tests in `xtask/browser`, or those whose names have some words.
pub fn test(only: Option<&str>) -> Result<()> {
    let (mut node, display) = (node(&build("dev")?)?, Display::start()?);
    node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"]);
    perform(display.show(&mut node).args(only.map(|words| format!("--test-name-pattern={words}"))))
}
