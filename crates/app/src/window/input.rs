//! Deciding who gets each key: a ship, a page, or the window itself.

use eframe::egui::{Context, Event, Key};
use spacewar_rules::{RuleSet, Setup};

use super::listener::ListenerPane;
use super::pages::Page;
use super::{Window, is_full_screen, set_full_screen};
use crate::input::{Intent, Shortcut, pressed_key};
use crate::players::TWO_HUMANS;
use crate::session::{Process, Purpose};

impl Window {
    /// Takes this frame's events up to the first that works a page, and gives that one's meaning.
    /// The rest wait for the next frame, so that quick keys reach the page that they were meant for.
    pub(super) fn read_input(&mut self, context: &Context) -> Option<Intent> {
        self.events.extend(context.input_mut(|input| std::mem::take(&mut input.events)));
        let (mut passed, mut intent) = (Vec::new(), None);
        while let Some(event) = self.events.pop_front_if(|_| !self.pages.is_unshown()) {
            let page = self.pages.top();
            let typing = page.is_some_and(Page::takes_text);
            let shortcut =
                Shortcut::of(&event).filter(|shortcut| !typing || shortcut.works_while_typing());
            intent = Intent::of(&event, !typing && page != Some(Page::Parameters));
            let steering = page.is_none() || page == Some(Page::Parameters) && intent.is_none();
            let selecting =
                pressed_key(&event).filter(|_| std::mem::take(&mut self.after_system_key));
            self.keyboard.read(&event, steering && selecting.is_none());

            if selecting.is_some() || shortcut.is_some() {
                // What the key types follows it.
                self.events.pop_front_if(|event| matches!(event, Event::Text(_)));
                selecting.into_iter().for_each(|letter| self.select(letter));
                shortcut.into_iter().for_each(|shortcut| self.take_shortcut(shortcut, context));
                intent = None;
                break;
            }
            let acts = matches!(event, Event::Key { key, pressed: true, .. } if ListenerPane::acts_on(key));
            passed.push(event);
            match page {
                None if self.machine.session.viewing.is_some() => {
                    intent.take().into_iter().for_each(|it| self.steer_replay(it))
                }
                None if intent.take() == Some(Intent::Back) => self.pages.open(Page::Pause),
                Some(_) if intent.is_some() || acts => break,
                _ => {}
            }
        }
        context.input_mut(|input| input.events = passed);
        intent
    }

    fn take_shortcut(&mut self, shortcut: Shortcut, context: &Context) {
        let session = &mut self.machine.session;
        let steps = if shortcut == Shortcut::Faster { 1 } else { -1 };
        match shortcut {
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
            // Nothing covers the picture, and the next press of P goes on.
            Shortcut::Pause
                if (self.inspecting || session.process == Process::Frozen)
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
            Shortcut::Pause if self.pages.is_empty() || self.pages.top() == Some(Page::Pause) => {
                self.pages.toggle(Page::Pause);
            }
            Shortcut::Pause if self.pages.top() == Some(Page::Parameters) => {
                self.runs_under_panel ^= true
            }
            Shortcut::NextRound
                if self.machine.session.purpose == Purpose::Match && self.is_running() =>
            {
                self.next_round()
            }
            Shortcut::Pause | Shortcut::NextRound => {}
            Shortcut::Slower | Shortcut::Faster => {
                self.preferences.change_speed(steps);
                self.captions.announce(format!("Speed ×{}", self.preferences.speed));
            }
            Shortcut::Status => self.preferences.status ^= true,
            Shortcut::Parameters => self.pages.toggle(Page::Parameters),
            Shortcut::Listener => self.pages.toggle(Page::Listener),
            Shortcut::System => {
                self.after_system_key = true;
                self.captions.announce("System: W for Spacewar!, L for the Listener".to_owned());
            }
            Shortcut::Help => self.pages.toggle(Page::Help),
            Shortcut::FullScreen => set_full_screen(context, !is_full_screen(context)),
        }
    }

    /// The letter after the System key, which picks a window.
    fn select(&mut self, letter: Key) {
        let rules = self.machine.session.rules();
        self.captions.clear();
        match letter {
            Key::L if self.pages.top() != Some(Page::Listener) => self.pages.toggle(Page::Listener),
            Key::W if !self.in_match() => {
                let current =
                    (rules == RuleSet::System303).then(|| self.machine.session.game().setup());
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
            }
            _ => {}
        }
    }
}
