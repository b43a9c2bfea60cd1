//! The rooms, by name. Nothing lists them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use spacewar_net::{Hello, Refusal};
use tokio::sync::watch;

use crate::{Room, Visit};

const ROOMS: usize = 2000;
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
            self.rooms().retain(|_, room| !room.borrow().is_over(self.now()));
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, SharedRoom>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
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
