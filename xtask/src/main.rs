//! Project chores, run as `cargo xtask`.

mod bench;
mod dist;
mod duels;
mod python;
mod stars;
mod web;
mod window;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Spacewar's project chores")]
enum Chore {
    /// Builds the web page, as a static folder in target/web
    Web,
    /// Builds the web page and starts spacewar-server
    Serve {
        /// For the server, such as --listen 0.0.0.0:1962
        #[arg(allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Makes a .tar.gz of both programs, the page and the manual, in target/dist
    Dist,
    /// Runs clippy on the browser's build
    LintWeb,
    /// Plays the page in Chromium, alone and online, leaving pictures in target/screenshots
    ///
    /// Needs Chromium, Node.js and what test-window needs.
    TestWeb {
        /// Words from the names of the tests to run
        only: Option<String>,
    },
    /// Makes the PDP-1's sky table from the Bright Star Catalogue
    Stars {
        /// Rows of declination (degrees), right ascension (hours) and magnitude for equinox 2000,
        /// such as the file `stars/BSC` of xplanet
        catalogue: PathBuf,
    },
    /// Plays the real window under Xvfb, leaving pictures in target/screenshots
    ///
    /// Needs Xvfb, openbox, xdotool, xwd and ImageMagick.
    TestWindow,
    /// Builds the Python wheel, installs it in target/python, and runs its linters and tests
    TestPython,
    /// Times every interface, or those named, and prints the tables of docs/performance.md
    Bench { parts: Vec<bench::Part> },
    /// Prints the table of the pilots' results, which takes a minute or two
    Duels {
        #[arg(default_value = "classic")]
        preset: String,
    },
}

/// The top of the checkout.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}

/// Where cargo builds.
fn target() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Runs a program to its end, letting it print.
fn perform(command: &mut Command) -> Result<()> {
    let status =
        command.status().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(status.success(), "{:?} failed", command.get_program());
    Ok(())
}

/// Runs a program to its end, and gives what it printed.
fn run(command: &mut Command) -> Result<String> {
    let output =
        command.output().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(
        output.status.success(),
        "{command:?} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

/// Builds the game in the `dev` or `release` profile, and gives the program's path.
fn build(profile: &str) -> Result<PathBuf> {
    // With the examples, the libraries get the features that they had in the tests, and are not built again.
    let everything = ["--workspace", "--bins", "--examples"];
    run(Command::new(env!("CARGO"))
        .args(["build", "--profile", profile])
        .args(everything)
        .current_dir(root()))?;
    let folder = if profile == "dev" { "debug" } else { profile };
    Ok(target().join(folder).join("spacewar"))
}

/// Prints how each test went, and fails if any did.
fn report(results: Vec<(String, Result<()>)>) -> Result<()> {
    for (name, result) in &results {
        match result {
            Ok(()) => println!("{name}: ok"),
            Err(failure) => println!("{name}: FAILED: {failure:#}"),
        }
    }
    let failed = results.iter().filter(|(_, result)| result.is_err()).count();
    println!("{} passed, {failed} failed", results.len() - failed);
    ensure!(failed == 0, "some tests failed");
    Ok(())
}

fn main() -> Result<()> {
    match Chore::parse() {
        Chore::Stars { catalogue } => stars::make_table(&catalogue),
        Chore::Duels { preset } => duels::print_table(&preset),
        Chore::Web => web::make().map(drop),
        Chore::Serve { options } => web::serve(&options),
        Chore::Dist => dist::make(),
        Chore::LintWeb => web::lint(),
        Chore::TestWeb { only } => web::test(only.as_deref()),
        Chore::TestPython => python::test(),
        Chore::Bench { parts } => bench::run_parts(&parts),
        Chore::TestWindow => window::test(),
    }
}
