//! `spacewar-server`.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use spacewar_server::{PORT, find_page, serve};

/// Serve Spacewar's web page, and relay its online rooms
#[derive(Parser)]
#[command(name = "spacewar-server", version)]
struct Arguments {
    /// HOST:PORT, or a port of this machine alone. 0.0.0.0:1962 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value_t = format!("127.0.0.1:{PORT}"))]
    listen: String,
    /// The folder that `cargo xtask web` made [default: web, beside this program or its folder]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
}

fn run(Arguments { listen, web }: Arguments) -> Result<()> {
    if let Some(folder) = &web {
        ensure!(folder.is_dir(), "--web {} is not a folder", folder.display());
    }
    let listener = match listen.parse() {
        Ok(port) => TcpListener::bind((Ipv4Addr::LOCALHOST, port)),
        Err(_) => TcpListener::bind(&listen),
    };
    let listener = listener.with_context(|| format!("cannot listen on {listen}"))?;
    let (page, address) = (web.or_else(find_page), listener.local_addr()?);
    let serving = if page.is_some() {
        "the page and rooms"
    } else {
        "rooms but no page (`cargo xtask web` makes it)"
    };
    writeln!(io::stderr(), "spacewar-server: serving {serving} at http://{address}/").ok();
    serve(listener, page, std::future::pending::<()>()).context("cannot serve")
}

fn main() -> ExitCode {
    let failure =
        run(Arguments::parse()).inspect_err(|failure| eprintln!("spacewar-server: {failure:#}"));
    failure.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
