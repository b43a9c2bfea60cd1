//! The command line.

mod duel;
mod join;
mod listener;
mod parameters;
mod play;
mod record;
mod render;
mod replay_file;
mod report;
mod simulate;
mod spreadsheet;
mod watch;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Spacewar as the PDP-1 and the MIT Lisp Machine played it. With no command, opens the game's window.
#[derive(Parser)]
#[command(name = "spacewar", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    Watch(watch::Watch),
    Join(join::Join),
    #[command(flatten)]
    Headless(Headless),
}

/// The commands that need no display.
#[derive(Subcommand)]
enum Headless {
    Simulate(simulate::Simulate),
    Parameters(parameters::Parameters),
    Listener(listener::Listener),
    Duel(duel::Duel),
    Render(render::Render),
}

/// Does what the program's arguments ask.
pub fn main() -> ExitCode {
    let Arguments { command, play } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return report::usage(&error),
    };
    report::outcome(match command {
        None => play.run(),
        Some(Command::Watch(command)) => command.run(),
        Some(Command::Join(command)) => command.run(),
        Some(Command::Headless(Headless::Simulate(command))) => command.run(),
        Some(Command::Headless(Headless::Parameters(command))) => command.run(),
        Some(Command::Headless(Headless::Duel(command))) => command.run(),
        Some(Command::Headless(Headless::Render(command))) => command.run(),
        // It has reported its own Lisp errors, and only its status tells of them.
        Some(Command::Headless(Headless::Listener(command))) => match command.run() {
            Ok(status) => return status,
            Err(failure) => Err(failure),
        },
    })
}

/// The program's options, for making a manual page or completions.
pub fn command() -> clap::Command {
    Arguments::command()
}

/// The names of the commands that need no display.
pub fn headless_commands() -> Vec<String> {
    let program = command();
    let names = program.get_subcommands().map(clap::Command::get_name);
    names
        .filter(|name| Headless::has_subcommand(name))
        .chain(["join --headless"])
        .map(str::to_owned)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::desktop::files::Folder;

    #[test]
    fn settings_follow_the_preset_in_order_and_names_ignore_case() {
        let line = "spacewar --set MAXHPOS=700000 --rules System46 --preset Large-Field --seed 7 \
                    --set mass-of-sun=1 --set mass_of_sun=-2e11";
        let game = Arguments::parse_from(line.split_whitespace()).play.game;
        let setup = game.setup(&Folder(None)).unwrap();
        assert_eq!(
            format!("{:?}", setup.settings()),
            "[mass-of-sun=-200000000000, maxhpos=700000, maxvpos=1530000]"
        );
        assert_eq!(setup.seed(), 7);
    }

    #[test]
    fn the_commands_that_need_no_display_are_listed() {
        assert_eq!(
            super::headless_commands(),
            ["simulate", "parameters", "listener", "duel", "render", "join --headless"]
        );
    }
}
