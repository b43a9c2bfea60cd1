//! Deciding who gets each key, button and finger: a ship, a page, or the window itself.

use egui::{Align2, Button, Context, Event, Key, Modifiers, Rect, Sense, Ui, vec2};
use spacewar_rules::Seat;

use super::listener::ListenerPane;
use super::pages::Page;
use super::{Window, theme};
use crate::input::{self, Device, Intent, Shortcut, pressed_key};
use crate::players::Player;

impl Window {
    /// Whether a press now would work a ship's control, and no menu.
    fn is_in_cockpit(&self) -> bool {
        self.pages
            .top()
            .map_or(self.machine.session.viewing.is_none(), |page| page == Page::InputTest)
    }

    /// A pad flies its ship, and anywhere else types the keys that work a menu.
    pub(super) fn read_pads(&mut self, now: f64) {
        let mut pressed = Vec::new();
        for reading in self.machine.host.pads() {
            pressed.extend(self.pads.read(reading, self.is_in_cockpit(), now));
            self.switches.hold(Device::Pad, self.pads.held(&self.machine.bindings.assigned));
        }
        self.machine.bindings.padded = self.pads.padded();
        if !pressed.is_empty() {
            self.machine.bindings.touch = false;
            self.kiosk.iter_mut().for_each(|kiosk| kiosk.last_input = Some(now));
        }
        let repeated = self.pads.repeat(now).map(|button| (button, true));
        for (button, repeat) in pressed.into_iter().map(|button| (button, false)).chain(repeated) {
            let key = match self.pages.top() {
                _ if !repeat && self.rebind(None, Some(button)) => None,
                Some(Page::Placard) => (!repeat).then_some(Key::Enter),
                _ => {
                    button.key().filter(|_| button == input::Button::Start || !self.is_in_cockpit())
                }
            };
            let event = |key, pressed| Event::Key {
                key,
                physical_key: Some(key),
                pressed,
                repeat,
                modifiers: Modifiers::NONE,
            };
            self.events
                .extend(key.into_iter().flat_map(|key| [event(key, true), event(key, false)]));
        }
    }

    /// Takes this frame's events up to the first that works a page, and gives that one's meaning.
    /// The rest wait for the next frame, so that quick keys reach the page that they were meant for.
    pub(super) fn read_input(&mut self, context: &Context, now: f64) -> Option<Intent> {
        self.events.extend(context.input_mut(|input| std::mem::take(&mut input.events)));
        let (mut passed, mut intent) = (Vec::new(), None);
        while let Some(event) = self.events.pop_front_if(|_| !self.pages.is_unshown()) {
            let (page, key) = (self.pages.top(), pressed_key(&event));
            let typing = page.is_some_and(Page::takes_text);
            self.note_device(&event, typing);
            if self.intercepts(&event, context, now) {
                continue;
            }
            intent = Intent::of(&event, !typing && page != Some(Page::Parameters));
            let deaf = self.switches.is_still_held(&event)
                || page == Some(Page::InputTest)
                || self.machine.host.now() < self.room.deaf_until;
            intent = intent.filter(|&intent| !deaf || intent == Intent::Back);
            let steering =
                self.is_in_cockpit() || page == Some(Page::Parameters) && intent.is_none();
            let selecting = key.filter(|_| std::mem::take(&mut self.after_system_key));
            self.switches.read(&event, steering && selecting.is_none());

            // A control that has been given a shortcut's key comes first.
            let flies =
                steering && key.is_some_and(|key| self.machine.bindings.assigned.flies_a_ship(key));
            let shortcut = Shortcut::of(&event)
                .filter(|shortcut| !flies && (!typing || shortcut.works_while_typing()));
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

    /// Follows fingers, and learns what the players are playing with.
    fn note_device(&mut self, event: &Event, typing: bool) {
        if self.touch.read(event) {
            self.switches.hold(Device::Touch, self.touch.held());
        }
        let bindings = &mut self.machine.bindings;
        bindings.touch = matches!(event, Event::Touch { .. })
            || bindings.touch && (typing || pressed_key(event).is_none());
        bindings.learn_from(event);
    }

    /// Takes an event that is for a kiosk or for rebinding, and for nothing else.
    fn intercepts(&mut self, event: &Event, context: &Context, now: f64) -> bool {
        let pressed = self.kiosk.as_mut().is_some_and(|kiosk| kiosk.hear(event, now));
        if pressed && self.pages.top() == Some(Page::Placard) {
            self.welcome_visitor(context);
            return true;
        }
        // The clipboard is the operator's.
        let clipping =
            self.kiosk.is_some() && matches!(event, Event::Copy | Event::Cut | Event::Paste(_));
        clipping || pressed_key(event).is_some_and(|key| self.rebind(Some(key), None))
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
    pub(super) fn show_buttons(&mut self, ui: &mut Ui, room: Rect, picture: Rect) {
        self.touch.paint(ui.painter(), &self.machine.bindings);
        let wanted = self.machine.bindings.touch
            || ui.input(|input| input.pointer.time_since_last_movement() < 2.5);
        if wanted && self.pages.is_empty() && self.machine.session.viewing.is_none() {
            let upright = ui.max_rect().height() > ui.max_rect().width()
                && room.bottom() < ui.max_rect().bottom();
            let top =
                if upright { room.center_bottom() } else { picture.right_top() - vec2(40.0, 0.0) }
                    + vec2(0.0, 6.0);
            let button =
                Button::new(theme::text("Menu", theme::SMALL, theme::TEXT)).sense(Sense::CLICK);
            if ui.put(Align2::CENTER_TOP.anchor_size(top, vec2(68.0, 34.0)), button).clicked() {
                self.pause();
            }
        }
    }
}
