//! The package: both programs, the page, the manual and the licences.

use std::collections::BTreeMap;
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;

use crate::{build, perform, root, run, target, web};

pub fn make() -> Result<()> {
    let (page, program, made) = (web::make()?, build("release")?, tempfile::tempdir()?);
    perform(
        Command::new(program.with_file_name("examples").join("manual"))
            .arg(made.path().join("share")),
    )?;
    fs::write(made.path().join("LICENSE-libraries"), library_licences()?)?;

    let name = format!("spacewar-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let (top, path) = (Path::new(&name), target().join(format!("dist/{name}.tar.gz")));
    fs::create_dir_all(target().join("dist"))?;
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    for (folder, inside) in [(made.path(), ""), (&page, "web"), (&root().join("docs"), "docs")] {
        archive.append_dir_all(top.join(inside), folder)?;
    }
    for binary in ["spacewar", "spacewar-server"].map(|binary| format!("{binary}{EXE_SUFFIX}")) {
        archive.append_path_with_name(program.with_file_name(&binary), top.join(binary))?;
    }
    for (file, inside) in [
        ("crates/app/assets/spacewar.desktop", "share/applications/spacewar.desktop"),
        ("crates/app/web/icon.svg", "share/icons/hicolor/scalable/apps/spacewar.svg"),
        ("crates/app/assets/OFL.txt", "LICENSE-typeface"),
    ]
    .into_iter()
    .chain(["README.md", "CHANGELOG.md", "CREDITS.md", "LICENSE"].map(|file| (file, file)))
    {
        archive.append_path_with_name(root().join(file), top.join(inside))?;
    }
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}

/// The licence files of every library in the programs or the page, each text once, with those that have it.
fn library_licences() -> Result<String> {
    let cargo =
        |words: &str| run(Command::new(env!("CARGO")).args(words.split(' ')).current_dir(root()));
    let tree = "tree --package spacewar --edges normal,no-proc-macro --prefix none --format {p}";
    let linked = cargo(tree)? + &cargo(&format!("{tree} --target wasm32-unknown-unknown"))?;
    let metadata: Value = serde_json::from_str(&cargo("metadata --format-version 1")?)?;
    let mut users = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"]
        .as_array()
        .context("no packages")?
        .iter()
        .filter(|it| !it["source"].is_null())
    {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        if !linked.lines().any(|line| line.trim_end_matches(" (*)") == title) {
            continue;
        }
        let files = Path::new(field("manifest_path")).with_file_name("").read_dir()?.flatten();
        let is_licence = |name: String| {
            ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
        };
        let files =
            files.filter(|file| is_licence(file.file_name().to_string_lossy().to_uppercase()));
        let mut texts =
            Vec::from_iter(files.filter_map(|file| fs::read_to_string(file.path()).ok()));
        if texts.is_empty() {
            texts.push(format!(
                "Licensed under {}. See {}\n",
                field("license"),
                field("repository")
            ));
        }
        texts.into_iter().for_each(|text| users.entry(text).or_default().push(title.clone()));
    }
    Ok(users
        .iter()
        .map(|(text, users)| format!("======== {}\n\n{text}\n", users.join(", ")))
        .collect())
}
