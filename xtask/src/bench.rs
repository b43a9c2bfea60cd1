//! Timing each interface, on a small input and a large one. Everything is printed as Markdown.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::ValueEnum;
use serde_json::Value;

use crate::window::{Display, Game};
use crate::{build, perform, python, root, run, web};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Part {
    Python,
    Rules,
    Display,
    Seeking,
    Commands,
    Window,
    Browser,
    Server,
}

/// With no parts named, times them all.
pub fn run_parts(parts: &[Part]) -> Result<()> {
    let program = &build("release")?;
    for part in if parts.is_empty() { Part::value_variants() } else { parts } {
        println!("\n## {part:?}\n");
        match part {
            Part::Python => environments()?,
            Part::Rules => ticks(program).and_then(|()| example(program, "crowd_cost", ""))?,
            Part::Display => example(program, "frame_cost", "")?,
            Part::Seeking => example(program, "seek_cost", "")?,
            Part::Commands => commands(program)?,
            Part::Window => window(program)?,
            Part::Browser => perform(web::node(program)?.arg("bench.js"))?,
            Part::Server => example(program, "load", "50 1 5")
                .and_then(|()| example(program, "load", "500 6 10"))?,
        }
    }
    Ok(())
}

fn example(program: &Path, name: &str, arguments: &str) -> Result<()> {
    perform(
        Command::new(program.with_file_name("examples").join(name))
            .args(arguments.split_whitespace()),
    )
}

/// The seconds of the quickest of some runs, which is the one that other programs disturbed least.
fn quickest<T>(runs: u32, mut work: impl FnMut() -> Result<T>) -> Result<f64> {
    (0..runs).try_fold(f64::MAX, |least, _| {
        let started = Instant::now();
        work().map(|_| least.min(started.elapsed().as_secs_f64()))
    })
}

fn environments() -> Result<()> {
    python::install("", &[])?;
    // The peer has wheels for few platforms, and the benchmark goes on without it.
    run(python::tool("pip").args(["install", "ale-py", "multi-agent-ale-py", "pygame"])).ok();
    perform(python::tool("python").arg(root().join("crates/python/examples/bench.py")))
}

fn ticks(program: &Path) -> Result<()> {
    println!(
        "| `duel random random --threads 1` | Ticks a second, 1,000 rounds | 20,000 rounds |\n| --- | --- | --- |"
    );
    for rules in ["pdp1", "system46", "system303"] {
        let millions = |rounds| -> Result<f64> {
            let (options, mut printed) = (
                format!(
                    "duel random random --threads 1 --json --seed 9 --rules {rules} --rounds {rounds}"
                ),
                String::new(),
            );
            let seconds = quickest(3, || {
                run(Command::new(program).args(options.split(' '))).map(|out| printed = out)
            })?;
            Ok(serde_json::from_str::<Value>(&printed)?["ticks"].as_f64().context("no ticks")?
                / seconds
                / 1e6)
        };
        println!(
            "| `{rules}` | {:.1} million | {:.1} million |",
            millions(1000)?,
            millions(20_000)?
        );
    }
    println!();
    Ok(())
}

fn commands(program: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let spacewar = |options: &str, input: &str| {
        let mut command = Command::new(program);
        fs::write(folder.path().join("input"), input)?;
        command.args(options.split(' ')).current_dir(&folder).stdout(Stdio::null());
        perform(command.stdin(fs::File::open(folder.path().join("input"))?))
    };
    let steps = |thousands: usize| "(step 1000)\n".repeat(thousands);
    for (name, thousands) in [("hour", 72), ("ten-hours", 720)] {
        spacewar(
            &format!("listener --pilots random,random --seed 9 --record {name}"),
            &steps(thousands),
        )?;
    }
    let sums = |forms: usize| {
        "(let ((sum 0)) (dotimes (n 100000) (setq sum (+ sum n))) sum)\n".repeat(forms)
    };
    let plain = |options: &str| (options.to_owned(), String::new());
    let [gif, png] = ["gif", "png"].map(|ending| {
        move |more: &str| plain(&format!("render hour --force --out out.{ending} {more}"))
    });
    println!("| Command | Small | Large |\n| --- | --- | --- |");
    for (work, small, large) in [
        (
            "`simulate`: one hour of the PDP-1, and ten",
            plain("simulate hour"),
            plain("simulate ten-hours"),
        ),
        ("`render` to a 512-pixel GIF: 30 seconds, and 300", gif("--to 600"), gif("--to 6000")),
        ("`render` to a PNG: 256 pixels, and 1,600", png("--size 256"), png("--size 1600")),
        (
            "`listener`: a loop of 100,000 sums, and 100 such",
            ("listener".to_owned(), sums(1)),
            ("listener".to_owned(), sums(100)),
        ),
        (
            "`listener`: stepping 1,000 ticks, and a million",
            ("listener".to_owned(), steps(1)),
            ("listener".to_owned(), steps(1000)),
        ),
    ] {
        let time = |runs, (options, input): (String, String)| {
            quickest(runs, || spacewar(&options, &input))
        };
        println!("| {work} | {:.3} s | {:.3} s |", time(3, small)?, time(1, large)?);
    }
    Ok(())
}

fn window(program: &Path) -> Result<()> {
    const WATCH: Duration = Duration::from_secs(4);
    let display = Display::start()?;
    println!(
        "| Window | To its first frame | CPU in play | In the game's own thread | Paused |\n| --- | --- | --- | --- | --- |"
    );
    for (rules, [width, height]) in ["pdp1", "system303"]
        .into_iter()
        .flat_map(|rules| [(rules, ["640", "480"]), (rules, ["1240", "820"])])
    {
        // The toolkit shows the window only once it has a frame.
        let (started, game) = (
            Instant::now(),
            Game::open(&display, program, &format!("--rules {rules} --pilots ace,veteran"))?,
        );
        let (shown, process) = (game.shown.duration_since(started), game.process.0.id());
        display.xdotool(&["windowsize", &game.window, width, height])?;
        let usage = || -> Result<[f64; 2]> {
            let hundredths = |path: String| -> Result<f64> {
                fs::read_to_string(path)?
                    .split(' ')
                    .skip(13)
                    .take(2)
                    .map(|field| Ok(field.parse::<f64>()?))
                    .sum()
            };
            Ok([
                hundredths(format!("/proc/{process}/stat"))?,
                hundredths(format!("/proc/{process}/task/{process}/stat"))?,
            ])
        };
        let percents = || -> Result<[f64; 2]> {
            sleep(WATCH);
            let before = usage()?;
            sleep(WATCH);
            usage()
                .map(|after| [0, 1].map(|part| (after[part] - before[part]) / WATCH.as_secs_f64()))
        };
        let [all, own] = percents()?;
        game.tap("Escape")?;
        println!(
            "| `{rules}`, {width} × {height} | {:.2} s | {all:.0}% | {own:.0}% | {:.0}% |",
            shown.as_secs_f64(),
            percents()?[0]
        );
    }
    Ok(())
}
