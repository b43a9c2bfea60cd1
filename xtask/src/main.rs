//! Project chores, run as `cargo xtask`.

mod stars;

use std::path::{Path, PathBuf};

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Spacewar's project chores")]
enum Chore {
    /// Makes the PDP-1's sky table from the Bright Star Catalogue
    Stars {
        /// Rows of declination (degrees), right ascension (hours) and magnitude for equinox 2000,
        /// such as the file `stars/BSC` of xplanet
        catalogue: PathBuf,
    },
}

/// The top of the checkout.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Stars { catalogue } => stars::make_table(&catalogue),
    }
}
