//! A visit to a room: who flies this end's ship, and what the machine shows and keeps of it.

use anyhow::Result;
use spacewar_net::{Address, Goal, News, Order, Peer, Refusal, Status, Table, Terms, Visitor};
use spacewar_pilots::Pilot;
use spacewar_rules::{Controls, Event, Game, PerShip, Rules, Seat, Setup};

use crate::host::Server;
use crate::machine::Machine;
use crate::players::{Player, Players};
use crate::seats;
use crate::session::{Purpose, Session};

/// How to enter a room. All but the player count only if it is new.
pub struct Entry {
    pub player: Player,
    pub setup: Setup,
    pub speed: f32,
    pub goal: Goal,
}

pub struct Online {
    pub peer: Peer,
    /// The server that the room was made on, if it was made from the menu.
    pub server: Option<Server>,
    player: Player,
    pilot: Option<Pilot>,
    /// Whether the latest beat was a tick.
    pub ticking: bool,
    /// The match, round and tick in the picture.
    drawn: Option<(u32, u64, u64)>,
}

impl Online {
    /// A watcher has none, nor has anyone until the server has answered.
    pub fn seat(&self) -> Option<Seat> {
        self.peer.table()?.seat()
    }

    /// The link to give a friend.
    pub fn invitation(&self) -> String {
        let address = self.peer.address();
        self.server.as_ref().map_or(address.to_string(), |server| {
            format!("{}?room={}", server.shared_page, address.room())
        })
    }

    pub fn order(&mut self, order: Order) -> Result<(), Refusal> {
        self.peer.table_mut().ok_or(Refusal("the room is not open yet".to_owned()))?.order(order)
    }

    fn players(&self) -> Players {
        PerShip::from_fn(|seat| {
            match self.peer.roster().seats[seat].as_ref().map(|it| it.name.parse()) {
                _ if self.seat() == Some(seat) => self.player,
                Some(Ok(pilot @ Player::Computer(_))) => pilot,
                _ => Player::Remote,
            }
        })
    }

    fn moment(&self) -> Option<(u32, u64, u64)> {
        self.peer
            .table()
            .map(|table| (table.shown().matches, table.game().score().round(), table.game().tick()))
    }
}

impl Machine {
    /// Ends this session and enters a room.
    pub fn join(&mut self, address: Address, entry: Entry) -> Result<()> {
        let Entry { player, setup, speed, goal } = entry;
        let (setup, fresh) = (self.seeded(setup), self.secret());
        let key = self.host.browser().map_or(fresh, |browser| browser.tab_key(fresh));
        // Pilots on one machine are strangers to each other.
        let former_keys = if player == Player::Human {
            seats::enter(self.host.store(), &address, key)
        } else {
            Vec::new()
        };
        let visitor = Visitor {
            name: player.to_string(),
            key,
            former_keys,
            terms: Terms::new(setup.clone(), speed, goal)?,
        };
        let dial = self.host.dial(&address)?;
        let peer = Peer::new(address, visitor, dial);
        let online =
            Online { peer, server: None, player, pilot: None, ticking: false, drawn: None };
        let mut session = Session::new(Purpose::Online, setup, online.players());
        session.online = Some(Box::new(online));
        self.sit_down(session);
        Ok(())
    }

    /// Makes a room with a name that nobody can guess, and enters it.
    pub fn host_room(&mut self, entry: Entry) -> Result<()> {
        let server = self.host.server()?;
        let address = Address::new_room(&server.page, self.secret())?;
        self.join(address, entry)?;
        if let Some(online) = &mut self.session.online {
            online.server = Some(server);
        }
        Ok(())
    }

    fn secret(&mut self) -> u128 {
        u128::from(self.host.entropy()) << 64 | u128::from(self.host.entropy())
    }

    /// Hears from the server, plays the beats that are due, and gives the events that are now certain.
    /// Only a window has `hands` on the controls, and only a window needs the picture.
    pub fn attend(
        &mut self,
        hidden: bool,
        mut hands: Option<&mut dyn FnMut() -> Controls>,
    ) -> Vec<Event> {
        let Some(online) = &mut self.session.online else { return Vec::new() };
        online.peer.poll(self.host.now(), hidden);
        if online.player != Player::Human {
            online.peer.table_mut().map(Table::ask_for_rematch);
        }
        let drawing = hands.is_some();
        loop {
            let Online { peer, player, pilot, .. } = &mut **online;
            let seed = peer.table().map_or(0, |table| table.terms().setup().seed());
            let controls = |game: &Game, seat| match *player {
                Player::Computer(kind) => {
                    pilot.get_or_insert_with(|| Pilot::new(kind, seat, seed)).controls(game)
                }
                _ => hands.as_mut().map_or(Controls::NONE, |hands| hands()),
            };
            let beat = if drawing {
                peer.beat(controls, &mut self.picture.scene)
            } else {
                peer.beat(controls, &mut ())
            };
            let (Some(ticked), Some(table)) = (beat, peer.table()) else { break };
            let in_round = table.game().round_ticks() > 0;
            if ticked && drawing && in_round {
                self.picture.show(table.game());
                online.drawn = online.moment();
            }
            online.ticking = ticked;
        }
        online.ticking &= online.peer.status() == Status::Playing;

        let (stale, mut events) = (drawing && online.drawn != online.moment(), Vec::new());
        (online.drawn, self.session.players) = (online.moment(), online.players());
        for news in online.peer.table_mut().map(Table::take_news).unwrap_or_default() {
            match news {
                News::Event(event) => events.push(event),
                News::Rematch(finished) => self
                    .warnings
                    .extend(self.host.keep(&finished, true).err().map(|it| format!("{it:#}"))),
            }
        }
        if stale {
            self.redraw();
        }
        events
    }
}
