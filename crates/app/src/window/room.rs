//! The window's part in an online match.

use std::time::Duration;

use spacewar_net::{Address, Ending, Goal, Order, Status};
use spacewar_rules::{Controls, Seat};

use super::Window;
use super::pages::Page;
use crate::online::Entry;
use crate::players::Player;

/// What the window remembers of a room, to notice changes.
#[derive(Default)]
pub struct RoomNotes {
    paused: bool,
    /// The toolkit's time at which beats last came freely.
    pub last_flowing: f64,
    /// The host's time until which menu keys are passed over, since they were not meant for this page.
    pub deaf_until: Duration,
    /// As typed or pasted so far.
    pub link: String,
}

impl Window {
    /// Enters a room, or makes one.
    pub(super) fn go_online(&mut self, address: Option<Address>) {
        let goal = self.preferences.wins_needed.map_or(Goal::Endless, Goal::Wins);
        let entry = Entry {
            player: Player::Human,
            setup: self.chosen_game(),
            speed: self.preferences.speed,
            goal,
        };
        self.chosen_game = entry.setup.clone();
        let entered = match address {
            Some(address) => self.machine.join(address, entry),
            None => self.machine.host_room(entry),
        };
        match entered {
            Ok(()) => {
                self.pages.close_all();
                self.settle_in();
            }
            Err(failure) => self.captions.warn(format!("{failure:#}")),
        }
    }

    /// Enters a new room under the name of one that has ended, on the same server.
    pub(super) fn enter_again(&mut self) {
        let Some(online) = &mut self.machine.session.online else { return };
        let (address, server) = (online.peer.address().clone(), online.server.take());
        self.chosen_game = self.machine.session.setup();
        self.go_online(Some(address));
        if let Some(online) = &mut self.machine.session.online {
            online.server = server;
        }
    }

    /// Plays and shows what is new in the room. No page stops it, since the other player has none open.
    pub(super) fn attend(&mut self, hidden: bool) {
        let (bindings, rules) = (self.machine.bindings.clone(), self.machine.session.rules());
        let mut hands = || self.switches.controls(&bindings).0.into_iter().collect::<Controls>();
        for event in self.machine.attend(hidden, Some(&mut hands)) {
            self.react(event);
        }
        if self.machine.session.rules() != rules {
            self.read_presets();
        }
        let Some(online) = &self.machine.session.online else { return };
        if !online.ticking {
            self.switches.forget_taps();
        }
        let paused = online.peer.table().is_some_and(|table| table.shown().paused_by.is_some());
        let blocking = match online.peer.status() {
            Status::Ended(Ending::Departed) => return self.show_title(),
            status => {
                matches!(status, Status::Connecting | Status::WaitingForOpponent | Status::Ended(_))
            }
        };
        let seated = online.seat().is_some();
        // A second press of the Enter that made the room would otherwise leave it.
        if online.peer.status() == Status::Connecting {
            self.room.deaf_until = self.machine.host.now() + Duration::from_millis(200);
        }
        if blocking != self.pages.has(Page::Room) {
            self.pages.close_all();
            blocking.then(|| self.pages.open(Page::Room));
        }
        match (std::mem::replace(&mut self.room.paused, paused), paused) {
            (false, true) if seated && self.pages.is_empty() => {
                self.pages.open(Page::Pause);
                self.room.deaf_until = self.machine.host.now() + Duration::from_secs(1);
            }
            (true, false) if seated && self.pages.top() == Some(Page::Pause) => self.pages.back(),
            _ => {}
        }
    }

    /// Asks for something that both players will see. A watcher's wish is passed over.
    pub(super) fn order(&mut self, order: Order) {
        let seated = self.machine.session.online.as_mut().filter(|online| online.seat().is_some());
        if let Some(Err(refusal)) = seated.map(|online| online.order(order)) {
            self.captions.warn(refusal.to_string());
        }
    }

    /// Goes back to the title page, once any room has been left in good order.
    pub(super) fn leave(&mut self) {
        match &mut self.machine.session.online {
            Some(online)
                if online.seat().is_some()
                    && !matches!(online.peer.status(), Status::Ended(_) | Status::Reconnecting) =>
            {
                online.peer.leave();
                self.pages.close_all();
            }
            _ => self.show_title(),
        }
    }

    /// Whether this end may change the rules.
    pub(super) fn sets_the_rules(&self) -> bool {
        self.machine.session.online.as_ref().is_none_or(|online| online.seat() == Some(Seat::First))
    }
}
