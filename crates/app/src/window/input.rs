//! Deciding who gets each key: a ship, a page, or the window itself.

use eframe::egui::{Align2, Button, Context, Event, Key, Rect, Sense, Ui, vec2};
use spacewar_net::Order;
use spacewar_rules::{RuleSet, Seat, Setup};

use super::listener::ListenerPane;
use super::pages::Page;
use super::{Window, theme};
use crate::input::{Device, Intent, Shortcut, pressed_key};
use crate::players::{Player, TWO_HUMANS};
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
            self.switches.read(&event, steering && selecting.is_none());
            if self.touch.read(&event) {
                self.switches.hold(Device::Touch, self.touch.held());
            }
            let touch = &mut self.machine.bindings.touch;
            *touch = matches!(event, Event::Touch { .. })
                || *touch && (typing || pressed_key(&event).is_none());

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
                None if intent.take() == Some(Intent::Back) => self.pause(),
                Some(_) if intent.is_some() || acts => break,
                _ => {}
            }
        }
        context.input_mut(|input| input.events = passed);
        intent
    }

    /// Opens the pause page. In a room that asks for a pause for both.
    fn pause(&mut self) {
        self.pages.open(Page::Pause);
        self.order(Order::Pause);
    }

    pub(super) fn resume(&mut self) {
        self.pages.back();
        self.order(Order::Resume);
    }

    /// Places a touch screen's buttons, and gives the room that is left for the game.
    pub(super) fn lay_out_buttons(&mut self, room: Rect) -> Rect {
        let session = &self.machine.session;
        let flying = self.machine.bindings.touch && session.viewing.is_none();
        let seats = Vec::from_iter(
            Seat::BOTH.into_iter().filter(|&seat| flying && session.players[seat] == Player::Human),
        );
        let docked = self.pages.iter().any(Page::is_docked);
        let left = self.touch.lay_out(room, if docked { &[] } else { &seats });
        if !self.pages.is_empty() {
            self.touch.put_away();
        }
        self.switches.hold(Device::Touch, self.touch.held());
        left
    }

    /// The way to the menu shows on a touch screen, and for a while after the mouse has moved.
    pub(super) fn show_buttons(&mut self, ui: &mut Ui, room: Rect) {
        self.touch.paint(ui.painter(), &self.machine.bindings);
        let wanted = self.machine.bindings.touch
            || ui.input(|input| input.pointer.time_since_last_movement() < 2.5);
        if wanted && self.pages.is_empty() && self.machine.session.viewing.is_none() {
            let upright = ui.max_rect().height() > ui.max_rect().width()
                && room.bottom() < ui.max_rect().bottom();
            let top =
                if upright { room.center_bottom() } else { room.center_top() } + vec2(0.0, 6.0);
            let button =
                Button::new(theme::text("Menu", theme::SMALL, theme::TEXT)).sense(Sense::CLICK);
            if ui.put(Align2::CENTER_TOP.anchor_size(top, vec2(68.0, 34.0)), button).clicked() {
                self.pause();
            }
        }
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
    fn select(&mut self, letter: Key) {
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
