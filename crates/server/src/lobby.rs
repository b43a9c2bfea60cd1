//! The rooms, by name. Nothing lists them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use spacewar_net::{Hello, Refusal};
use tokio::sync::watch;

use crate::{Room, Visit};

const ROOMS: usize = 2000;
/// What all their tracks may take: as much as 500 rooms would after five hours.
const BYTES: usize = 512 << 20;
const BETWEEN_SWEEPS: Duration = Duration::from_secs(1);

/// A room, with the means to wake its visitors when it changes.
pub type SharedRoom = watch::Sender<Room>;

pub struct Lobby {
    rooms: Mutex<HashMap<String, SharedRoom>>,
    opened: Instant,
}

impl Default for Lobby {
    fn default() -> Lobby {
        Lobby { rooms: Mutex::default(), opened: Instant::now() }
    }
}

impl Lobby {
    pub fn now(&self) -> Duration {
        self.opened.elapsed()
    }

    /// Lets a visitor into a room, which is made if it is new.
    pub fn admit(&self, hello: Hello) -> Result<(SharedRoom, Visit), Refusal> {
        let (mut rooms, name, now) = (self.rooms(), hello.room.to_ascii_lowercase(), self.now());
        let room = match rooms.get(&name).filter(|room| !room.borrow().is_over(now)) {
            Some(room) => room.clone(),
            None => {
                let room = SharedRoom::new(Room::new(&hello, now)?);
                make_way(&mut rooms)?;
                rooms.insert(name, room.clone());
                room
            }
        };
        change(&room, |room| room.admit(hello, now)).map(|visit| (room, visit))
    }

    /// Forgets rooms as they come to an end.
    pub async fn sweep(self: Arc<Self>) {
        loop {
            tokio::time::sleep(BETWEEN_SWEEPS).await;
            let mut rooms = self.rooms();
            keep_within(BYTES, rooms.values());
            rooms.retain(|_, room| !room.borrow().is_over(self.now()));
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, SharedRoom>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Closes the largest rooms, until the rest fit in so many bytes.
fn keep_within<'a>(bytes: usize, rooms: impl Iterator<Item = &'a SharedRoom>) {
    let (mut sized, mut total) =
        (Vec::from_iter(rooms.map(|room| (room.borrow().bytes(), room))), 0);
    sized.sort_by_key(|&(size, _)| size);
    for (size, room) in sized {
        total += size;
        if total > bytes {
            room.send_modify(Room::evict);
        }
    }
}

/// A full server gives up the room that has been abandoned longest.
fn make_way(rooms: &mut HashMap<String, SharedRoom>) -> Result<(), Refusal> {
    if rooms.len() >= ROOMS {
        let abandoned =
            rooms.iter().filter_map(|(name, room)| Some((room.borrow().abandoned_since()?, name)));
        let (_, name) = abandoned
            .min()
            .ok_or(Refusal("the server has as many rooms as it can hold".to_owned()))?;
        rooms.remove(&name.clone());
    }
    Ok(())
}

/// Does something to a room, and wakes its visitors.
pub fn change<T>(room: &SharedRoom, act: impl FnOnce(&mut Room) -> T) -> T {
    let mut outcome = None;
    room.send_modify(|room| outcome = Some(act(room)));
    outcome.expect("the closure has run")
}

#[cfg(test)]
mod tests {
    use spacewar_net::{Goal, PROTOCOL, Stretch, Terms, ToServer};
    use spacewar_rules::{RuleSet, Setup};

    use super::*;

    fn enter(lobby: &Lobby, room: usize) -> Result<(SharedRoom, Visit), Refusal> {
        let (terms, name) =
            (Terms::new(Setup::new(RuleSet::Pdp1), 100.0, Goal::Endless)?, room.to_string());
        lobby.admit(Hello {
            protocol: PROTOCOL,
            room: name.clone(),
            name,
            key: 1,
            former_keys: Vec::new(),
            terms,
            resuming: None,
        })
    }

    #[test]
    fn a_full_server_refuses_a_new_room_until_one_is_abandoned() {
        let lobby = Lobby::default();
        let (room, visit) = (0..ROOMS).map(|room| enter(&lobby, room).unwrap()).last().unwrap();
        assert!(enter(&lobby, ROOMS).is_err());
        change(&room, |room| room.part(visit, lobby.now()));
        assert!(enter(&lobby, ROOMS).is_ok() && lobby.rooms().len() == ROOMS);
    }

    #[test]
    fn the_largest_room_gives_way_when_memory_is_short() {
        let lobby = Lobby::default();
        let rooms = [300, 900, 100].map(|beats| {
            let ((room, mut visit), stretch) = (
                enter(&lobby, beats).unwrap(),
                Stretch { controls: vec![0; beats], ..Stretch::default() },
            );
            change(&room, |room| {
                room.hear(&mut visit, &ToServer::Beats(stretch).encode(), lobby.now())
            })
            .unwrap();
            room
        });
        keep_within(1000, rooms.iter());
        assert_eq!(rooms.map(|room| room.borrow().is_over(lobby.now())), [false, true, false]);
    }
}
