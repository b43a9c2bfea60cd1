//! A connection to the server that is made again whenever it breaks.

use std::time::Duration;

use crate::limits::SILENCE;
use crate::{FromServer, Hello, Refusal, ToServer};

const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(500);

/// A WebSocket, or something as reliable and ordered. Neither call waits, and dropping it closes it.
pub trait Wire {
    /// Sends a message, as soon as the socket is open.
    fn send(&mut self, bytes: Vec<u8>);

    /// The next message if one has come, or why no more will.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, String>;
}

/// Opens a wire to the server.
pub type Dial = Box<dyn FnMut() -> Box<dyn Wire>>;

pub(crate) struct Connection {
    dial: Dial,
    wire: Option<Box<dyn Wire>>,
    /// Or when the wire was opened, or broke.
    last_heard: Duration,
    pub last_sent: Duration,
    /// Whether the server has let this wire in.
    pub welcomed: bool,
    /// Why the last wire broke.
    pub trouble: Option<String>,
}

impl Connection {
    pub fn new(dial: Dial) -> Connection {
        Connection {
            dial,
            wire: None,
            last_heard: Duration::ZERO,
            last_sent: Duration::ZERO,
            welcomed: false,
            trouble: None,
        }
    }

    /// Opens a wire, if there is none and it is time to try.
    pub fn open(&mut self, now: Duration, hello: impl FnOnce() -> Hello) {
        if self.wire.is_none()
            && (self.trouble.is_none() || now >= self.last_heard + BETWEEN_ATTEMPTS)
        {
            (self.wire, self.last_heard) = (Some((self.dial)()), now);
            self.send(&ToServer::Hello(hello()), now);
        }
    }

    pub fn send(&mut self, message: &ToServer, now: Duration) {
        self.wire.iter_mut().for_each(|wire| wire.send(message.encode()));
        self.last_sent = now;
    }

    pub fn receive(&mut self, now: Duration) -> Option<Result<FromServer, Refusal>> {
        let trouble = match self.wire.as_mut()?.receive() {
            Ok(Some(bytes)) => {
                self.last_heard = now;
                return Some(FromServer::decode(&bytes));
            }
            Ok(None) if now < self.last_heard + SILENCE => return None,
            Ok(None) => "it does not answer".to_owned(),
            Err(reason) => reason,
        };
        self.close();
        (self.trouble, self.last_heard) = (Some(trouble), now);
        None
    }

    pub fn close(&mut self) {
        (self.wire, self.welcomed) = (None, false);
    }
}
