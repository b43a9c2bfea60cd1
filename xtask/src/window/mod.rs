//! Tests that drive the real window with real key events, under Xvfb. They follow the game through
//! its recording, and wait on its state, not on the clock.

mod desktop;

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Result, ensure};

use self::desktop::wait_for;
pub use self::desktop::{Display, Game};
use crate::{build, report, run};

/// With no sun, one tick of turning right aims the first ship at the second.
const DUELS: [(&str, &str, f64); 3] = [
    (
        "pdp1",
        "--set no-star=true --set turn-rate=100 --set torpedo-speed-shift=2 --set torpedo-life=60",
        38_672.0,
    ),
    ("system46", "--set sun-flag=false --set ship-turning-rate=0.78", 0.78),
    (
        "system303",
        "--set sun-flag=false --set ship-turning-rate=0.78 --set torp-velocity=14000",
        0.78,
    ),
];

pub fn test() -> Result<()> {
    let program = build("dev")?;
    let display = Display::start()?;
    let mut results = Vec::new();
    for (rules, settings, aim) in DUELS {
        results
            .push((format!("a kill on {rules}"), kill(&display, &program, rules, settings, aim)));
    }
    results.push(("minimising".to_owned(), minimise(&display, &program)));
    results.push(("the Listener and the panel".to_owned(), change_rules(&display, &program)));
    results.push(("playing the computer".to_owned(), play_the_computer(&display, &program)));
    results.push(("the viewer".to_owned(), watch_and_take_over(&display, &program)));
    results.push(("the kiosk".to_owned(), kiosk(&display, &program)));
    report(results)
}

/// From the title page through a shot and a death into the next round.
fn kill(display: &Display, program: &Path, rules: &str, settings: &str, aim: f64) -> Result<()> {
    let game = Game::open(display, program, &format!("--rules {rules} {settings}"))?;
    game.screenshot(&format!("{rules}-0-title"))?;
    game.tap("Down Return")?;
    if rules == "system303" {
        sleep(Duration::from_secs(1));
        game.screenshot("system303-0-introduction")?;
        ensure!(game.states()?.is_empty(), "the introduction did not wait");
        // Held, so that it also ends the next round's introduction.
        display.xdotool(&["keydown", "37"])?;
    }
    let start = game.wait_until("the first tick", |_| true)?;
    game.screenshot(&format!("{rules}-1-start"))?;

    game.tap("Left d")?;
    // On a busy machine a tap can fall across two ticks, and must be taken back.
    for _ in 0..8 {
        let angle = game.settle()?["ships"][0]["angle"].as_f64();
        match angle {
            Some(angle) if (angle - aim).abs() < 1e-6 => break,
            _ if angle == start["ships"][0]["angle"].as_f64() => game.tap("d")?,
            _ => game.tap("a")?,
        }
    }
    game.tap("space")?;
    let flying = game.wait_until("a torpedo", |state| state["torpedoes"][0].is_object())?;
    game.screenshot(&format!("{rules}-2-torpedo"))?;
    ensure!(
        flying["ships"][1]["angle"] != start["ships"][1]["angle"],
        "the arrow key turned nothing"
    );
    ensure!(
        flying["ships"][1]["torpedoes"] == start["ships"][1]["torpedoes"],
        "the menu's Enter fired"
    );

    game.wait_until("the kill", |state| state["ships"][1]["state"] == "dead")?;
    game.screenshot(&format!("{rules}-3-kill"))?;
    let next = game.wait_until("the next round", |state| state["round"] == 2)?;
    game.screenshot(&format!("{rules}-4-next-round"))?;
    display.xdotool(&["keyup", "37"])?;
    ensure!(next["wins"] == serde_json::json!([1, 0]), "the score is {}", next["wins"]);
    Ok(())
}

/// A minimised game waits, and a key that was down when it went is not held when it comes back.
fn minimise(display: &Display, program: &Path) -> Result<()> {
    let mut game = Game::open(display, program, "--pilots human,human --set no-star=true")?;
    display.xdotool(&["keydown", "w"])?;
    game.wait_until("thrust", |state| state["ships"][0]["fuel"] != 8192)?;
    display.xdotool(&["windowminimize", "--sync", &game.window, "keyup", "w"])?;
    sleep(Duration::from_secs(2));
    let hidden = game.states()?.len();
    sleep(Duration::from_secs(3));
    ensure!(game.states()?.len() == hidden, "the game ran while minimised");

    display.xdotool(&["windowactivate", "--sync", &game.window])?;
    let (back, later) = (game.settle()?, game.settle()?);
    ensure!(back["ships"][0]["fuel"] == later["ships"][0]["fuel"], "thrust stayed held");
    ensure!(game.process.0.try_wait()?.is_none(), "the game has quit");
    Ok(())
}

/// Typing reverses gravity and steers nothing, and the panel's arrow keys change the preset.
fn change_rules(display: &Display, program: &Path) -> Result<()> {
    let game = Game::open(display, program, "--rules system46 --pilots human,human")?;
    game.wait_until("a fall", |state| state["ships"][0]["vx"].as_i64() > Some(0))?;
    game.tap("grave")?;
    display.xdotool(&["type", "(help) (setq mass-of-sun (- mass-of-sun)) 'wads"])?;
    game.tap("Return")?;
    sleep(Duration::from_secs(1));
    game.screenshot("listener")?;
    game.tap("Escape")?;
    let pushed = game.wait_until("a push", |state| state["ships"][0]["vx"].as_i64() < Some(0))?;
    ensure!(
        pushed["ships"][0]["fuel"] == 500 && pushed["ships"][0]["angle"] == 0.0,
        "typing steered"
    );

    game.tap("Tab Down Right Right n")?;
    game.wait_until("training's supplies", |state| state["ships"][0]["fuel"] == 2000)?;
    game.screenshot("panel").map(drop)
}

/// One key starts a match, in which the cadet shoots and the arrows fly the lone player's ship.
fn play_the_computer(display: &Display, program: &Path) -> Result<()> {
    let game = Game::open(display, program, "--preset arcade")?;
    game.tap("Return")?;
    game.wait_until("the first tick", |_| true)?;
    game.tap("Up")?;
    game.wait_until("thrust", |state| {
        state["ships"][0]["fuel"].as_u64().is_some_and(|fuel| fuel < 24_576)
    })?;
    game.wait_until("the cadet's shot", |state| state["ships"][1]["torpedoes"] == 149)?;
    game.screenshot("cadet").map(drop)
}

/// A match is listed once it is left. F12 saves the window, and taking over keeps the match's past.
fn watch_and_take_over(display: &Display, program: &Path) -> Result<()> {
    let game = Game::open(display, program, "--pilots human,cbs")?;
    game.wait_until("some play", |state| state["tick"] == 40)?;
    game.tap("Escape Up Return Down Down Down Down Return")?;
    sleep(Duration::from_secs(1));
    game.screenshot("replays")?;
    game.tap("Return space Down i F12")?;
    wait_for("the screenshot", || Ok(game.saved("films", "png").pop()))?;
    game.screenshot("inspector")?;
    game.tap("Escape Down Return Return")?;
    let saved = wait_for("a second replay", || {
        Ok(Some(game.saved("replays", "toml")).filter(|it| it.len() == 2))
    })?;
    let first = game.simulate(&saved[0])?;
    let second = wait_for("more ticks", || {
        Ok(Some(game.simulate(&saved[1])?).filter(|it| it.len() > first.len()))
    })?;
    ensure!(second.starts_with(&first), "the new match has another past");
    Ok(())
}

/// On a French keyboard a kiosk fills the screen, ignores a request to close, and closes for its operator.
fn kiosk(display: &Display, program: &Path) -> Result<()> {
    run(display.command("setxkbmap").arg("fr"))?;
    let mut game = Game::open(display, program, "--kiosk")?;
    wait_for("full screen", || {
        Ok(display
            .xdotool(&["getwindowgeometry", &game.window])?
            .contains("1280x900")
            .then_some(()))
    })?;
    sleep(Duration::from_secs(1));
    game.screenshot("kiosk")?;
    game.tap("alt+F4 F12 equal")?;
    sleep(Duration::from_secs(3));
    ensure!(game.process.0.try_wait()?.is_none(), "a visitor closed it");
    ensure!(
        game.saved("replays", "toml").is_empty() && game.saved("films", "png").is_empty(),
        "it saved a file"
    );
    display.xdotool(&["keydown", "Escape", "keydown", "F10"])?;
    let status = wait_for("it to close", || Ok(game.process.0.try_wait()?));
    display.xdotool(&["keyup", "Escape", "keyup", "F10"])?;
    ensure!(status?.success(), "it failed as it closed");
    Ok(())
}
