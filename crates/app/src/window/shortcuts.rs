//! The keys that work anywhere.

use egui::{Context, Key};
use spacewar_net::Order;
use spacewar_rules::{RuleSet, Setup};

use super::Window;
use super::pages::Page;
use crate::input::{Intent, Shortcut};
use crate::players::TWO_HUMANS;
use crate::session::{Process, Purpose};

impl Window {
    /// Opens the pause page. In a room that asks for a pause for both.
    pub(super) fn pause(&mut self) {
        self.pages.open(Page::Pause);
        self.order(Order::Pause);
    }

    pub(super) fn resume(&mut self) {
        self.pages.back();
        self.order(Order::Resume);
    }

    pub(super) fn take_shortcut(&mut self, shortcut: Shortcut, context: &Context) {
        let session = &mut self.machine.session;
        let steps = if shortcut == Shortcut::Faster { 1 } else { -1 };
        match shortcut {
            Shortcut::Screenshot | Shortcut::FullScreen if self.kiosk.is_some() => {}
            Shortcut::Slower | Shortcut::Faster if session.viewing.is_some() => {
                session.viewing.iter_mut().for_each(|viewing| viewing.change_speed(steps));
            }
            Shortcut::Pause if session.viewing.is_some() && self.pages.is_empty() => {
                self.steer_replay(Intent::Confirm)
            }
            Shortcut::Parameters | Shortcut::Listener | Shortcut::System
                if session.viewing.is_some() =>
            {
                self.captions.announce(
                    "A replay cannot be changed, but you can take over from here".to_owned(),
                );
            }
            Shortcut::Slower | Shortcut::Faster if session.online.is_some() => {
                self.captions.announce("A room keeps the speed that it was made with".to_owned());
            }
            // Nothing covers the picture, and the next press of P goes on.
            Shortcut::Pause
                if (self.inspecting || session.process == Process::Frozen)
                    && session.online.is_none()
                    && self.pages.is_empty() =>
            {
                session.process = if session.process == Process::Running {
                    Process::Frozen
                } else {
                    Process::Running
                };
            }
            Shortcut::Inspector => {
                self.toggle_inspector();
            }
            Shortcut::Screenshot => self.take_screenshot(context),
            Shortcut::Pause if self.pages.is_empty() => self.pause(),
            Shortcut::Pause if self.pages.top() == Some(Page::Pause) => self.resume(),
            Shortcut::Pause if self.pages.top() == Some(Page::Parameters) => {
                self.runs_under_panel ^= true
            }
            Shortcut::NextRound
                if matches!(self.machine.session.purpose, Purpose::Match | Purpose::Online)
                    && self.is_running() =>
            {
                self.next_round()
            }
            Shortcut::Pause | Shortcut::NextRound => {}
            Shortcut::Slower | Shortcut::Faster => {
                self.preferences.change_speed(steps);
                self.captions.announce(format!("Speed ×{}", self.preferences.speed));
            }
            Shortcut::Status => self.preferences.status ^= true,
            Shortcut::Parameters if !self.sets_the_rules() => {
                self.captions.announce("Only the room's maker can change the rules".to_owned())
            }
            Shortcut::Parameters => self.pages.toggle(Page::Parameters),
            Shortcut::Listener => self.pages.toggle(Page::Listener),
            Shortcut::System => {
                self.after_system_key = true;
                self.captions.announce("System: W for Spacewar!, L for the Listener".to_owned());
            }
            Shortcut::Help => self.pages.toggle(Page::Help),
            Shortcut::FullScreen => self.set_full_screen(context, !self.is_full_screen(context)),
        }
    }

    /// The letter after the System key, which picks a window.
    pub(super) fn select(&mut self, letter: Key) {
        let rules = self.machine.session.rules();
        self.captions.clear();
        match letter {
            Key::L if self.pages.top() != Some(Page::Listener) => self.pages.toggle(Page::Listener),
            Key::W if !self.in_match() => {
                let current = (rules == RuleSet::System303).then(|| self.machine.session.setup());
                self.begin(
                    Purpose::Match,
                    current.unwrap_or(Setup::new(RuleSet::System303)),
                    TWO_HUMANS,
                );
            }
            Key::W => {
                if self.machine.session.process == Process::Loaded {
                    self.machine.set_process(Process::Running);
                }
                self.pages.close_all();
                self.order(Order::Resume);
            }
            _ => {}
        }
    }
}
